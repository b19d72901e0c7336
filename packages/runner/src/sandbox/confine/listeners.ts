/** The servers that this machine has before a run begins. Only Linux tells. */
import { readOrEmpty, realPath, statOf } from "../../files.js";

/** One that is mounted into a container is in no table there. */
const WELL_KNOWN = ["/var/run/docker.sock"];

/** Null where the system does not tell. */
export function busyPorts(): number[] | null {
  if (process.platform !== "linux") return null;
  // The states are "listening" for TCP, and "not connected" for UDP.
  const ports = (table: string, state: string): number[] =>
    Array.from(table.matchAll(new RegExp(String.raw`^ *\d+: \w+:(\w+) \S+ ${state} `, "gm")), ([, port = ""]) =>
      parseInt(port, 16),
    );
  return [...new Set([...ports(table("tcp") + table("tcp6"), "0A"), ...ports(table("udp") + table("udp6"), "07")])];
}

/** Those of dbg's own runs aside, which come and go. */
export function unixSockets(): string[] {
  const listed = table("unix").match(/(?<= \d+ )\/.*$/gm) ?? [];
  const sockets = new Set([...listed, ...WELL_KNOWN].map(realPath));
  return [...sockets].filter((file) => !/\/dbg-[\da-f]{10}\//.test(file) && statOf(file)?.isSocket());
}

const table = (name: string): string => readOrEmpty(`/proc/net/${name}`);

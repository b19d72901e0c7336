import { collectOutput, type Collected } from "../../process/collect.js";
import type { Bounds, System } from "./system.js";

const PROGRAM = "/usr/bin/sandbox-exec";

let probed: Promise<Collected> | undefined;

/** macOS's own. It cannot tell one server on loopback from another, which is left to the guard. */
export async function findSeatbelt(): Promise<System | null> {
  if (process.platform !== "darwin") return null;
  const probe = profileOf({ writable: [], network: { ownPorts: [], busyPorts: [] } });
  if (!(await (probed ??= collectOutput([PROGRAM, "-p", probe, "/usr/bin/true"]))).ok) return null;
  return { name: "Seatbelt", holds: ["writes"], wrap: (bounds) => [PROGRAM, "-p", profileOf(bounds)] };
}

function profileOf({ writable, network }: Bounds): string {
  const places = [...writable, "/dev"].map((folder) => `(subpath ${JSON.stringify(folder)})`).join(" ");
  const offline = '(deny network-outbound (remote ip "*:*")) (allow network-outbound (remote ip "localhost:*"))';
  return `(version 1) (allow default) (deny file-write*) (allow file-write* ${places}) ${network ? offline : ""}`;
}

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { readOrEmpty } from "../files.js";
import { orElse } from "../or-else.js";

/** A live process. Its costly fields are read on demand. */
export interface ProcessRow {
  pid: number;
  parent: number;
  /** Its session on Linux, its process group elsewhere. */
  group: number;
  /** When it began, in the system's own unit. It tells a process from a later one with the same id. */
  started: number;
  hasInEnvironment(text: string): boolean;
  usage(): ProcessUsage;
}

/** What a process holds and has used. Only Linux tells the peak and the CPU time: elsewhere they are 0. */
export interface ProcessUsage {
  pid: number;
  /** With `pid`, it tells a process from a later one with the same id. */
  started: number;
  residentBytes: number;
  peakBytes: number;
  /** Its own, without its children's. */
  cpuMs: number;
}

/** Linux counts CPU time in hundredths of a second, whatever its own clock. */
const TICK_MS = 10;

/** Null for a process that has ended. */
export function processUsage(pid: number): ProcessUsage | null {
  const row = process.platform === "linux" ? readProcess(pid) : listWithPs().find((other) => other.pid === pid);
  return row?.usage() ?? null;
}

/** Every process of the system, zombies aside. Those in `skipped` may be left out, and it loses those that have ended. */
export function listProcesses(skipped: Set<number> = new Set()): ProcessRow[] {
  if (process.platform !== "linux") return listWithPs();
  const pids = new Set(fs.readdirSync("/proc").flatMap((name) => (/^\d/.test(name) ? Number(name) : [])));
  for (const pid of skipped) if (!pids.has(pid)) skipped.delete(pid);
  return [...pids].flatMap((pid) => (!skipped.has(pid) && readProcess(pid)) || []);
}

/** Linux only; null elsewhere, and for a process that has ended. */
export function readProcess(pid: number): ProcessRow | null {
  const stat = readProc(pid, "stat");
  // The program's name comes in parentheses, and may hold both spaces and parentheses.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  if (stat === "" || fields[0] === "Z" || fields[0] === "X") return null;
  const started = Number(fields[19]);
  return {
    pid,
    parent: Number(fields[1]),
    group: Number(fields[3]),
    started,
    hasInEnvironment: (text) => readProc(pid, "environ").includes(text),
    usage() {
      const status = readProc(pid, "status");
      const bytes = (field: RegExp): number => 1024 * Number(field.exec(status)?.[1] ?? 0);
      const cpuMs = TICK_MS * (Number(fields[11]) + Number(fields[12]));
      return { pid, started, residentBytes: bytes(/^VmRSS:\s*(\d+)/m), peakBytes: bytes(/^VmHWM:\s*(\d+)/m), cpuMs };
    },
  };
}

const readProc = (pid: number, file: string): string => readOrEmpty(`/proc/${pid}/${file}`);

function listWithPs(): ProcessRow[] {
  const words = ["-AEww", "-o", "pid=,ppid=,pgid=,rss=,state=,lstart=,command="];
  const env = { PATH: "/bin:/usr/bin", LC_ALL: "C" };
  return parsePs(orElse(() => execFileSync("ps", words, { env, encoding: "utf8", maxBuffer: 2 ** 28 }), ""));
}

/** Reads the rows of macOS's `ps -E`, which appends each process's environment to its command. */
export function parsePs(output: string): ProcessRow[] {
  const row = /^ *(\d+) +(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w{3} \w{3} +\d+ [\d:]{8} \d{4}) +(.*)$/gm;
  return [...output.matchAll(row)].map(([, pid, parent, group, kilobytes, started = "", command = ""]) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    started: Date.parse(started),
    hasInEnvironment: (text) => command.includes(text),
    usage: () => ({
      pid: Number(pid),
      started: Date.parse(started),
      residentBytes: 1024 * Number(kilobytes),
      peakBytes: 0,
      cpuMs: 0,
    }),
  }));
}

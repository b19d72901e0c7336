import { execFileSync } from "node:child_process";
import fs from "node:fs";

/** A live process. Its costly fields are read on demand. */
export interface ProcessRow {
  pid: number;
  parent: number;
  /** Its session on Linux, its process group elsewhere. */
  group: number;
  /** When it began, in the system's own unit. It tells a process from a later one with the same id. */
  started: number;
  hasInEnvironment(text: string): boolean;
  residentBytes(): number;
}

/** Every process of the system, zombies aside. */
export function listProcesses(): ProcessRow[] {
  if (process.platform !== "linux") return listWithPs();
  return fs.readdirSync("/proc").flatMap((name) => (/^\d/.test(name) && readProcess(Number(name))) || []);
}

/** Linux only; null elsewhere, and for a process that has ended. */
export function readProcess(pid: number): ProcessRow | null {
  const stat = readProc(pid, "stat");
  // The program's name comes in parentheses, and may hold both spaces and parentheses.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  if (stat === "" || fields[0] === "Z" || fields[0] === "X") return null;
  return {
    pid,
    parent: Number(fields[1]),
    group: Number(fields[3]),
    started: Number(fields[19]),
    hasInEnvironment: (text) => readProc(pid, "environ").includes(text),
    residentBytes: () => 1024 * Number(/^VmRSS:\s*(\d+)/m.exec(readProc(pid, "status"))?.[1] ?? 0),
  };
}

function readProc(pid: number, file: string): string {
  try {
    return fs.readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

function listWithPs(): ProcessRow[] {
  try {
    const columns = "pid=,ppid=,pgid=,rss=,state=,lstart=,command=";
    const env = { PATH: "/bin:/usr/bin", LC_ALL: "C" };
    return parsePs(execFileSync("ps", ["-AEww", "-o", columns], { env, encoding: "utf8", maxBuffer: 2 ** 28 }));
  } catch {
    return [];
  }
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
    residentBytes: () => 1024 * Number(kilobytes),
  }));
}

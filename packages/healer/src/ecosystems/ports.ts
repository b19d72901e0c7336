import fs from "node:fs";
import { namesIn, orElse, readOrEmpty } from "@dbg/runner";
import type { Site } from "../site.js";

/** `pid` is null when the process is another user's. */
export interface Listener {
  pid: number | null;
  program: string | null;
}

const LISTENING = "0A";

/** Who listens on a TCP port. It reads the system's tables, and opens no connection. */
export async function listenerOn(port: number, site: Site): Promise<Listener | null> {
  if (process.platform !== "linux") {
    const listed = await site.outputOf("lsof", "-nP", `-iTCP:${port}`, "-sTCP:LISTEN", "-Fpc");
    const [, pid, program = null] = /^p(\d+)\nc(.*)$/m.exec(listed) ?? [];
    return pid === undefined ? null : { pid: Number(pid), program };
  }
  const sockets = ["tcp", "tcp6"]
    .flatMap((table) => readOrEmpty(`/proc/net/${table}`).split("\n"))
    .map((row) => row.trim().split(/\s+/))
    .filter(([, local = "", , state]) => state === LISTENING && parseInt(local.split(":")[1] ?? "", 16) === port)
    .map((fields) => `socket:[${fields[9]}]`);
  if (sockets.length === 0) return null;
  const holds = (pid: string): boolean =>
    namesIn(`/proc/${pid}/fd`).some((fd) =>
      sockets.includes(orElse(() => fs.readlinkSync(`/proc/${pid}/fd/${fd}`), "")),
    );
  const pid = namesIn("/proc").find((name) => /^\d+$/.test(name) && holds(name));
  return pid === undefined ? { pid: null, program: null } : { pid: Number(pid), program: programOf(pid) };
}

/** The names of the running programs, each with its current folder, which is empty if it is hidden. Linux only. */
export function runningPrograms(): { program: string; cwd: string }[] {
  return namesIn("/proc").flatMap((pid) => {
    const cwd = /^\d+$/.test(pid) ? folderOf(pid) : null;
    return cwd === null ? [] : { program: programOf(pid), cwd };
  });
}

/** Null for a process that has ended, even if it is still listed. */
function folderOf(pid: string): string | null {
  try {
    return fs.readlinkSync(`/proc/${pid}/cwd`);
  } catch (error) {
    return /^(ENOENT|ESRCH)$/.test((error as NodeJS.ErrnoException).code ?? "") ? null : "";
  }
}

/** Its name alone: its arguments may hold secrets. */
const programOf = (pid: string): string => readOrEmpty(`/proc/${pid}/comm`).trim();

import { execFile } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { resolveCommand } from "../process/command.js";
import { isWithin, realPath } from "./paths.js";

/** A bubblewrap that works on this system. */
export interface Bubblewrap {
  program: string;
  cutsNetwork: boolean;
}

// Its own process ids keep a mutated `kill` from the user's processes, and end every child with the run.
const NAMESPACE = ["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--unshare-pid", "--die-with-parent"];

let detected: Promise<Bubblewrap | null> | undefined;

/** Being installed is not enough: containers and security policies often deny it the namespaces that it needs. */
export async function findBubblewrap(): Promise<Bubblewrap | null> {
  if (process.platform !== "linux" || !["", "0"].includes(process.env.DBG_NO_BWRAP ?? "")) return null;
  return (detected ??= detect().catch(() => null));
}

async function detect(): Promise<Bubblewrap | null> {
  const [program] = resolveCommand(["bwrap"], "/", process.env.PATH ?? "");
  const works = (...flags: string[]): Promise<boolean> =>
    new Promise((resolve) => {
      execFile(program, [...NAMESPACE, ...flags, "/bin/sh", "-c", ":"], { timeout: 10_000 }, (error) =>
        resolve(!error),
      );
    });
  if (await works("--unshare-net")) return { program, cutsNetwork: true };
  return (await works()) ? { program, cutsNetwork: false } : null;
}

export interface Confinement {
  /** Folders to keep read-only even if they lie in a temporary folder. */
  guarded: readonly string[];
  /** Further mounts, as flags. */
  mounts: readonly string[];
  writable: string;
}

/** The flags under which a run can write only to `writable` and the system's temporary folders. */
export function confinementFlags({ guarded, mounts, writable }: Confinement): string[] {
  const existing = (folders: readonly string[]): string[] => [...new Set(folders.filter(fs.existsSync).map(realPath))];
  const temporary = existing(["/tmp", "/var/tmp"]);
  const exposed = existing([os.homedir(), ...guarded]).filter((folder) =>
    temporary.some((tmp) => folder !== tmp && isWithin(tmp, folder)),
  );
  return [
    ...NAMESPACE,
    ...temporary.flatMap((folder) => ["--bind", folder, folder]),
    ...exposed.flatMap((folder) => ["--ro-bind-try", folder, folder]),
    ...mounts,
    ...["--bind", writable, writable],
  ];
}

/** The work tree that holds a folder, or else the folder itself. */
export function repositoryOf(folder: string): string {
  for (let top = folder; top !== path.dirname(top); top = path.dirname(top)) {
    if (fs.existsSync(path.join(top, ".git"))) return top;
  }
  return folder;
}

/** bubblewrap reports death by a signal as shells do, with 128 added. No program picks these statuses for itself. */
export function exitCodeBehindBubblewrap(exitCode: number | null): number | null {
  const { SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGKILL, SIGSEGV, SIGTERM } = os.constants.signals;
  const fatal = [SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGKILL, SIGSEGV, SIGTERM];
  return exitCode !== null && fatal.includes(exitCode - 128) ? null : exitCode;
}

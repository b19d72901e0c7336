import { execFile } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { DbgError } from "@dbg/core";
import { commandNotStarted, resolveCommand } from "../process/command.js";
import type { ProcessResult } from "../process/types.js";
import { isWithin, realPath } from "./paths.js";

/** A bubblewrap that works on this system. */
export interface Bubblewrap {
  program: string;
  cutsNetwork: boolean;
  /** The flags that every run starts with. */
  flags: readonly string[];
}

// Its own process ids keep a mutated `kill` from the user's processes, and end every child with the run.
const NAMESPACE = ["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--unshare-pid", "--die-with-parent"];
const TEMPORARY = ["/tmp", "/var/tmp"];

const detectedByHome = new Map<string, Promise<Bubblewrap | null>>();

/** Being installed is not enough: containers and security policies often deny it the namespaces that it needs. */
export async function findBubblewrap(): Promise<Bubblewrap | null> {
  if (process.platform !== "linux" || !["", "0"].includes(process.env.DBG_NO_BWRAP ?? "")) return null;
  const home = realPath(os.homedir());
  const detected = detectedByHome.get(home) ?? detect(home).catch(() => null);
  detectedByHome.set(home, detected);
  return detected;
}

/** Tries the best arrangement first, so that a system which has it pays for one probe. */
async function detect(home: string): Promise<Bubblewrap | null> {
  const [program] = resolveCommand(["bwrap"], "/", process.env.PATH ?? "");
  const base = [...NAMESPACE, ...existing(TEMPORARY).flatMap((folder) => ["--bind", folder, folder])];
  // Under an overlay, tools can write their caches and settings, and all of it is gone when the run ends.
  const overlaid = canOverlay(home) ? [[...base, "--overlay-src", home, "--tmp-overlay", home]] : [];
  for (const cutsNetwork of [true, false]) {
    for (const flags of [...overlaid, [...base, ...readOnlyFlags([home])]]) {
      const probe = [...flags, ...(cutsNetwork ? ["--unshare-net"] : []), "/bin/sh", "-c", ":"];
      const failure = await new Promise((resolve) => execFile(program, probe, { timeout: 10_000 }, resolve));
      if (!failure) return { program, cutsNetwork, flags };
    }
  }
  return null;
}

/** An overlay would hide whatever is mounted below the folder. */
function canOverlay(home: string): boolean {
  const escaped = home.replace(
    /[ \t\n\\]/g,
    (character) => `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`,
  );
  const hasMounts = fs.readFileSync("/proc/self/mounts", "utf8").includes(` ${escaped}/`);
  return !hasMounts && !existing(TEMPORARY).some((folder) => isWithin(home, folder));
}

/** Flags that keep folders read-only although they lie in a temporary folder. All others are so already. */
export function readOnlyFlags(folders: readonly string[]): string[] {
  const temporary = existing(TEMPORARY);
  const exposed = existing(folders).filter((folder) =>
    temporary.some((tmp) => folder !== tmp && isWithin(tmp, folder)),
  );
  return exposed
    .filter((folder) => !exposed.some((outer) => outer !== folder && isWithin(outer, folder)))
    .flatMap((folder) => ["--ro-bind-try", folder, folder]);
}

/** Flags that open the home folder for writing, and keep `folders` read-only wherever they lie. */
export function writableHomeFlags(folders: readonly string[]): string[] {
  const home = existing([os.homedir()]).filter((folder) => folder !== "/");
  return [
    ...home.flatMap((folder) => ["--bind", folder, folder]),
    ...existing(folders)
      .filter((folder) => home.some((one) => isWithin(one, folder) || isWithin(folder, one)))
      .flatMap((folder) => ["--ro-bind-try", folder, folder]),
    ...readOnlyFlags(folders),
  ];
}

function existing(folders: readonly string[]): string[] {
  return [...new Set(folders.filter(fs.existsSync).map(realPath))];
}

/** The work tree that holds a folder, or else the folder itself. */
export function repositoryOf(folder: string): string {
  for (let top = folder; top !== path.dirname(top); top = path.dirname(top)) {
    if (fs.existsSync(path.join(top, ".git"))) return top;
  }
  return folder;
}

/** The result as the command itself would have given it. A failure of bubblewrap's must not pass for a failing test. */
export function unwrapResult(result: ProcessResult): ProcessResult {
  const complaint = result.exitCode === 1 ? /^bwrap: (.*)\n$/.exec(result.output)?.[1] : undefined;
  if (complaint?.startsWith("execvp ")) throw commandNotStarted(complaint.slice("execvp ".length));
  if (complaint) {
    throw new DbgError("sandbox_failed", `bubblewrap could not set up the run: ${complaint}`, {
      hint: "Set DBG_NO_BWRAP=1 to run without it. Writes outside the copy are then not prevented.",
    });
  }
  // It reports death by a signal as shells do, with 128 added. Programs do not pick these statuses for themselves.
  const { SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGKILL, SIGSEGV, SIGTERM } = os.constants.signals;
  const fatal = [SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGKILL, SIGSEGV, SIGTERM];
  return fatal.includes((result.exitCode ?? 0) - 128) ? { ...result, exitCode: null } : result;
}

import fs from "node:fs";
import os from "node:os";
import { DbgError } from "@dbg/core";
import { isWithin, realPath } from "../../files.js";
import { collectOutput } from "../../process/collect.js";
import { commandNotStarted, resolveCommand } from "../../process/command.js";
import type { ProcessResult } from "../../process/types.js";
import { unixSockets } from "./listeners.js";
import { ALL_HOLDS, isSwitchedOff, type System } from "./system.js";

/** A bubblewrap that works on this system. Its `wrap` is for a process that already runs under it. */
export interface Bubblewrap extends System {
  program: string;
  cutsNetwork: boolean;
  /** Without an overlay, the home folder is read-only. */
  overlaysHome: boolean;
  /** The flags that every run starts with. What a confined one writes in a shared temporary folder does not last. */
  flags(how: { isConfined: boolean }): string[];
}

// Its own process ids keep a mutated `kill` from the user's processes, and end every child with the run.
const NAMESPACE = ["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--unshare-pid", "--die-with-parent"];
const TEMPORARY = ["/tmp", "/var/tmp"];

const detectedByHome = new Map<string, Promise<Bubblewrap | null>>();

/** Being installed is not enough: containers and security policies often deny it the namespaces that it needs. */
export async function findBubblewrap(): Promise<Bubblewrap | null> {
  if (process.platform !== "linux" || isSwitchedOff("DBG_NO_BWRAP")) return null;
  const home = realPath(os.homedir());
  const detected = detectedByHome.get(home) ?? detect(home).catch(() => null);
  detectedByHome.set(home, detected);
  return detected;
}

/** Tries the best arrangement first, so that a system which has it pays for one probe. */
async function detect(home: string): Promise<Bubblewrap | null> {
  const [program] = resolveCommand(["bwrap"], "/", process.env.PATH ?? "");
  const temporary = existing(TEMPORARY);
  const arrangements = [[...temporary, home], [home], []].map((folders) => folders.filter(canOverlay));
  for (const cutsNetwork of [true, false]) {
    for (const overlaid of arrangements) {
      // Under an overlay, tools can write their caches and settings, and all of it is gone when the run ends.
      const overlay = (folder: string): string[] =>
        overlaid.includes(folder) ? ["--overlay-src", folder, "--tmp-overlay", folder] : [];
      const flags: Bubblewrap["flags"] = ({ isConfined }) => [
        ...NAMESPACE,
        ...temporary.flatMap((folder) => (isConfined ? overlay(folder) : ["--bind", folder, folder])),
        ...(overlaid.includes(home) ? overlay(home) : readOnlyFlags([home])),
      ];
      const probe = [...flags({ isConfined: true }), ...(cutsNetwork ? ["--unshare-net"] : []), "/bin/sh", "-c", ":"];
      if (!(await collectOutput([program, ...probe], { timeout: 10_000 })).ok) continue;
      const wrap: System["wrap"] = ({ writable, network }) => [
        ...[program, "--ro-bind", "/", "/", "--dev", "/dev"],
        ...(network ? offlineFlags(cutsNetwork) : []),
        ...writable.flatMap((folder) => ["--bind", folder, folder]),
        "--",
      ];
      const holds = ALL_HOLDS.filter((what) => cutsNetwork || what !== "network");
      return { name: "bubblewrap", holds, wrap, program, cutsNetwork, overlaysHome: overlaid.includes(home), flags };
    }
  }
  return null;
}

/** A read-only mount does not keep a process from connecting to a socket in it, so each is covered. */
export function offlineFlags(cutsNetwork: boolean): string[] {
  const covers = unixSockets().flatMap((socket) => ["--ro-bind", "/dev/null", socket]);
  return [...covers, ...(cutsNetwork ? ["--unshare-net"] : [])];
}

/** An overlay would hide whatever is mounted below the folder. */
function canOverlay(folder: string): boolean {
  const escaped = folder.replace(
    /[ \t\n\\]/g,
    (character) => `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`,
  );
  const hasMounts = fs.readFileSync("/proc/self/mounts", "utf8").includes(` ${escaped}/`);
  return !hasMounts && !existing(TEMPORARY).some((tmp) => tmp !== folder && isWithin(folder, tmp));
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

/** The result as the command itself would have given it. A failure of its wrapper's must not pass for a failing test. */
export function unwrapResult(result: ProcessResult): ProcessResult {
  const [, wrapper, complaint] = (result.exitCode === 1 && /^(bwrap|landlock): (.*)\n$/.exec(result.output)) || [];
  if (complaint?.startsWith("execvp ")) throw commandNotStarted(complaint.slice("execvp ".length));
  if (complaint) {
    throw new DbgError("sandbox_failed", `${wrapper} could not set up the run: ${complaint}`, {
      hint: `Set DBG_NO_${wrapper?.toUpperCase()}=1 to confine runs by other means.`,
    });
  }
  // It reports death by a signal as shells do, with 128 added. Programs do not pick these statuses for themselves.
  const { SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGKILL, SIGSEGV, SIGTERM } = os.constants.signals;
  const fatal = [SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGKILL, SIGSEGV, SIGTERM];
  return fatal.includes((result.exitCode ?? 0) - 128) ? { ...result, exitCode: null } : result;
}

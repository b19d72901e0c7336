import fs from "node:fs";
import path from "node:path";
import { DbgError } from "@dbg/core";
import { isWithin, realPath } from "@dbg/runner";
import type { Site } from "../../site.js";
import { changeable, once, orUndo, setAside } from "./change.js";
import type { Step } from "./step.js";

const BACKUP_ENDINGS = [".dbgbak", ".bak", ".backup"];

export function createDirectory(target: string, site: Site): Step {
  const folder = changeable(target, site);
  const step: Step = {
    strategy: "create_directory",
    description: `create the directory ${site.show(folder)}`,
    destructive: false,
    command: site.line(["mkdir", "-p", "--", path.relative(site.cwd, folder)]),
    work() {
      const top = fs.mkdirSync(folder, { recursive: true });
      const undo = (): boolean => top !== undefined && removeEmpty(folder, top);
      return { change: once(step, site, () => {}, undo) };
    },
  };
  return step;
}

export function recreateDirectory(target: string, site: Site): Step {
  const folder = changeable(target, site);
  const step: Step = {
    strategy: "recreate_directory",
    description: `replace ${site.show(folder)} with an empty directory`,
    destructive: true,
    command: null,
    work() {
      const stats = fs.statSync(folder, { throwIfNoEntry: false });
      const make = (): void =>
        void fs.mkdirSync(folder, { recursive: true, mode: stats?.isDirectory() ? stats.mode | 0o700 : 0o777 });
      return orUndo(setAside([folder], "move", step, site), make);
    },
  };
  return step;
}

export function restoreBackup(target: string, given: string | undefined, site: Site): Step {
  const file = changeable(target, site);
  const found = given === undefined ? backupOf(path.resolve(site.cwd, target)) : path.resolve(site.cwd, given);
  if (found === undefined || !fs.existsSync(found)) {
    throw new DbgError("no_backup", `There is no backup ${given ?? `of ${site.show(file)}`}.`, {
      hint: `Name one, or put it beside the file, ending in ${BACKUP_ENDINGS.join(" or ")}.`,
    });
  }
  const backup = realPath(found);
  if (isWithin(file, backup) || isWithin(backup, file)) {
    throw new DbgError("unsafe_path", `${site.show(file)} and its backup lie within one another.`, {
      hint: "Move the backup elsewhere first.",
    });
  }
  const step: Step = {
    strategy: "restore_backup",
    description: `replace ${site.show(file)} with ${site.show(backup)}`,
    destructive: true,
    command: fs.statSync(backup).isFile()
      ? site.line(["cp", "--", ...[backup, file].map((one) => path.relative(site.cwd, one))])
      : null,
    // A backup is older than what it replaces, so that may still hold something of worth.
    work: () =>
      orUndo(setAside([file], "move", step, site, { archives: true }), () =>
        fs.cpSync(backup, file, { recursive: true, verbatimSymlinks: true }),
      ),
  };
  return step;
}

export const backupOf = (file: string): string | undefined =>
  BACKUP_ENDINGS.map((ending) => file + ending).find((backup) => fs.existsSync(backup));

/** Whatever the command has put there since is the user's, and stays. */
function removeEmpty(folder: string, top: string): boolean {
  try {
    for (let at = folder; isWithin(top, at); at = path.dirname(at)) fs.rmdirSync(at);
    return true;
  } catch {
    return false;
  }
}

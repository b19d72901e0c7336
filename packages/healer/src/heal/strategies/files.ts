import fs from "node:fs";
import path from "node:path";
import { DbgError } from "@dbg/core";
import { isWithin, realPath } from "@dbg/runner";
import type { Site } from "../../site.js";
import { changeable, once, orUndo, setAside } from "../change.js";
import { filesNamedIn } from "../named-files.js";
import { firstMatch, isTransient, type Step, type Strategy } from "../strategy.js";

const BACKUP_ENDINGS = [".dbgbak", ".bak", ".backup"];

export function createDirectory(target: string, site: Site): Step {
  const folder = changeable(target, site);
  return {
    strategy: "create_directory",
    description: `create the directory ${site.show(folder)}`,
    destructive: false,
    command: site.line(["mkdir", "-p", "--", path.relative(site.cwd, folder)]),
    work() {
      const top = fs.mkdirSync(folder, { recursive: true });
      const undo = (): boolean => top !== undefined && removeEmpty(folder, top);
      return { change: once(this, site, () => {}, undo) };
    },
  };
}

export function recreateDirectory(target: string, site: Site): Step {
  const folder = changeable(target, site);
  return {
    strategy: "recreate_directory",
    description: `replace ${site.show(folder)} with an empty directory`,
    destructive: true,
    command: null,
    work() {
      const stats = fs.statSync(folder, { throwIfNoEntry: false });
      const make = (): void =>
        void fs.mkdirSync(folder, { recursive: true, mode: stats?.isDirectory() ? stats.mode | 0o700 : 0o777 });
      return orUndo(setAside([folder], "move", this, site), make);
    },
  };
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
  return {
    strategy: "restore_backup",
    description: `replace ${site.show(file)} with ${site.show(backup)}`,
    destructive: true,
    command: fs.statSync(backup).isFile()
      ? site.line(["cp", "--", ...[backup, file].map((one) => path.relative(site.cwd, one))])
      : null,
    // A backup is older than what it replaces, so that may still hold something of worth.
    work() {
      return orUndo(setAside([file], "move", this, site, { archives: true }), () =>
        fs.cpSync(backup, file, { recursive: true, verbatimSymlinks: true }),
      );
    },
  };
}

const backupOf = (file: string): string | undefined =>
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

/** The path is that of the directory itself. */
const MISSING_FOLDER = [
  /ENOENT: no such file or directory, (?:scandir|opendir|watch) '([^'\n]+)'/,
  /ENOENT: no such file or directory, chdir '[^'\n]*' -> '([^'\n]+)'/,
  /(?:listdir|scandir|iterdir|chdir)\b[^\n]*\n(?:[ ~^]*\n)?FileNotFoundError: [^\n]*: '([^'\n]+)'/,
  /cd: can't cd to ([^\n]+)/,
  /cd: ([^\n]+): No such file or directory/,
  /non-existent directory: '([^'\n]+)'/,
];

/** The path is that of something in it. */
const MISSING_PARENT = [
  /(?:ENOENT: no such file or directory|No such file or directory)[^\n]*' -> '([^'\n]+)'/,
  /ENOENT: no such file or directory, (?:open|mkdir|mkdtemp) '([^'\n]+)'/,
  /\[Errno 2\] No such file or directory: '([^'\n]+)'/,
  /cannot create ([^\n]+): Directory nonexistent/,
  /cannot (?:create [a-z ]+|touch) ['‘]([^'’\n]+)['’]: No such file or directory/,
  /(?:: line \d+|^tee): ([^\n:]+): No such file or directory/m,
];

/** Mends a write into a directory that does not exist. */
export const missingDirectory: Strategy = ({ failure: { text }, site }) => {
  const inside = firstMatch(text, MISSING_PARENT);
  const folder = firstMatch(text, MISSING_FOLDER) ?? (inside && path.dirname(inside));
  return folder && !fs.existsSync(path.resolve(site.cwd, folder)) ? [() => createDirectory(folder, site)] : [];
};

const DATA = /^(?!\.([cm]?[jt]sx?|py|sh)$)/;
const DAMAGED =
  /ENOENT|No such file|corrupt|malformed|not a database|JSON|YAML|TOML|Unexpected (end|token)|pars(e|ing)/i;

/** Mends data that is damaged or gone. Source code with a backup beside it is more likely being worked on. */
export const damagedFile: Strategy = ({ failure, site, options: { restore = [] } }) => {
  if (isTransient(failure)) return [];
  const isKnown = (file: string): boolean => fs.existsSync(file) || !!backupOf(file);
  // A file that the program merely mentions is not damaged, whatever its name ends in.
  const complaints = failure.text.split("\n").filter((line) => DAMAGED.test(line.replace(/\S*\.\w+/g, "")));
  const named = filesNamedIn(complaints.join("\n"), DATA, site.cwd, isKnown).filter((file) => backupOf(file));
  const all = [...restore, ...named.map((target) => ({ target, backup: undefined }))];
  return all.map((one) => () => restoreBackup(one.target, one.backup, site));
};

/** Mends a damaged cache. Only the user can tell that a directory is one. */
export const damagedCache: Strategy = ({ failure, site, options: { recreate = [] } }) =>
  isTransient(failure) ? [] : recreate.map((folder) => () => recreateDirectory(folder, site));

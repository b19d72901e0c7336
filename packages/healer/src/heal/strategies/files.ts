import fs from "node:fs";
import path from "node:path";
import { backupOf, createDirectory, recreateDirectory, restoreBackup } from "../actions/files.js";
import { filesNamedIn } from "../named-files.js";
import { firstMatch, isTransient, type Strategy } from "./strategy.js";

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
export const missingDirectory: Strategy = {
  name: "create_directory",
  propose({ failure: { text }, site }) {
    const inside = firstMatch(text, MISSING_PARENT);
    const folder = firstMatch(text, MISSING_FOLDER) ?? (inside && path.dirname(inside));
    return folder && !fs.existsSync(path.resolve(site.cwd, folder)) ? [() => createDirectory(folder, site)] : [];
  },
};

const DATA = /^(?!\.([cm]?[jt]sx?|py|sh)$)/;
const DAMAGED =
  /ENOENT|No such file|corrupt|malformed|not a database|JSON|YAML|TOML|Unexpected (end|token)|pars(e|ing)/i;

/** Mends data that is damaged or gone. Source code with a backup beside it is more likely being worked on. */
export const damagedFile: Strategy = {
  name: "restore_backup",
  propose({ failure, site, options: { restore = [] } }) {
    if (isTransient(failure)) return [];
    const isKnown = (file: string): boolean => fs.existsSync(file) || !!backupOf(file);
    // A file that the program merely mentions is not damaged, whatever its name ends in.
    const complaints = failure.text.split("\n").filter((line) => DAMAGED.test(line.replace(/\S*\.\w+/g, "")));
    const named = filesNamedIn(complaints.join("\n"), DATA, site.cwd, isKnown).filter((file) => backupOf(file));
    const all = [...restore, ...named.map((target) => ({ target, backup: undefined }))];
    return all.map((one) => () => restoreBackup(one.target, one.backup, site));
  },
};

/** Mends a damaged cache. Only the user can tell that a directory is one. */
export const damagedCache: Strategy = {
  name: "recreate_directory",
  propose: ({ failure, site, options: { recreate = [] } }) =>
    isTransient(failure) ? [] : recreate.map((folder) => () => recreateDirectory(folder, site)),
};

import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { orElse, upwardsFrom } from "../project.js";
import { Problem } from "../problem.js";

/** A program and its first arguments. */
export type Launcher = [string, ...string[]];

const HINT = "Set dbg.path to the file `dbg` in your clone of dbg's repository, or put that file on the PATH.";

/** An unrelated package is also named dbg. It has no such file. */
const INSTALLED = ["dbg", "@dbg/cli"].map((name) => `node_modules/${name}/bin/dbg.cjs`);

/** The setting, else the project's own install, else the PATH. Nothing is ever fetched. */
export function findDbg(folder: string, setting: string, searchPath = process.env.PATH ?? ""): Launcher {
  const file = setting ? named(folder, setting, searchPath) : (installed(folder) ?? onPath("dbg", searchPath));
  if (!file) {
    const message = setting
      ? `dbg.path is "${setting}", which is not a program.`
      : "dbg is neither installed in this project nor on the PATH.";
    throw new Problem("dbg_not_found", message, HINT);
  }
  return isScript(file) ? ["node", file] : [file];
}

function named(folder: string, setting: string, searchPath: string): string | undefined {
  if (path.basename(setting) === setting) return onPath(setting, searchPath);
  const file = path.resolve(
    folder,
    setting.replace(/^~(?=[\\/])/, homedir).replace("${workspaceFolder}", () => folder),
  );
  return canRun(file) ? file : undefined;
}

function installed(folder: string): string | undefined {
  return upwardsFrom(folder)
    .filter((above) => isFile(path.join(above, "package.json")))
    .flatMap((above) => INSTALLED.map((file) => path.join(above, file)))
    .find(isFile);
}

function onPath(name: string, searchPath: string): string | undefined {
  return searchPath
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, name))
    .find(canRun);
}

function isScript(file: string): boolean {
  return /\.[cm]?js$/.test(file);
}

function canRun(file: string): boolean {
  const mode = isScript(file) ? constants.R_OK : constants.X_OK;
  return isFile(file) && orElse(() => accessSync(file, mode) === undefined, false);
}

const isFile = (file: string): boolean => orElse(() => statSync(file).isFile(), false);

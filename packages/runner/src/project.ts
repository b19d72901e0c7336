import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { DbgError } from "@dbg/core";
import { isWithin, relativeName } from "./files.js";
import type { Env } from "./process/types.js";
import type { Project } from "./sandbox/types.js";
import { isWorkspaceMember } from "./workspace.js";

/** The project that a command typed in `directory` belongs to: its package, or that package's workspace. */
export function findProject(directory: string): Project {
  const start = realDirectory(directory);
  const parents = searchableParents(start);
  const packages = [start, ...parents].filter((folder) => isPackage(folder) || isPythonProject(folder));
  const member = isOwnProject(start, packages[0]) ? start : (packages[0] ?? start);
  const workspace = isPackage(member)
    ? parents.find((folder) => folder.length < member.length && isWorkspaceMember(folder, relativeName(folder, member)))
    : undefined;
  const root = workspace ?? member;
  const stateDir = process.env.DBG_DIR ? path.resolve(process.env.DBG_DIR) : path.join(root, ".dbg");
  return { root, cwd: relativeName(root, start) || ".", stateDir };
}

/** Makes the project's state folder, which ignores itself in git, and returns its path. */
export function ensureStateDir({ stateDir, root }: Project): string {
  try {
    fs.mkdirSync(stateDir, { recursive: true });
    const ignoreFile = path.join(stateDir, ".gitignore");
    // With DBG_DIR=. the rule would hide the user's whole project from git.
    const holdsProject = isWithin(fs.realpathSync(stateDir), root);
    if (!holdsProject && !fs.existsSync(ignoreFile)) fs.writeFileSync(ignoreFile, "*\n");
    return stateDir;
  } catch (cause) {
    throw new DbgError("state_dir_unusable", `Cannot keep state in ${stateDir}: ${(cause as Error).message}`, {
      hint: "Set DBG_DIR to a folder that you can write to.",
      cause,
    });
  }
}

/** Where a project keeps its proposals and lessons, for `openStore`. */
export const storeFileOf = ({ stateDir }: Project): string => path.join(stateDir, "dbg.db");

function realDirectory(directory: string): string {
  const hint = "Run dbg in your project's folder, or name that folder with -C.";
  let real: string;
  try {
    real = fs.realpathSync(directory);
  } catch (cause) {
    throw new DbgError("no_such_directory", `There is no directory ${path.resolve(directory)}.`, { hint, cause });
  }
  if (fs.statSync(real).isDirectory()) return real;
  throw new DbgError("no_such_directory", `${path.resolve(directory)} is a file, not a directory.`, { hint });
}

/** Nearest first. A stray package.json in a shared folder, or above a repository, claims nothing below it. */
function searchableParents(start: string): string[] {
  const shared = [os.homedir(), os.tmpdir(), "/tmp"].filter(fs.existsSync).map((folder) => fs.realpathSync(folder));
  const parents: string[] = [];
  for (let folder = start; !shared.includes(folder) && !isRepositoryRoot(folder);) {
    folder = path.dirname(folder);
    if (folder === path.dirname(folder) || shared.includes(folder)) break;
    parents.push(folder);
  }
  return parents;
}

/** A package.json that only sets the module format of a folder, as in `test/` or `dist/`, makes no package. */
function isPackage(folder: string): boolean {
  const manifest = path.join(folder, "package.json");
  if (!fs.statSync(manifest, { throwIfNoEntry: false })?.isFile()) return false;
  const setsOnlyFormat = /^\s*\{\s*"type"\s*:\s*"\w+"\s*\}\s*$/.test(fs.readFileSync(manifest, "utf8"));
  return !setsOnlyFormat || fs.existsSync(path.join(folder, "node_modules"));
}

/** Beside an `__init__.py`, a `setup.py` is only a module of that name. */
function isPythonProject(folder: string): boolean {
  const has = (name: string): boolean => fs.existsSync(path.join(folder, name));
  return has("pyproject.toml") || has("setup.cfg") || (has("setup.py") && !has("__init__.py"));
}

/** A submodule's `.git` is a file, and a submodule may well be a member of the workspace above it. */
function isRepositoryRoot(folder: string): boolean {
  return fs.statSync(path.join(folder, ".git"), { throwIfNoEntry: false })?.isDirectory() ?? false;
}

const OTHER_MANIFESTS = [".git", "dbg.config.json", "go.mod", "Cargo.toml"];

/** A folder without a manifest belongs to the package above it, unless something marks it as a project. */
function isOwnProject(start: string, nearestPackage: string | undefined): boolean {
  return start === nearestPackage || OTHER_MANIFESTS.some((name) => fs.existsSync(path.join(start, name)));
}

/** The active virtual environment's, or that of the first of `folders` to have one, or the first on the PATH. */
export function findPython(folders: readonly string[], cwd: string, env: Env): string {
  const own = folders.flatMap((folder) => [path.join(folder, ".venv"), path.join(folder, "venv")]);
  const environments = env.VIRTUAL_ENV ? [path.resolve(cwd, env.VIRTUAL_ENV), ...own] : own;
  return environments.map((folder) => path.join(folder, "bin/python")).find(fs.existsSync) ?? "python3";
}

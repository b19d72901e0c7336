import fs from "node:fs";
import path from "node:path";
import { isReadableFolder, isWithin, listFolder, realPath } from "../files.js";
import { planDependencies } from "./dependencies.js";
import { copyLink, newFolder, type Entry, type Folder } from "./entries.js";
import { planPackageMap } from "./plug-n-play.js";
import { planVirtualEnvironment } from "./python/shims.js";

/** What to copy. It mirrors `anchor`, a folder above the project, so that dependencies installed there are found. */
export interface Plan {
  anchor: string;
  tree: Folder;
  /** The original folders that the copy stands in for: the project first, then each `node_modules` above it. */
  copied: string[];
  /** The original folders that links in the copy lead to. */
  borrowed: string[];
  files: string[];
  leftOut: string[];
  newestMtimeMs: number;
}

/** The state of one look through the project. */
export interface PlanContext {
  plan: Plan;
  root: string;
  stateDir: string;
  pause: () => Promise<void>;
}

const VERSION_CONTROL = new Set([".git", ".hg", ".svn", ".jj"]);
/** tox and nox keep their environments in these, among logs and built packages. */
const HOLDS_ENVIRONMENTS = new Set([".tox", ".nox"]);

/** What stands for one path in the copy, if anything. A folder comes back empty, unless it holds dependencies. */
export function planEntry(file: string, stats: fs.Stats, { plan, root, stateDir }: PlanContext): Entry | null {
  const name = path.basename(file);
  if (VERSION_CONTROL.has(name) || name === ".dbg" || name === "__pycache__" || file === stateDir) return null;
  if (stats.isSymbolicLink()) {
    const sharesModules = name === "node_modules" && !isWithin(root, realPath(file)) && isReadableFolder(file);
    return sharesModules ? planDependencies(file, plan) : copyLink(file, plan.copied);
  }
  if (stats.isFile()) {
    plan.newestMtimeMs = Math.max(plan.newestMtimeMs, stats.mtimeMs);
    return planPackageMap(file, root) ?? { kind: "file", mtimeMs: stats.mtimeMs };
  }
  if (!stats.isDirectory()) return null;
  if (name === "node_modules") return planDependencies(file, plan);
  if (isEnvironment(file)) return borrowEnvironment(file, plan);
  const folder = newFolder(stats);
  for (const child of HOLDS_ENVIRONMENTS.has(name) ? listFolder(file) : []) {
    const inner = path.join(file, child.name);
    if (isEnvironment(inner)) folder.children.set(child.name, borrowEnvironment(inner, plan));
  }
  return folder;
}

const isEnvironment = (folder: string): boolean => fs.existsSync(path.join(folder, "pyvenv.cfg"));

function borrowEnvironment(folder: string, plan: Plan): Entry {
  plan.borrowed.push(folder);
  return planVirtualEnvironment(folder);
}

/** Whether an entry from `planEntry` costs space, as opposed to being made of links. */
export function needsCopying(entry: Entry, name: string): boolean {
  if (entry.kind !== "folder") return entry.kind === "file";
  return name !== "node_modules" && !HOLDS_ENVIRONMENTS.has(name) && !entry.children.has("pyvenv.cfg");
}

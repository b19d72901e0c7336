import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { listFolder, statOf } from "../files.js";
import { walk } from "./entries.js";
import type { Plan } from "./plan-entry.js";

/**
 * Stands for what a copy holds besides the project's own files: ignored files by their size and time, and installed
 * packages by when they were installed. An edit deep inside a package does not change it.
 */
export function digestOfSurroundings(plan: Plan, root: string): string {
  const hash = createHash("sha256");
  const own = new Set(plan.files.map((file) => `${root}/${file}`));
  const stamp = (file: string): void => {
    const stats = statOf(file);
    hash.update(`${file} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}\n`);
  };
  for (const [file, { kind }] of walk(plan.tree, plan.anchor)) {
    if (kind !== "folder" && !own.has(file)) stamp(file);
    if (kind === "link" && path.dirname(file).includes("node_modules")) stamp(path.join(file, "package.json"));
  }
  for (const venv of plan.borrowed.filter((folder) => fs.existsSync(path.join(folder, "pyvenv.cfg")))) {
    for (const { name } of listFolder(path.join(venv, "lib"))) stamp(path.join(venv, "lib", name, "site-packages"));
  }
  return hash.digest("hex");
}

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { listFolder, statOf, type Folder } from "./entries.js";
import type { Plan } from "./survey.js";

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
  const visit = (folder: Folder, source: string): void => {
    for (const [name, entry] of folder.children) {
      const file = path.join(source, name);
      if (entry.kind === "folder") visit(entry, file);
      else if (!own.has(file)) stamp(file);
      if (entry.kind === "link" && source.includes("node_modules")) stamp(path.join(file, "package.json"));
    }
  };
  visit(plan.tree, plan.anchor);
  for (const venv of plan.borrowed.filter((folder) => fs.existsSync(path.join(folder, "pyvenv.cfg")))) {
    for (const { name } of listFolder(path.join(venv, "lib")) ?? [])
      stamp(path.join(venv, "lib", name, "site-packages"));
  }
  return hash.digest("hex");
}

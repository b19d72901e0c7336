import fs from "node:fs";
import path from "node:path";
import { listFolder, realPath, statOf } from "../files.js";
import { copyLink, newFolder, type Entry, type Folder } from "./entries.js";
import type { Plan } from "./plan-entry.js";

/** Tools write these while they run, so each copy starts without them and makes its own. */
const CACHE = /^\.((.*[-_.])?(cache|te?mp)([-_.].*)?|vite|vitest|astro|mf)$/;
const LARGEST_COPIED_FILE = 256 * 1024;

/**
 * Plans a `node_modules` as a real folder of links, one to each package. Linking it whole would resolve workspace
 * packages to the originals, and let tools write their caches there.
 */
export function planDependencies(modules: string, { copied, borrowed }: Plan): Folder {
  let borrows = false;

  function planFolder(source: string): Folder {
    const real = realPath(source);
    const folder = newFolder(statOf(real));
    for (const child of listFolder(source)) {
      const entry = CACHE.test(child.name) ? null : planChild(source, real, child);
      if (entry) folder.children.set(child.name, entry);
    }
    return folder;
  }

  function planChild(source: string, real: string, child: fs.Dirent): Entry | null {
    const file = path.join(source, child.name);
    if (child.isSymbolicLink()) return copyLink(file, copied, real);
    if (child.isDirectory() && holdsPackages(path.basename(source), child.name)) return planFolder(file);
    if (!child.isDirectory()) {
      const stats = statOf(file);
      if (!stats?.isFile()) return null;
      if (stats.size <= LARGEST_COPIED_FILE) return readShim(file) ?? { kind: "file", mtimeMs: stats.mtimeMs };
    }
    borrows = true;
    return { kind: "link", target: path.join(real, child.name) };
  }

  const folder = planFolder(modules);
  if (borrows) borrowed.push(realPath(modules));
  return folder;
}

/** pnpm keeps every package in `.pnpm`, and hoists links to them, and to workspace members, into a folder there. */
function holdsPackages(parent: string, name: string): boolean {
  if (parent === ".pnpm") return name === "node_modules";
  return parent === "node_modules" && (name.startsWith("@") || name === ".bin" || name === ".pnpm");
}

function readShim(file: string): Entry | null {
  if (path.basename(path.dirname(file)) !== ".bin") return null;
  const text = fs.readFileSync(file, "utf8");
  return text.startsWith("#!/bin/sh") && text.includes("NODE_PATH") ? { kind: "shim", text } : null;
}

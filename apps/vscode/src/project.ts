import { existsSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import type { Quote } from "./cli/json.js";

/** The folder and those above it, nearest first. Links are resolved, as dbg resolves them. */
export function upwardsFrom(folder: string): string[] {
  const folders: string[] = [];
  for (let next = realPath(folder); !folders.includes(next); next = path.dirname(next)) folders.push(next);
  return folders;
}

/**
 * The project that dbg's paths start at: the opened folder or one above it. The JSON does not name it, so this takes
 * the nearest folder that best holds the lines that dbg quoted.
 */
export function projectRoot(folder: string, quotes: Quote[]): string {
  const folders = upwardsFrom(folder);
  const scores = folders.map((root) => quotes.reduce((sum, quote) => sum + likeness(root, quote), 0));
  return folders[scores.indexOf(Math.max(...scores))] ?? folder;
}

function likeness(root: string, { file, code }: Quote): number {
  const text = readText(path.join(root, file));
  return text === null ? 0 : 1 + code.filter((line) => text.includes(line.text.trim())).length;
}

/** The top of the git repository that holds `root`, or `root` if none does. */
export function repositoryTop(root: string): string {
  return upwardsFrom(root).find((folder) => existsSync(path.join(folder, ".git"))) ?? root;
}

/** A real path as the editor knows it, where the folder was opened through a link. */
export function asOpened(folder: string, file: string): string {
  const inside = path.relative(realPath(folder), file);
  return inside.split(path.sep)[0] === ".." ? file : path.join(folder, inside);
}

/** Those of `open` that a patch to `files` could write. It tries every possible root, so it rests on no guess. */
export function touchedAmong(open: string[], folder: string, files: string[]): string[] {
  const touched = upwardsFrom(folder).flatMap((root) => files.map((file) => realPath(path.join(root, file))));
  return open.filter((file) => touched.includes(realPath(file)));
}

export function readText(file: string): string | null {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return null;
  }
}

function realPath(file: string): string {
  try {
    return realpathSync.native(file);
  } catch {
    return file;
  }
}

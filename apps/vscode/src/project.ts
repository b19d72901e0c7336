import { existsSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import type { Located } from "./cli/json.js";

/** The folder and those above it, nearest first. Links are resolved, as dbg resolves them. */
export function upwardsFrom(folder: string): string[] {
  const folders: string[] = [];
  for (let next = realPath(folder); !folders.includes(next); next = path.dirname(next)) folders.push(next);
  return folders;
}

/** The project that dbg's paths start at: the opened folder or one above it. */
export function projectRoot(folder: string, answer: Pick<Located, "projectRoot">): string {
  return path.resolve(realPath(folder), answer.projectRoot);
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

export const readText = (file: string): string | null => orElse(() => readFileSync(file, "utf8"), null);

const realPath = (file: string): string => orElse(() => realpathSync.native(file), file);

/** What `work` gives, or `fallback` if it throws. */
export function orElse<T>(work: () => T, fallback: T): T {
  try {
    return work();
  } catch {
    return fallback;
  }
}

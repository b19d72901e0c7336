import fs from "node:fs";
import path from "node:path";
import { canAccess, isWithin, listFolder, remove, statOf } from "../../files.js";

/** It is copied for every run. A larger one starts empty. */
const MOST_COPIED = { entries: 2000, bytes: 64 * 2 ** 20 };

/** Gives a run its own copy, under `root`, of each place outside the sandbox that the unchanged command wrote to. */
export function makePrivateCopies(written: readonly string[], root: string): { copied: string[]; shared: string[] } {
  remove(root);
  // A write that failed before must still fail, and a folder that holds the sandbox cannot lie in it.
  const possible = written.filter((file) => canAccess(path.dirname(file), fs.constants.W_OK) && !isWithin(file, root));
  const all = new Set(possible);
  const isUnder = (file: string): boolean =>
    file !== path.dirname(file) && (all.has(path.dirname(file)) || isUnder(path.dirname(file)));
  const outermost = possible.filter((file) => !isUnder(file));
  const shared = [...new Set(outermost.map((file) => path.dirname(file)))];
  for (const folder of shared) fs.mkdirSync(root + folder, { recursive: true });

  const copied = outermost.filter((file) => statOf(file));
  for (const file of copied) {
    if (isSmall(file, { ...MOST_COPIED })) fs.cpSync(file, root + file, { recursive: true, filter: isPlain });
    else if (statOf(file)?.isDirectory()) fs.mkdirSync(root + file);
  }
  return { copied, shared };
}

/** A link would lead out of the copy. */
function isPlain(file: string): boolean {
  const stats = statOf(file);
  return Boolean(stats && (stats.isFile() || stats.isDirectory()));
}

function isSmall(file: string, room: typeof MOST_COPIED): boolean {
  const stats = statOf(file);
  if (--room.entries < 0 || (room.bytes -= stats?.size ?? 0) < 0) return false;
  return !stats?.isDirectory() || listFolder(file).every(({ name }) => isSmall(path.join(file, name), room));
}

/** A run may not write to the user's build caches, and would be slow without them. These give it a warm one of its own. */
import fs from "node:fs";
import path from "node:path";
import { listFolder } from "../files.js";

const MOST_COPIED_BYTES = 4 * 2 ** 30;

/** Makes folders down to `depth`, and links to what is in the deepest. For a cache whose files never change. */
export function linkInto(from: string, to: string, depth: number): void {
  fs.mkdirSync(to, { recursive: true });
  for (const entry of listFolder(from)) {
    const source = path.join(from, entry.name);
    if (depth > 0 && entry.isDirectory()) linkInto(source, path.join(to, entry.name), depth - 1);
    // Go writes an action's entry again in place.
    else if (depth === 0 && entry.name.endsWith("-a")) fs.copyFileSync(source, path.join(to, entry.name));
    else if (depth === 0 && !/\.(lck|lock)$/.test(entry.name)) fs.symlinkSync(source, path.join(to, entry.name));
  }
}

/** Copies with the files' times, as far as there is room. What is missing then is built again. */
export function copyInto(from: string, to: string, leftOut: RegExp): void {
  let room = MOST_COPIED_BYTES;
  const filter = (file: string): boolean => {
    const stats = fs.lstatSync(file);
    return !leftOut.test(path.relative(from, file)) && !stats.isSymbolicLink() && (room -= stats.size) > 0;
  };
  if (!fs.existsSync(from)) return;
  const how = { recursive: true, preserveTimestamps: true, mode: fs.constants.COPYFILE_FICLONE, filter };
  fs.cpSync(fs.realpathSync(from), to, how);
}

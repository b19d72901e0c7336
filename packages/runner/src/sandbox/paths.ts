import fs from "node:fs";
import path from "node:path";

/** Whether `file` is `folder` or lies under it. Both are absolute and normalised. */
export function isWithin(folder: string, file: string): boolean {
  return file === folder || file.startsWith(folder.endsWith(path.sep) ? folder : folder + path.sep);
}

/** With forward slashes; empty for `folder` itself. */
export function relativeName(folder: string, file: string): string {
  return path.relative(folder, file).split(path.sep).join("/");
}

/** Resolves the links of a path as far as it exists. */
export function realPath(file: string): string {
  try {
    return fs.realpathSync.native(file);
  } catch {
    const parent = path.dirname(file);
    return parent === file ? file : path.join(realPath(parent), path.basename(file));
  }
}

/** Removes whatever is there, folders that a test made read-only included. Never follows a link. */
export function remove(target: string): void {
  try {
    fs.rmSync(target, { recursive: true, force: true });
  } catch {
    unlock(target);
    fs.rmSync(target, { recursive: true, force: true, maxRetries: 3 });
  }
}

function unlock(folder: string): void {
  if (!fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
  fs.chmodSync(folder, 0o700);
  for (const name of fs.readdirSync(folder)) unlock(path.join(folder, name));
}

/** The work tree that holds a folder, or else the folder itself. */
export function repositoryOf(folder: string): string {
  for (let top = folder; top !== path.dirname(top); top = path.dirname(top)) {
    if (fs.existsSync(path.join(top, ".git"))) return top;
  }
  return folder;
}

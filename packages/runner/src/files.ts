import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { orElse } from "./or-else.js";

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
export const repositoryOf = (folder: string): string =>
  foldersUp(folder)
    .slice(0, -1)
    .find((top) => fs.existsSync(path.join(top, ".git"))) ?? folder;

/** A folder and each above it, up to the system's root. */
export function foldersUp(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...foldersUp(parent)];
}

/** The path of a `file:` URL. Any other text comes back as it is. */
export const pathOf = (url: string): string => (url.startsWith("file:") ? orElse(() => fileURLToPath(url), url) : url);

/** Empty for a folder that has gone or that the user may not read. */
export const listFolder = (folder: string): fs.Dirent[] =>
  orElse(() => fs.readdirSync(folder, { withFileTypes: true }), []);

export const namesIn = (folder: string): string[] => orElse(() => fs.readdirSync(folder), []);

/** Does not follow a link. */
export const statOf = (file: string): fs.Stats | undefined =>
  orElse(() => fs.lstatSync(file, { throwIfNoEntry: false }));

export const canAccess = (file: string, mode: number): boolean =>
  orElse(() => fs.accessSync(file, mode), false) !== false;

export const isReadableFolder = (folder: string): boolean => canAccess(`${folder}/`, fs.constants.R_OK);

export const readOrEmpty = (file: string): string => orElse(() => fs.readFileSync(file, "utf8"), "");

/** Null for what is no readable file, such as a pipe, and for one that is too large. */
export const readFile = (file: string, mostBytes = Infinity): Buffer | null =>
  orElse(() => {
    const stats = fs.statSync(file);
    return stats.isFile() && stats.size <= mostBytes ? fs.readFileSync(file) : null;
  }, null);

/** A file's bytes from an offset, which counts from the end if it is negative. */
export function readPart(file: string, offset: number, mostBytes = Infinity): Buffer {
  const descriptor = fs.openSync(file, "r");
  try {
    const { size } = fs.fstatSync(descriptor);
    const start = offset < 0 ? Math.max(0, size + offset) : offset;
    const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(size - start, mostBytes)));
    return bytes.subarray(0, fs.readSync(descriptor, bytes, 0, bytes.length, start));
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Writes a file of dbg's own so that no reader sees part of it. Its folder is made, and only its owner may read it. */
export function writeWhole(file: string, text: string): void {
  const draft = `${file}.${process.pid}.draft`;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  try {
    fs.writeFileSync(draft, text, { mode: 0o600 });
    fs.renameSync(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

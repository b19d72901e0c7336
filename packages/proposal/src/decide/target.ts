import type { Stats } from "node:fs";
import { lstat, readFile, realpath, stat } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { DbgError, isDbgError } from "@dbg/core";
import { isProjectPath, requireProjectPath, unsafePath } from "../patch/path.js";

/** A file that a patch names, as it is now. */
export interface Target {
  /** Absolute, with every link resolved. */
  path: string;
  isLink: boolean;
  /** Null, like `stats`, if it does not exist. */
  bytes: Buffer | null;
  stats: Stats | null;
  /** How many of the folders above it do not exist. */
  missingFolders: number;
}

/** Reads a file of the project, and refuses one that a link puts outside it. */
export async function readTarget(root: string, file: string): Promise<Target> {
  requireProjectPath(file);
  try {
    return await resolveAndRead(await realpath(root), file);
  } catch (cause) {
    if (isDbgError(cause)) throw cause;
    throw new DbgError("read_failed", `Cannot read ${file} in ${root}: ${(cause as Error).message}`, {
      hint: "Check the path and its permissions, then try again.",
      cause,
    });
  }
}

async function resolveAndRead(root: string, file: string): Promise<Target> {
  const written = join(root, file);
  let existing = written;
  let missing = 0;
  for (; !(await lstat(existing).catch(nullIfMissing)); missing++) existing = dirname(existing);

  const real = await realpath(existing).catch(nullIfMissing);
  if (real === null) throw unsafePath(file, "a link on its path leads nowhere");
  const path = join(real, relative(existing, written));
  if (!isProjectPath(relative(root, path))) throw unsafePath(file, `a link leads from it to ${path}`);
  if (missing > 0) return { path, isLink: false, bytes: null, stats: null, missingFolders: missing - 1 };

  const stats = await stat(path);
  if (!stats.isFile()) throw unsafePath(file, "it is not a regular file");
  const isLink = (await lstat(written)).isSymbolicLink();
  return { path, isLink, bytes: await readFile(path), stats, missingFolders: 0 };
}

function nullIfMissing(error: NodeJS.ErrnoException): null {
  if (error.code === "ENOENT" || error.code === "ENOTDIR") return null;
  throw error;
}

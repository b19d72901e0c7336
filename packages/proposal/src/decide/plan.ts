import type { Stats } from "node:fs";
import { lstat, readFile, realpath, stat } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { DbgError, isDbgError } from "@dbg/core";
import { applyHunks, placesOfChanges } from "../patch/apply.js";
import { diffFile } from "../patch/create.js";
import { isProjectPath, requireProjectPath, unsafePath } from "../patch/path.js";
import type { Patch } from "../patch/types.js";
import type { Decision, Step } from "../store.js";

export interface Edit {
  step: Step;
  target: Target;
  /** Null to delete the file. */
  after: Buffer | null;
}

/** Works out every file's new bytes before any is written. */
export async function planEdits(root: string, steps: Step[], decision: Decision): Promise<Edit[]> {
  const edits: Edit[] = [];
  for (const step of steps) {
    const { file } = step.patch;
    const target = await readTarget(root, file);
    const same = edits.find((edit) => edit.target.path === target.path);
    if (same) throw unsafePath(file, `it is the same file as ${same.step.patch.file}, which the patch changes too`);
    if (target.isLink && step.patch.change === "delete") throw unsafePath(file, "it is a link to another file");

    const patched = applyHunks(step.patch, target.bytes);
    if ("conflict" in patched) throw staleProposal(decision, file, patched.conflict);
    edits.push({ step, target, after: patched.after });
  }
  return edits;
}

/** Whether a patch still fits the files under `root`. It only reads. */
export async function stillApplies({ files }: Patch, root: string): Promise<boolean> {
  for (const patch of files) {
    const target = await readTarget(root, patch.file).catch(() => null);
    if (!target || "conflict" in applyHunks(patch, target.bytes)) return false;
  }
  return true;
}

/** Made from the real bytes, not by reversing the proposal's hunks, so that it knows where they landed. */
export function undoOf({ step, target, after }: Edit): Step {
  const patch = diffFile({ file: step.patch.file, before: after, after: target.bytes });
  if (!target.stats) return { patch, folders: target.missingFolders };
  if (!after) return { patch, mode: target.stats.mode };
  return { patch, isDistinct: placesOfChanges(patch, after).every((places) => places.length === 1) };
}

function staleProposal({ proposalId, action }: Decision, file: string, conflict: string): DbgError {
  const since = action === "rolled_back" ? "accepted" : "made";
  const hint =
    action === "rolled_back"
      ? `Nothing was taken back. Undo the patch by hand, then roll back again to record it. To see it: dbg proposals show ${proposalId}`
      : "Nothing was applied. For a patch to the current file, run `dbg fix` with the failing command again.";
  const message = `${file} has changed since proposal ${proposalId} was ${since}: ${conflict}.`;
  return new DbgError("stale_proposal", message, { hint });
}

/** A file that a patch names, as it is now. */
interface Target {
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

import { createHash } from "node:crypto";
import { mkdir, open, rename, rm, rmdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { DbgError } from "@dbg/core";
import type { Edit } from "./plan.js";

/**
 * Stages all new contents beside their files, then renames them into place. So no file is ever half written, and a
 * full disk or a locked folder shows before anything has changed. After a failure, the caller puts things back.
 */
export async function writeEdits(edits: Edit[]): Promise<void> {
  for (const phase of [stage, putInPlace]) {
    for (const edit of edits) {
      await phase(edit).catch((cause: unknown) => {
        throw new DbgError("write_failed", `Cannot write ${edit.step.patch.file}: ${(cause as Error).message}`, {
          hint: "Check the folder's permissions and the free space, then try again.",
          cause,
        });
      });
    }
  }
}

/** Removes what staging `path` left, with the folders that were made for it. */
export async function discardStaged(path: string, folders: number): Promise<void> {
  await rm(stagingPath(path), { force: true }).catch(() => undefined);
  await removeEmptyFolders(path, folders);
}

async function stage({ step, target, after }: Edit): Promise<void> {
  if (!after) return;
  const staged = stagingPath(target.path);
  const mode = target.stats?.mode ?? step.mode;
  await mkdir(dirname(staged), { recursive: true });
  await rm(staged, { force: true });
  const handle = await open(staged, "wx", mode);
  try {
    await handle.writeFile(after);
    // Only root may give a file away, and only root would otherwise take it from its owner unasked.
    if (target.stats) await handle.chown(target.stats.uid, target.stats.gid).catch(() => undefined);
    // The umask has narrowed the mode that `open` was given.
    if (mode !== undefined) await handle.chmod(mode);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

async function putInPlace({ step, target, after }: Edit): Promise<void> {
  if (after) return rename(stagingPath(target.path), target.path);
  await rm(target.path);
  await removeEmptyFolders(target.path, step.folders ?? 0);
}

/** The same on every run, so that it is found after a kill, and short, whatever the file's name. */
function stagingPath(path: string): string {
  return join(dirname(path), `.dbg-${createHash("sha256").update(basename(path)).digest("hex").slice(0, 12)}.tmp`);
}

async function removeEmptyFolders(path: string, count: number): Promise<void> {
  for (let folder = dirname(path), left = count; left > 0; folder = dirname(folder), left--) {
    // A folder that has gained other files stays.
    await rmdir(folder).catch(() => undefined);
  }
}

import { createHash } from "node:crypto";
import { mkdir, open, rename, rm, rmdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { DbgError } from "@dbg/core";
import { lessonOf } from "../lesson.js";
import { applyHunks } from "../patch/apply.js";
import type { Proposal } from "../record.js";
import type { Decision, Pending, PendingWrite, ProposalStore, Step, StoredProposal } from "../store.js";
import type { Destination } from "./destination.js";
import { planEdits, readTarget, undoOf, type Edit } from "./plan.js";

/** Changes the files and records the decision, both or neither. The caller holds the store's lock. */
export async function applyDecision(
  store: ProposalStore,
  { proposal, journal }: StoredProposal,
  decision: Decision,
  steps: Step[],
  { root, publish }: Destination,
): Promise<void> {
  const { id } = proposal;
  const edits = await planEdits(root, steps, decision);
  const writes = edits.map((edit) => ({ step: edit.step, undo: undoOf(edit), digest: digestOf(edit.after) }));
  const pending = { decision, writes };
  if (edits.length === 0) return record(store, proposal, pending);

  await store.update(id, { journal: { ...journal, pending } });
  if (publish) {
    // A push may arrive though it seems to fail. The entry stays pending, and the next decision looks.
    await writeEdits(edits);
    return record(store, proposal, { writes, decision: { ...decision, detail: await publish(decision) } });
  }
  try {
    await writeEdits(edits);
    await record(store, proposal, pending);
  } catch (error) {
    // Should this fail too, the pending entry stays and the next decision tries again.
    await findWritten(pending, root)
      .then((written) => takeBack(written, decision, root))
      .catch((cause: unknown) => {
        throw halfApplied(decision, cause);
      });
    await store.update(id, { journal }).catch(() => undefined);
    throw error;
  }
}

/**
 * Settles a decision whose process died: records it if every file was written, and otherwise puts back those that
 * were. Resolves to the decision in the first case.
 */
export async function recover(
  store: ProposalStore,
  { proposal, journal: { pending, ...journal } }: StoredProposal,
  { root, publish }: Destination,
): Promise<Decision | null> {
  if (!pending) return null;
  const { decision, writes } = pending;
  const written = await findWritten(pending, root);
  if (written.length === writes.length) {
    const detail = `Recorded later: its process ended just after ${publish ? "the push" : "writing the files"}.`;
    await record(store, proposal, { writes, decision: { ...decision, detail } });
    return decision;
  }
  await takeBack(written, decision, root);
  const detail = publish
    ? "Its push did not arrive."
    : `Its process ended after writing ${written.length} of ${writes.length} files; any written were put back.`;
  await store.update(decision.proposalId, { journal, entry: { ...decision, action: "interrupted", detail } });
  return null;
}

function record(store: ProposalStore, proposal: Proposal, { decision, writes }: Pending): Promise<void> {
  const applied = { alternative: decision.alternative, undo: writes.map(({ undo }) => undo) };
  const journal = decision.action === "accepted" ? { applied } : {};
  const lesson = lessonOf(proposal, decision);
  return store.update(decision.proposalId, { status: decision.action, journal, entry: decision, lesson });
}

/** Finds out which of the writes happened, and clears away what the others had staged. */
async function findWritten({ writes }: Pending, root: string): Promise<PendingWrite[]> {
  const written: PendingWrite[] = [];
  for (const write of writes) {
    const target = await readTarget(root, write.step.patch.file);
    const fits = ({ patch }: Step): boolean => "after" in applyHunks(patch, target.bytes);
    // The digest decides, unless the user has edited the file since.
    if (digestOf(target.bytes) === write.digest || (fits(write.undo) && !fits(write.step))) written.push(write);
    else await discardStaged(target.path, write.undo.folders ?? 0);
  }
  return written;
}

async function takeBack(written: PendingWrite[], decision: Decision, root: string): Promise<void> {
  const steps = written.map(({ undo }) => undo);
  await writeEdits(await planEdits(root, steps, decision));
}

function digestOf(bytes: Buffer | null): string | null {
  return bytes && createHash("sha256").update(bytes).digest("hex");
}

function halfApplied({ proposalId }: Decision, cause: unknown): DbgError {
  const message = `Some files of proposal ${proposalId} were written and could not be put back: ${(cause as Error).message}`;
  return new DbgError("half_applied", message, {
    hint: "Mend that and run the same command again; it puts them back first.",
    cause,
  });
}

/**
 * Stages all new contents beside their files, then renames them into place. So no file is ever half written, and a
 * full disk or a locked folder shows before anything has changed. After a failure, the caller puts things back.
 */
async function writeEdits(edits: Edit[]): Promise<void> {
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
async function discardStaged(path: string, folders: number): Promise<void> {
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

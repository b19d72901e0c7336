import { applyHunks, placesOfChanges, refit } from "../patch/apply.js";
import type { FilePatch } from "../patch/types.js";
import type { Proposal } from "../record.js";
import type { ProposalStore, Step, StoredProposal } from "../store.js";
import { readTarget, stillApplies } from "./plan.js";

/**
 * What it takes to get an accepted patch out of the files under `root` as they are now. A file that is as it was before
 * the patch needs no step. One of which neither can be told keeps a step that does not fit. It only reads.
 */
export async function stepsToUndo({ proposal, journal: { applied } }: StoredProposal, root: string): Promise<Step[]> {
  if (!applied) return [];
  const remedy = applied.alternative === null ? proposal.remedy : proposal.alternatives[applied.alternative - 1];
  const steps: Step[] = [];
  for (const step of applied.undo) {
    const { bytes } = await readTarget(root, step.patch.file);
    const fits = (patch: FilePatch | null | undefined): patch is FilePatch =>
      !!patch && "after" in applyHunks(patch, bytes);
    const forward = remedy?.patch.files.find(({ file }) => file === step.patch.file);
    const isGone = placesOfChanges(step.patch, bytes).every((places) => places.length === 0);
    const refitted = step.isDistinct ? refit(step.patch, bytes) : null;

    if (fits(step.patch)) steps.push(step);
    else if (fits(forward) || (forward && isGone && fits(refit(forward, bytes)))) continue;
    else steps.push(fits(refitted) ? { patch: refitted } : step);
  }
  return steps;
}

/** Whether none of the files under `root` has the patch that was accepted. */
export const lacksPatch = (stored: StoredProposal, root: string): Promise<boolean> =>
  stepsToUndo(stored, root).then(
    (steps) => steps.length === 0,
    () => false,
  );

/** Whether a proposal that is not accepted has a patch that no longer fits the files under `root`. */
export async function isStale({ status, remedy }: Proposal, root: string): Promise<boolean> {
  return status !== "accepted" && remedy !== null && !(await stillApplies(remedy.patch, root));
}

/** Whether an accepted patch has been taken out of the files under `root` by hand. */
export async function isUndone(store: ProposalStore, { id, status }: Proposal, root: string): Promise<boolean> {
  const stored = status === "accepted" ? await store.get(id) : null;
  return !!stored?.journal.applied?.undo.length && lacksPatch(stored, root);
}

/** Keeps `isStale` in the records, for a project whose files are not always at hand. */
export async function markStale(store: ProposalStore, proposals: readonly Proposal[], root: string): Promise<void> {
  for (const seen of proposals) {
    if ((await isStale(seen, root)) === (seen.stale ?? false)) continue;
    await store.exclusively(async () => {
      const { proposal } = (await store.get(seen.id)) ?? {};
      if (proposal) await store.update(seen.id, { record: { ...proposal, stale: await isStale(proposal, root) } });
    });
  }
}

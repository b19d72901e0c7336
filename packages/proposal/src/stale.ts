import { stillApplies } from "./decide/plan.js";
import { lacksPatch } from "./decide/undo.js";
import type { Proposal } from "./record.js";
import type { ProposalStore } from "./store.js";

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

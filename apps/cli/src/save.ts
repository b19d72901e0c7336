import type { FixToApply } from "@dbg/loop";
import { acceptProposal, saveOrRenew, type Proposal } from "@dbg/proposal";
import type { Context } from "./commands/command.js";
import { toProblem, type Problem } from "./errors.js";
import { currentActor, withStore } from "./store.js";

/** A run's proposal, and what became of it. */
export interface Saved {
  proposal: Proposal;
  stored: boolean;
  applied: boolean;
  /** Why `--apply` left a fixed patch unapplied. */
  problem?: Problem;
}

/** Stores a proposal, and applies one that is to be. It does not throw, because that would lose what the search found. */
export async function save(
  { proposal, precondition }: FixToApply,
  { project, interrupts, view }: Context,
): Promise<Saved> {
  const saved: Saved = { proposal, stored: false, applied: false };
  if (proposal.outcome === "not_failing") return saved;
  const applies = precondition !== undefined;

  try {
    const actor = currentActor();
    await withStore(project, async (store) => {
      saved.proposal = await saveOrRenew(store, proposal, { actor });
      saved.stored = true;
      if (!applies) return;
      await interrupts.uninterrupted(() =>
        acceptProposal(store, saved.proposal.id, { root: project.root, actor, precondition }),
      );
      saved.applied = true;
    });
  } catch (error) {
    const problem = toProblem(error, view);
    if (applies && !saved.applied) saved.problem = problem;
    else if (!saved.stored) {
      const note = ["The proposal was not stored.", problem.error.message, problem.error.hint]
        .filter(Boolean)
        .join(" ");
      saved.proposal = withNote(proposal, "not_stored", note);
    }
  }
  return saved;
}

export function withNote(proposal: Proposal, code: string, sentence: string): Proposal {
  return { ...proposal, notes: [...proposal.notes, sentence], noteData: [...(proposal.noteData ?? []), { code }] };
}

import { DbgError, isDbgError } from "@dbg/core";
import type { Remote } from "@dbg/runner";
import { auditEntry, findProposal, findStored } from "../catalogue.js";
import { fileProposal } from "../filing.js";
import { lessonOf } from "../lesson.js";
import type { Proposal, ProposalStatus } from "../record.js";
import type { Decision, ProposalStore, Step, StoredProposal } from "../store.js";
import { applyDecision, recover } from "./apply-decision.js";
import { branchOf, onBranch, type Destination } from "./destination.js";
import { stepsToUndo } from "./fit.js";

export interface DecisionOptions {
  /** The project's root as it is now; it may have moved since the proposal was made. */
  root: string;
  /** Where a proposal from logs has its file, which moves with the decision. */
  stateDir?: string;
  /** Who decides, for the audit trail. */
  actor: string;
  reason?: string;
  /** When accepting: which of the proposal's `alternatives` to apply instead of its remedy, from 1. */
  alternative?: number;
  /** Runs when no other decision can come between it and this one. What it throws refuses the decision. */
  precondition?: () => Promise<void>;
}

/** For a project that is known by its git URL: each decision that changes files is a commit on the proposal's branch. */
export interface BranchOptions extends Omit<DecisionOptions, "root" | "stateDir"> {
  remote: Remote;
}

const ALLOWED_FROM: Record<Decision["action"], ProposalStatus[]> = {
  accepted: ["open", "rejected", "rolled_back"],
  rejected: ["open", "rolled_back"],
  rolled_back: ["accepted"],
};

/** The statuses that a decision may give to a proposal that has this one. */
export const decisionsFrom = (status: ProposalStatus): ProposalStatus[] =>
  (["accepted", "rejected", "rolled_back"] as const).filter((action) => ALLOWED_FROM[action].includes(status));

/** Applies the proposal's patch, if it has one, to all of its files or to none. Resolves to the updated proposal. */
export function acceptProposal(
  store: ProposalStore,
  id: string,
  options: DecisionOptions | BranchOptions,
): Promise<Proposal> {
  return decide(store, id, "accepted", options);
}

/** Records that the proposal is not wanted. */
export function rejectProposal(
  store: ProposalStore,
  id: string,
  options: DecisionOptions | BranchOptions,
): Promise<Proposal> {
  return decide(store, id, "rejected", options);
}

/** Takes back whichever patch was accepted, from all of its files or from none. */
export function rollbackProposal(
  store: ProposalStore,
  id: string,
  options: DecisionOptions | BranchOptions,
): Promise<Proposal> {
  return decide(store, id, "rolled_back", options);
}

function decide(
  store: ProposalStore,
  idOrPrefix: string,
  action: Decision["action"],
  options: DecisionOptions | BranchOptions,
): Promise<Proposal> {
  const { actor, reason, alternative } = options;
  return store.exclusively(async () => {
    const found = await findStored(store, idOrPrefix);
    const { id } = found.proposal;
    const decision: Decision = {
      ...auditEntry(id, action, actor),
      action,
      reason: reason ?? null,
      alternative: action === "accepted" ? (alternative ?? null) : null,
    };
    const settleIn = (destination: Destination): Promise<void> => settle(store, found, decision, destination);
    const ifUnmerged = action === "rolled_back" ? () => rollBackUnmerged(store, found, decision) : null;
    try {
      await options.precondition?.();
      if (!("remote" in options)) await settleIn({ root: options.root });
      else if (action === "rejected" && found.journal.pending?.decision.action === "accepted")
        await rejectUnsettled(store, found, decision);
      else if (needsFiles(found, decision)) await onBranch(options.remote, found, settleIn, ifUnmerged);
      else await settleIn({ root: "" });
    } catch (error) {
      await auditRefusal(store, decision, error);
      const isStale = isDbgError(error) && error.code === "stale_proposal" && action === "accepted" && !alternative;
      if (isStale && "remote" in options) await store.update(id, { record: { ...found.proposal, stale: true } });
      throw error;
    }
    const decided = await findProposal(store, id);
    if (decided.analysis && "root" in options && options.stateDir !== undefined)
      fileProposal(decided, options.stateDir);
    return decided;
  });
}

async function settle(
  store: ProposalStore,
  found: StoredProposal,
  decision: Decision,
  destination: Destination,
): Promise<void> {
  const { action, proposalId: id } = decision;
  const recovered = await recover(store, found, destination);
  // Repeating a decision that was killed at its very end finishes it, and is no mistake.
  if (recovered?.action === action && (action !== "accepted" || recovered.alternative === decision.alternative)) return;

  const stored = await findStored(store, id);
  if (!ALLOWED_FROM[action].includes(stored.proposal.status)) throw wrongStatus(stored.proposal, action);
  if (action !== "rolled_back") return applyDecision(store, stored, decision, stepsFor(stored, decision), destination);

  decision.alternative = stored.journal.applied?.alternative ?? null;
  const steps = await stepsToUndo(stored, destination.root);
  if (steps.length < stepsFor(stored, decision).length) decision.files = steps.map(({ patch }) => patch.file);
  if (decision.files?.length === 0) {
    if (!destination.publish) decision.detail = "The patch had been undone already, so no file was changed.";
    else if (destination.hadConflicts) decision.detail = await destination.publish(decision);
    else
      decision.detail = `Neither ${branchOf(id)} nor the project's branch has the patch, so there was nothing to revert.`;
  }
  return applyDecision(store, stored, decision, steps, destination);
}

function rollBackUnmerged(store: ProposalStore, stored: StoredProposal, decision: Decision): Promise<void> {
  const detail = `The project's branch never had the patch, so there was nothing to revert. Do not merge ${branchOf(decision.proposalId)}.`;
  const alternative = stored.journal.applied?.alternative ?? null;
  return applyDecision(store, stored, { ...decision, alternative, detail, files: [] }, [], { root: "" });
}

/** A rejection needs no repository. The push stays pending, so that accepting later still looks whether it arrived. */
function rejectUnsettled(store: ProposalStore, { proposal }: StoredProposal, decision: Decision): Promise<void> {
  const { id, status } = proposal;
  if (!ALLOWED_FROM.rejected.includes(status)) throw wrongStatus(proposal, "rejected");
  const detail = `An earlier push was not confirmed. If ${branchOf(id)} has the patch, do not merge it.`;
  return store.update(id, { status: "rejected", entry: { ...decision, detail }, lesson: lessonOf(proposal, decision) });
}

function needsFiles(stored: StoredProposal, decision: Decision): boolean {
  if (stored.journal.pending) return true;
  return ALLOWED_FROM[decision.action].includes(stored.proposal.status) && stepsFor(stored, decision).length > 0;
}

function stepsFor({ proposal, journal }: StoredProposal, { action, alternative }: Decision): Step[] {
  if (action === "rejected") return [];
  if (action === "rolled_back") return journal.applied?.undo ?? [];
  const remedy = alternative === null ? proposal.remedy : proposal.alternatives[alternative - 1];
  if (remedy === undefined) throw noSuchAlternative(proposal, alternative);
  return remedy?.patch.files.map((patch) => ({ patch })) ?? [];
}

async function auditRefusal(store: ProposalStore, decision: Decision, error: unknown): Promise<void> {
  const verb = { accepted: "accept", rejected: "reject", rolled_back: "roll back" }[decision.action];
  const cause = isDbgError(error) ? `(${error.code}): ${error.message}` : `(${String(error)})`;
  const entry = { ...decision, action: "refused" as const, detail: `Could not ${verb} ${cause}` };
  // If the store itself is what failed, the first error is the one to report.
  await store.update(decision.proposalId, { entry }).catch(() => undefined);
}

function wrongStatus({ id, status }: Proposal, action: Decision["action"]): DbgError {
  const is = status.replace("_", " ");
  const wanted = action.replace("_", " ");
  const message = status === action ? `is already ${is}` : `is ${is}, so it cannot be ${wanted}`;
  return new DbgError("wrong_status", `Proposal ${id} ${message}.`, {
    hint:
      status === "accepted"
        ? `To take it back: dbg proposals rollback ${id}`
        : `It is not applied. To apply it: dbg proposals accept ${id}`,
  });
}

function noSuchAlternative({ id, alternatives }: Proposal, alternative: number | null): DbgError {
  const message = `Proposal ${id} has no alternative ${alternative}: it has ${alternatives.length || "none"}.`;
  return new DbgError("unknown_alternative", message, { hint: `To see its patches: dbg proposals show ${id}` });
}

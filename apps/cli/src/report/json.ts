import type { Proposal, Remedy } from "@dbg/proposal";

/** The fields of `dbg fix --json`. `id` is null when the proposal was not stored, as no command would find it. */
export function fixJson(proposal: Proposal, { id, applied }: { id: string | null; applied: boolean }): object {
  const { remedy, confidence } = proposal;
  return {
    id,
    status: proposal.outcome,
    title: proposal.title,
    patch: remedy?.patch.diff ?? null,
    confidence: confidence?.value ?? null,
    confidenceBasis: confidence?.basis ?? null,
    confidenceSignals: confidence?.signals ?? null,
    cause: remedy?.cause ?? null,
    checks: remedy?.checks ?? [],
    alternatives: proposal.alternatives.map(alternativeJson),
    failure: proposal.failure,
    suspects: proposal.suspects,
    hypotheses: proposal.hypotheses,
    tried: proposal.tried,
    iterations: proposal.iterations,
    stoppedBy: proposal.stoppedBy,
    notes: proposal.notes,
    applied,
    durationMs: proposal.durationMs,
  };
}

export function locateJson({ outcome, failure, suspects, hypotheses, notes, durationMs }: Proposal): object {
  return { status: outcome, failure, suspects, hypotheses, notes, durationMs };
}

/** Under `dbg proposals`, `status` is what a person decided, and `outcome` what the run achieved. */
export function summaryJson({ id, status, outcome, title, confidence, createdAt, origin }: Proposal): object {
  return { id, status, outcome, title, confidence: confidence?.value ?? null, createdAt, origin };
}

function alternativeJson({ claim, cause, patch, checks }: Remedy, index: number): object {
  return { number: index + 1, claim, patch: patch.diff, cause, checks };
}

import { newProposalId, type Breaker, type Failure, type Proposal, type Tried } from "@dbg/proposal";
import { EXPERIMENT } from "@dbg/repair";
import type { Reproduction } from "../detect.js";
import type { Findings } from "../retrieve.js";
import type { Run } from "../run.js";
import type { Screened } from "../screen/screened.js";
import type { Best, Confirmed } from "../validate.js";
import { withValues } from "../values.js";
import { describeFailure, failureOf, fingerprintOf } from "./failure.js";
import { redacted } from "./redact.js";
import { remedyOf } from "./remedy.js";
import { hypothesesFrom, suspectsAfter, suspectsNamed } from "./suspects.js";
import { commandText, plural } from "./wording.js";

/** How a search ended. */
export interface Search {
  results: readonly Screened[];
  iterations: number;
  best: Best | null;
  alternatives: readonly Confirmed[];
  isFixed: boolean;
  stoppedBy: Breaker | null;
}

export function notFailing({ runCount }: Reproduction, run: Run): Proposal {
  const title = `\`${commandText(run.command)}\` passes (${runCount} of ${plural(runCount, "run")})`;
  return redacted({ ...outline(null, run), outcome: "not_failing", title }, run.snapshot);
}

export async function conclude(
  reproduction: Reproduction,
  findings: Findings,
  search: Search,
  run: Run,
): Promise<Proposal> {
  const { snapshot } = run;
  const { results, best, alternatives, isFixed, iterations, stoppedBy } = search;
  const failure = failureOf(reproduction);
  const chosen = best?.verdict.mends === "all" ? best.screened.candidate : undefined;
  const suspects = await withValues(suspectsAfter(findings, results, chosen, snapshot), findings, reproduction, run);
  const named = failure.symptom.frames.filter(({ file }) => findings.codebase.whyFixed(file) === "not source code");

  const { leftOut } = snapshot;
  if (leftOut.length > 0) {
    run.notes.add(
      `Left out of the sandbox for their size: ${leftOut.slice(0, 5).join(", ")}. If the command needs them, pass --include GLOB.`,
    );
  }
  if (failure.kind === "hangs" && !isFixed)
    run.notes.add("If the command is only slow, give it more time with --budget.");

  const proposal: Proposal = {
    ...outline(failure, run),
    outcome: isFixed ? "fixed" : best ? "partial" : "unfixed",
    title: best?.screened.candidate.claim ?? describeFailure(reproduction),
    suspects: suspects.length > 0 ? suspects : suspectsNamed(named, snapshot),
    hypotheses: hypothesesFrom(failure.kind === "flaky" ? [] : results, chosen),
    remedy: best && remedyOf(best, snapshot),
    alternatives: alternatives.map((alternative) => remedyOf(alternative, snapshot)),
    confidence: best?.confidence ?? null,
    tried: triedByFamily(results),
    iterations,
    stoppedBy,
  };
  return redacted(proposal, snapshot);
}

function outline(failure: Failure | null, run: Run): Omit<Proposal, "outcome" | "title"> {
  const { root, cwd } = run.snapshot.project;
  return {
    schemaVersion: 1,
    id: newProposalId(),
    project: root,
    origin: { kind: "command", command: [...run.command], cwd },
    fingerprint: fingerprintOf(run.command, failure),
    createdAt: new Date().toISOString(),
    status: "open",
    failure,
    suspects: [],
    hypotheses: [],
    remedy: null,
    alternatives: [],
    confidence: null,
    tried: [],
    iterations: 0,
    stoppedBy: null,
    notes: [...run.notes],
    durationMs: Math.round(run.elapsedMs),
  };
}

function triedByFamily(results: readonly Screened[]): Tried[] {
  const counts = new Map<string, number>();
  for (const { candidate } of results) {
    if (candidate.proposer !== EXPERIMENT) counts.set(candidate.family, (counts.get(candidate.family) ?? 0) + 1);
  }
  return Array.from(counts, ([family, candidates]) => ({ family, candidates })).sort(
    (a, b) => b.candidates - a.candidates,
  );
}

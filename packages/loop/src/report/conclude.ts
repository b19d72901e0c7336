import { newProposalId, type Failure, type Proposal, type Tried } from "@dbg/proposal";
import { EXPERIMENT } from "@dbg/repair";
import { commandLine } from "@dbg/runner";
import { leadOf } from "../confinement.js";
import { contextOf } from "../context/context.js";
import type { Reproduction } from "../detect.js";
import { hypothesise } from "../hypothesise/hypothesise.js";
import { preventionOf } from "../hypothesise/prevention.js";
import { generalise } from "../lessons/after-fix.js";
import type { Outcome } from "../refine.js";
import type { Findings } from "../retrieve.js";
import type { Run } from "../run.js";
import type { Screened } from "../screen/screened.js";
import { withValues } from "../values.js";
import { regressionTest } from "../written-tests/regression.js";
import { describeFailure, failureOf, fingerprintOf } from "./failure.js";
import { redacted } from "./redact.js";
import { suspectsAfter, suspectsNamed } from "./suspects.js";
import { plural } from "./wording.js";

/** Of what was retrieved, a proposal names so much. */
const RELATED = { depth: 5, tokens: 6000, most: 12 };

export function notFailing({ runCount }: Reproduction, run: Run): Proposal {
  const title = `\`${commandLine(run.command)}\` passes (${runCount} of ${plural(runCount, "run")})`;
  return redacted({ ...outline(null, run), outcome: "not_failing", title }, run.snapshot);
}

export async function conclude(
  reproduction: Reproduction,
  findings: Findings,
  outcome: Outcome,
  run: Run,
): Promise<Proposal> {
  const { snapshot } = run;
  const { results, solution, alternatives, attempts, usage, isFixed, iterations, stoppedBy, wasRefused } = outcome;
  const failure = failureOf(reproduction);
  const chosen = solution?.isWhole ? solution.candidate : undefined;
  const hypotheses = await hypothesise({ reproduction, findings, results, solution, mayExperiment: !wasRefused }, run);
  const suspects = await withValues(
    suspectsAfter(findings, results, chosen, snapshot, hypotheses),
    findings,
    reproduction,
    run,
  );
  const named = failure.symptom.frames.filter(({ file }) => findings.codebase.whyFixed(file) === "not source code");

  const { leftOut } = snapshot;
  if (leftOut.length > 0) {
    run.notes.add(
      `Left out of the sandbox for their size: ${leftOut.slice(0, 5).join(", ")}. If the command needs them, pass --include GLOB.`,
    );
  }
  if (failure.kind === "hangs" && !isFixed)
    run.notes.add("If the command is only slow, give it more time with --budget.");

  const related = (await contextOf(findings, RELATED, run, suspects[0]))
    .slice(0, RELATED.most)
    .map(({ text, ...item }) => item);
  const { pattern, siblings } = solution ? generalise(solution, findings, run) : {};
  const afterFix = solution?.isWhole && {
    siblings,
    test: await regressionTest(solution, reproduction, findings, run),
    prevention: preventionOf(solution, reproduction, findings, run),
  };

  const proposal: Proposal = {
    ...outline(failure, run),
    ...afterFix,
    outcome: isFixed ? "fixed" : solution ? "partial" : "unfixed",
    title: solution?.remedy.claim ?? describeFailure(reproduction),
    suspects: suspects.length > 0 ? suspects : suspectsNamed(named, snapshot),
    hypotheses,
    causeClass: hypotheses.find(({ verdict }) => verdict === "confirmed")?.causeClass,
    related,
    lead: run.obstacle && !solution ? leadOf(findings, run) : undefined,
    confinement: wasRefused ? undefined : snapshot.confinement,
    remedy: solution && { ...solution.remedy, pattern },
    alternatives,
    confidence: solution?.confidence ?? null,
    attempts,
    usage,
    tried: triedByFamily(results),
    iterations,
    stoppedBy,
  };
  return redacted(proposal, snapshot);
}

/** A proposal with nothing found yet. */
export function outline(failure: Failure | null, run: Run): Omit<Proposal, "outcome" | "title"> {
  const { root, cwd } = run.snapshot.project;
  return {
    schemaVersion: 1,
    id: newProposalId(),
    project: root,
    origin: { kind: run.command.length > 0 ? "command" : "trace", command: [...run.command], cwd },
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

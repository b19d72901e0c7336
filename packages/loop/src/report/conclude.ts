import { newProposalId, type Proposal, type Tried } from "@dbg/proposal";
import { compiles, EXPERIMENT, patchOf, priorOf } from "@dbg/repair";
import { countBy, orderBy } from "es-toolkit";
import { hypothesise } from "../explain/hypothesise.js";
import { preventionOf } from "../explain/prevention.js";
import { regressionTest } from "../explain/written-tests/regression.js";
import { describeFailure, fingerprintOf, recordOf } from "../failure/describe.js";
import { neededMs } from "../failure/failure.js";
import { chainFor } from "../localise/chain.js";
import { contextOf } from "../localise/context/context.js";
import { possiblyWrongTests, isUncommitted, onlyTakesBack } from "../localise/intent.js";
import type { Evidence } from "../localise/localise.js";
import { withValues } from "../localise/values.js";
import { noted } from "../notes.js";
import { thresholdOf } from "../options.js";
import { generalise, patternOf } from "../propose/lessons/pattern.js";
import { isTrusted, solutionsOf, type Attempt } from "../propose/proposer.js";
import { firstCandidates } from "../screen/screen.js";
import type { Screened } from "../screen/screened.js";
import { suspectsAfter, suspectsNamed } from "../screen/suspects.js";
import { locationOf } from "../session/code.js";
import type { Job } from "../session/job.js";
import { diffOf } from "../session/patch.js";
import { redacted } from "../session/redact.js";
import { allPass } from "../validate/validate.js";

/** Of what was retrieved, a proposal names so much. */
const RELATED = { depth: 5, tokens: 6000, most: 12 };

/** How the work on a failure ended. */
export interface Outcome extends Pick<Proposal, "iterations" | "stoppedBy" | "usage"> {
  results: readonly Screened[];
  attempts: readonly Attempt[];
}

export async function conclude(evidence: Evidence, outcome: Outcome, job: Job): Promise<Proposal> {
  const { snapshot, budget } = job;
  const { failure, codebase } = evidence;
  const { results, attempts, ...ending } = outcome;
  const [solution, ...others] = solutionsOf(attempts);
  const passed = solution?.outcome === "passed" ? solution : undefined;
  const hypotheses = await hypothesise({ results, solution, mayRun: true }, evidence, job);
  const ranked = suspectsAfter(evidence, results, passed?.candidate, snapshot, hypotheses);
  const suspects = await withValues(ranked, evidence, job);
  const named = failure.baseline.symptom.frames.filter(({ file }) => codebase.whyProtected(file) === "not source code");
  const rivals = others.flatMap((other) =>
    other.outcome === "passed" ? { ...other.remedy, pattern: patternOf(other.patch, codebase, job) } : [],
  );
  const alternatives = [...rivals, ...(passed?.alternatives ?? [])];

  if (snapshot.leftOut.length > 0) job.notes.push({ code: "left_out", files: snapshot.leftOut.slice(0, 5) });
  const enoughMs = neededMs(failure.baseline.durationMs, failure.scopeMs);
  const wasShort = budget.leftMs === 0 || ending.stoppedBy === "resource_limits_exceeded";
  if (wasShort && !passed && failure.kind === "fails" && budget.totalMs < enoughMs)
    job.notes.push({ code: "budget_short", neededMs: enoughMs });

  const isTakenBack = solution !== undefined && onlyTakesBack(solution.remedy.patch, evidence);
  const isFixed = isTrusted(solution, thresholdOf(job.options)) && allPass(passed?.remedy.checks ?? []) && !isTakenBack;
  const mayBeIntended = solution
    ? isTakenBack
    : suspects.slice(0, 3).some((suspect) => isUncommitted(suspect, evidence.changes));
  const ifTestIsWrong = await possiblyWrongTests(evidence, mayBeIntended, job);
  if (isTakenBack) job.notes.push({ code: "takes_back" });
  for (const test of ifTestIsWrong.slice(0, 3)) job.notes.push({ code: "test_may_be_wrong", ...test });

  const related = (await contextOf(evidence, RELATED, job, suspects.slice(0, 1)))
    .slice(0, RELATED.most)
    .map(({ text, ...item }) => item);
  const { pattern, siblings } = solution ? generalise(solution, evidence, job) : {};
  const afterFix = passed &&
    !isTakenBack && {
      siblings,
      test: await regressionTest(passed, evidence, job),
      prevention: preventionOf(passed, evidence, job),
    };

  return proposalOf(recordOf(failure), job, {
    ...afterFix,
    ...ending,
    stoppedBy: ending.stoppedBy ?? (solution && !isFixed ? "user_intervention_required" : null),
    ifTestIsWrong,
    oldFailures: failure.baseline.oldFailures?.map(({ name, file }) => ({ name, file })),
    outcome: isFixed ? "fixed" : solution ? "partial" : "unfixed",
    title: solution?.remedy.claim ?? describeFailure(failure),
    suspects: suspects.length > 0 ? suspects : suspectsNamed(named, snapshot),
    hypotheses,
    chain: chainFor(evidence.flow, suspects, snapshot, passed !== undefined),
    causeClass: hypotheses.find(({ verdict }) => verdict === "confirmed")?.causeClass,
    related,
    lead: failure.obstacle && !solution ? leadOf(evidence, job) : undefined,
    confinement: failure.obstacle ? undefined : snapshot.confinement,
    remedy: solution ? { ...solution.remedy, pattern } : null,
    alternatives,
    confidence: solution?.confidence ?? null,
    attempts: attempts.map(({ record }) => record),
    tried: triedByFamily(results),
  });
}

/** What was found as a proposal, with the job's notes and without secrets. */
export function proposalOf(
  failure: Proposal["failure"],
  job: Job,
  found: Pick<Proposal, "outcome" | "title"> & Partial<Proposal>,
): Proposal {
  const { root, cwd } = job.snapshot.project;
  const proposal: Proposal = {
    schemaVersion: 1,
    id: newProposalId(),
    project: root,
    origin: { kind: job.command.length > 0 ? "command" : "trace", command: [...job.command], cwd },
    fingerprint: fingerprintOf(job.command, failure),
    createdAt: new Date().toISOString(),
    status: "open",
    failure,
    ...{ suspects: [], hypotheses: [], remedy: null, alternatives: [], confidence: null },
    ...{ tried: [], iterations: 0, stoppedBy: null },
    ...noted(job.notes),
    durationMs: Math.round(job.budget.elapsedMs),
    ...found,
  };
  return redacted(proposal, job.snapshot);
}

/** The likeliest edit, for a failure on which none may be run. */
function leadOf(evidence: Evidence, { snapshot }: Job): Proposal["lead"] {
  const best = orderBy(firstCandidates(evidence), [priorOf], ["desc"]).find(compiles);
  return best && { claim: best.claim, ...locationOf(best), patch: diffOf(patchOf(best), snapshot), wasRun: false };
}

function triedByFamily(results: readonly Screened[]): Tried[] {
  const patches = results.filter(({ candidate }) => candidate.proposer !== EXPERIMENT);
  const counts = Object.entries(countBy(patches, ({ candidate }) => candidate.family));
  return counts.map(([family, candidates]) => ({ family, candidates })).sort((a, b) => b.candidates - a.candidates);
}

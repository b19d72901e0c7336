import { compiles, partsOf, patchedText, patchOf, withSteps, type Candidate } from "@dbg/repair";
import { buildMsOf, shareMended, totalMs } from "../failure/failure.js";
import { countFailures } from "../failure/flaky.js";
import type { Count } from "../failure/statistics.js";
import type { Evidence } from "../localise/localise.js";
import type { Job } from "../session/job.js";
import { failed, idsOf } from "../session/observe.js";
import type { Patch, RunPolicy } from "../session/types.js";
import { noEffect, type Screened } from "./screened.js";

/** A fix may run far longer than the bug did, and a changed value may make a loop endless. */
const STEPS = { factor: 50, fewest: 1_000_000 };

/** The share of candidates without effect that may get through a flaky test by luck, to be turned down later. */
const LEAK = 0.02;
const PASSES = { fewest: 3, most: 40 };

/** How long a run of the failing tests takes, where it ends at all. */
export const runMsOf = ({ failure, coverageRun }: Evidence): number =>
  failure.baseline.limit === null ? failure.scopeMs : (coverageRun?.durationMs ?? 1000);

/** For a run of changed code, which may never end. */
export function limitedPolicy(evidence: Evidence): RunPolicy {
  const { outside, tests } = evidence.coverageRun ?? evidence.failure.baseline;
  const mostSteps = [outside, ...tests].reduce((most, { steps }) => Math.max(most, steps), 0);
  const maxSteps = Math.max(STEPS.fewest, STEPS.factor * mostSteps);
  const timeoutMs = 3 * runMsOf(evidence) + 1500 + buildMsOf(evidence.failure.baseline);
  return { ...evidence.failure.policy, maxSteps, timeoutMs };
}

/** A candidate's files, which count their steps so that an endless loop is cut. */
export function countingBuild(candidate: Candidate): Patch {
  return new Map(partsOf(candidate).map((part) => [part.source.path, withSteps(part.source, patchedText(part))]));
}

/**
 * Gives a candidate runs of its own: of the failing tests, and if that helps, of the passing ones that are known to run
 * the same source. For a flaky failure, until it fails or has passed often. Null if the budget ended.
 */
export async function screenAlone(candidate: Candidate, evidence: Evidence, job: Job): Promise<Screened | null> {
  if (!compiles(candidate)) return noEffect(candidate);
  const { failure, coverageRun, reach } = evidence;
  const { scope, sample } = failure;
  const build = reach.sources.length > 0 ? new Map([...reach.build, ...countingBuild(candidate)]) : patchOf(candidate);
  const policy = limitedPolicy(evidence);

  const seen = await job.session.run(build, scope, policy);
  if (seen.isCut) return null;
  const mends = seen.refusals.length > 0 ? 0 : shareMended(seen, failure);
  if (sample) {
    const enough = Math.ceil(Math.log(LEAK) / Math.log(1 - sample.failures / sample.runs));
    const isEnough = ({ runs, failures }: Count): boolean =>
      failures > 0 || runs >= Math.min(PASSES.most, Math.max(PASSES.fewest, enough));
    const once = { ...failure, policy: { ...policy, jobs: 1 } };
    if (mends < 1 || (await countFailures(build, once, isEnough, job)).failures > 0) return noEffect(candidate);
  }
  if (reach.failing.length === 0) {
    // With no test to say what ran, a run that does much less than the failing one has likely skipped the failure.
    const doesLess = coverageRun?.limit === null && seen.outside.steps < coverageRun.outside.steps / 2;
    return { ...noEffect(candidate), mends, silenced: Number(doesLess) };
  }
  if (mends === 0 || reach.passing.length === 0) return { ...noEffect(candidate), mends };
  const timeoutMs = 3 * (totalMs(reach.passing) + 3 * runMsOf(evidence) + 1500);
  const others =
    policy.needs === "suite"
      ? seen
      : await job.session.run(build, { tests: idsOf(reach.passing) }, { ...policy, timeoutMs });
  const passedBefore = new Set(idsOf(reach.passing));
  const breaks = !others.isCut && failed(others).some(({ id }) => passedBefore.has(id));
  return { ...noEffect(candidate), mends, breaks };
}

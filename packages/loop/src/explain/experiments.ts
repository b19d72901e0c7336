import type { Hypothesis } from "@dbg/proposal";
import {
  canWeave,
  forcedValue,
  linesOfFailure,
  probeTag,
  revertedHunks,
  settingsFor,
  weave,
  type Experiment,
} from "@dbg/repair";
import type { TestResult } from "@dbg/runner";
import { zip } from "es-toolkit";
import { hasSeparateTests, shareMended, type Failure } from "../failure/failure.js";
import type { Evidence } from "../localise/localise.js";
import { valuesAt, type LineValues } from "../localise/values.js";
import { countingBuild, limitedPolicy, runMsOf } from "../screen/alone.js";
import type { Screened } from "../screen/screened.js";
import { suspectsAfter } from "../screen/suspects.js";
import { outcomesOf, wasRun } from "../screen/trials.js";
import { inParallel, type Job } from "../session/job.js";
import { failed } from "../session/observe.js";
import { UNCHANGED, type Patch, type RunPolicy } from "../session/types.js";
import { claimOf, withVerdict, type Claim, type Effect } from "./claims.js";

const MOST_HUNKS = 2;

/** How likely a claim of each kind seems before it is tried. */
const PRIORS = { setting: 0.5, isolation: 0.3 };
/** The most values that are forced in one shared run, and the most that get a run each. */
const MOST_FORCED = { together: 12, alone: 2 };

const MISSING = /^(undefined|null|NaN|None|nan)$/;

/** One run with one thing changed. */
export interface Setup {
  /** It stands in the run's environment, as `DBG_PROBE`. */
  probe: string;
  build?: Patch;
  env?: RunPolicy["env"];
  /** The one failing test to judge by. It runs alone, unless it needs the tests before it and `isAlone` is not set. */
  test?: TestResult | undefined;
  isAlone?: boolean;
}

interface Plan {
  claim: Claim;
  setup: Setup;
  prior: number;
}

/** The experiments that need runs of their own. One that there is no time for gives an untested claim. */
export async function experimentAlone(
  results: readonly Screened[],
  evidence: Evidence,
  job: Job,
): Promise<Hypothesis[]> {
  const { failure } = evidence;
  const until = job.budget.elapsedMs + Math.min(2 * runMsOf(evidence) + 2000, 0.2 * job.budget.leftMs);
  const runSetup = async (setup: Setup): Promise<Effect | null> =>
    job.budget.elapsedMs < until ? effectOf(setup, evidence, job) : null;
  const decided = results.filter(({ candidate, mends }) => mends > 0 || candidate.family === "reverted-hunk");
  const known = new Set(decided.map(({ candidate }) => candidate.claim));
  // Unchanged code that hangs would use up the time of all the others.
  const unchanged = failure.baseline.limit === null ? [...isolation(failure), ...changedSettings(evidence)] : [];
  const plans = [...reversions(known, evidence), ...unchanged];
  const tried = await inParallel(plans, failure.policy.jobs, async ({ claim, setup, prior }) =>
    withVerdict(claim, await runSetup(setup), prior),
  );
  const seen = await valuesAt(suspectsAfter(evidence, results, undefined, job.snapshot), evidence, job);
  return [...tried, ...(await forceValues(seen, known, runSetup, evidence, job))];
}

/** Null when the run was cut short, or did not get to the tests: then nothing is learnt. */
async function effectOf(setup: Setup, evidence: Evidence, job: Job): Promise<Effect | null> {
  const { probe, build = UNCHANGED, env, test, isAlone } = setup;
  const { baseline, scope: usual, policy } = evidence.failure;
  const scope = test ? { tests: [test.id] } : usual;
  const needs = isAlone ? undefined : policy.needs;
  const how = { ...limitedPolicy(evidence), env: { ...env, DBG_PROBE: probe }, needs };
  const seen = await job.session.run(build, scope, how);
  if (seen.limit !== null || (failed(baseline).length > 0 && seen.tests.length === 0)) return null;
  return { mends: shareMended(seen, { scope, baseline }), breaks: false };
}

function reversions(known: ReadonlySet<string>, evidence: Evidence): Plan[] {
  return revertedHunks(evidence)
    .slice(0, MOST_HUNKS)
    .filter(({ claim }) => !known.has(claim))
    .map((experiment) => {
      const setup = { probe: experiment.probe, build: countingBuild(experiment) };
      return { claim: claimOf(experiment, evidence), setup, prior: experiment.suspicion };
    });
}

function isolation({ baseline }: Failure): Plan[] {
  const [test] = failed(baseline);
  if (!test || baseline.tests.filter(({ status }) => status !== "skipped").length < 2) return [];
  const text = `"${test.name}" fails because of what another test leaves behind`;
  const probe = probeTag(text);
  const frames = baseline.failingTests.find(({ name }) => name === test.name)?.symptom.frames;
  const claim: Claim = {
    claim: text,
    prediction: "run alone, it passes",
    experiment: "isolate_test",
    probe,
    causeClass: "state",
    location: frames?.findLast(({ file }) => file === test.file) ?? frames?.[0],
  };
  return [{ claim, setup: { probe, test, isAlone: true }, prior: PRIORS.isolation }];
}

function changedSettings(evidence: Evidence): Plan[] {
  const { baseline } = evidence.failure;
  const env = { ...process.env, ...baseline.processes[0]?.env };
  const settings = settingsFor(linesOfFailure(evidence, baseline.symptom.frames), env);
  return settings.map(({ name, value, subject, location }) => {
    const change = value === undefined ? `${name} unset` : `${name}=${value}`;
    const text = `the failure depends on ${subject}: the code needs ${change}`;
    const probe = probeTag(text);
    const claim: Claim = {
      claim: text,
      prediction: `with ${change}, what fails now passes`,
      experiment: "change_setting",
      probe,
      causeClass: "configuration",
      location,
    };
    return { claim, setup: { probe, env: { [name]: value } }, prior: PRIORS.setting };
  });
}

/** A forced value, and the failing test that it is meant for. There is none when the command has no tests. */
interface ForcedValue {
  experiment: Experiment;
  test: TestResult | undefined;
}

/**
 * Tries the values that a passing test has at the suspects, except for claims that are `known`. The value that the
 * failing test expects is never forced: that would be confirmed for any bug.
 */
async function forceValues(
  seen: readonly LineValues[],
  known: ReadonlySet<string>,
  runSetup: (setup: Setup) => Promise<Effect | null>,
  evidence: Evidence,
  job: Job,
): Promise<Hypothesis[]> {
  const forcings = seen
    .flatMap((one) => valuesToForce(one))
    .filter(({ experiment }) => !known.has(experiment.claim))
    .slice(0, MOST_FORCED.together);
  const shared = forcings.filter(
    ({ experiment, test }) => test && !test.spawned && hasSeparateTests(evidence.failure) && canWeave(experiment),
  );
  const effects = await tryTogether(shared, evidence, job);
  for (const forcing of forcings
    .filter((one) => !effects.has(one))
    .slice(0, effects.size > 0 ? 0 : MOST_FORCED.alone)) {
    const { experiment, test } = forcing;
    const effect = await runSetup({ probe: experiment.probe, build: countingBuild(experiment), test });
    if (effect) effects.set(forcing, effect);
  }
  return Array.from(effects, ([{ experiment, test }, effect]) => {
    const claim = claimOf(experiment, evidence, test && `"${test.name}" passes`);
    return withVerdict(claim, effect, experiment.suspicion);
  });
}

/** A value that is missing in the failing test is the likeliest to be the wrong one. */
function valuesToForce({ line, failing: test, passing, values }: LineValues): ForcedValue[] {
  const borrowed = values
    .toSorted((a, b) => Number(MISSING.test(b.failing ?? "")) - Number(MISSING.test(a.failing ?? "")))
    .flatMap(({ node, failing: wrong, passing: right }) =>
      passing && wrong !== null && right !== null && wrong !== right && right !== test?.error?.expected
        ? (forcedValue(line, node, right, `as in "${passing.name}", and not ${wrong}`) ?? [])
        : [],
    );
  return borrowed.map((experiment) => ({ experiment, test }));
}

/** Those that the run did not get to are left out. */
async function tryTogether(
  forcings: readonly ForcedValue[],
  evidence: Evidence,
  job: Job,
): Promise<Map<ForcedValue, Effect>> {
  const { reach } = evidence;
  if (forcings.length === 0) return new Map();
  const experiments = forcings.map(({ experiment }) => experiment);
  const { build, picks } = weave(experiments, reach.places);
  const trials = forcings.map(({ experiment, test }) => ({
    picks: picks.get(experiment) ?? [],
    tests: test && picks.has(experiment) ? [test.id] : [],
  }));
  const how = { until: job.budget.elapsedMs + 2 * runMsOf(evidence) + 1000, baseline: reach.failing, bail: false };
  const outcomes = await outcomesOf(trials, how, build, evidence, job);
  const effects = new Map<ForcedValue, Effect>();
  for (const [forcing, outcome] of zip(forcings, outcomes))
    if (wasRun(outcome)) effects.set(forcing, { mends: outcome.passed.length, breaks: false });
  return effects;
}

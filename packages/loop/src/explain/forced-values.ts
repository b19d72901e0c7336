import type { Hypothesis } from "@dbg/proposal";
import { canWeave, forcedValue, weave, type Experiment } from "@dbg/repair";
import type { TestResult } from "@dbg/runner";
import { zip } from "es-toolkit";
import { hasSeparateTests } from "../failure/failure.js";
import type { Evidence } from "../localise/localise.js";
import type { Seen } from "../localise/values.js";
import { countingBuild, runMsOf } from "../screen/alone.js";
import { outcomesOf, wasRun } from "../screen/trials.js";
import type { Job } from "../session/job.js";
import type { Setup } from "./experiments.js";
import { claimOf } from "./from-edits.js";
import { judged, type Effect } from "./verdict.js";

/** The most values that are forced in one shared run, and the most that get a run each. */
const MOST = { together: 12, alone: 2 };

const MISSING = /^(undefined|null|NaN|None|nan)$/;

/** A forced value, and the failing test that it is meant for. There is none when the command has no tests. */
interface Forcing {
  experiment: Experiment;
  test: TestResult | undefined;
}

/**
 * Tries the values that a passing test has at the suspects, except for claims that are `known`. The value that the
 * failing test expects is never forced: that would be confirmed for any bug.
 */
export async function forceValues(
  seen: readonly Seen[],
  known: ReadonlySet<string>,
  tryOut: (setup: Setup) => Promise<Effect | null>,
  evidence: Evidence,
  job: Job,
): Promise<Hypothesis[]> {
  const forcings = seen
    .flatMap((one) => forcingsAt(one))
    .filter(({ experiment }) => !known.has(experiment.claim))
    .slice(0, MOST.together);
  const shared = forcings.filter(
    ({ experiment, test }) => test && !test.spawned && hasSeparateTests(evidence.failure) && canWeave(experiment),
  );
  const effects = await tryTogether(shared, evidence, job);
  for (const forcing of forcings.filter((one) => !effects.has(one)).slice(0, effects.size > 0 ? 0 : MOST.alone)) {
    const { experiment, test } = forcing;
    const effect = await tryOut({ probe: experiment.probe, build: countingBuild(experiment), test });
    if (effect) effects.set(forcing, effect);
  }
  return Array.from(effects, ([{ experiment, test }, effect]) => {
    const claim = claimOf(experiment, evidence, test && `"${test.name}" passes`);
    return judged(claim, effect, experiment.suspicion);
  });
}

/** A value that is missing in the failing test is the likeliest to be the wrong one. */
function forcingsAt({ line, failing: test, passing, values }: Seen): Forcing[] {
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
async function tryTogether(forcings: readonly Forcing[], evidence: Evidence, job: Job): Promise<Map<Forcing, Effect>> {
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
  const effects = new Map<Forcing, Effect>();
  for (const [forcing, outcome] of zip(forcings, outcomes))
    if (wasRun(outcome)) effects.set(forcing, { mends: outcome.passed.length, breaks: false });
  return effects;
}

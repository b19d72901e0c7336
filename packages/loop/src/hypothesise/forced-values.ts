import type { Hypothesis } from "@dbg/proposal";
import {
  canWeave,
  forcedValue,
  patchedText,
  resultsOn,
  weave,
  withSteps,
  type Experiment,
  type SuspectLine,
} from "@dbg/repair";
import { runTrials, type TestResult } from "@dbg/runner";
import type { Findings } from "../retrieve.js";
import type { Seen } from "../values.js";
import { claimOf } from "./from-edits.js";
import type { Lab } from "./lab.js";
import { judged, type Effect } from "./verdict.js";

const SUSPECTS_FORCED = 3;

/** The most values that are forced in one shared run, and the most that get a run each. */
const MOST = { together: 12, alone: 2 };

const MISSING = /^(undefined|null|NaN|None|nan)$/;

/** A forced value, and the failing test that it is meant for. There is none when the command has no tests. */
interface Forcing {
  experiment: Experiment;
  test: TestResult | undefined;
}

/** Has the first suspects return the value that the failing tests expect, if they all expect the same. */
export function expectedValues({ suspects, reach }: Findings): Experiment[] {
  const [expected, ...others] = new Set(reach.failing.map(({ error }) => error?.expected));
  if (others.length > 0 || reach.failing.some(({ spawned }) => spawned)) return [];
  const isShared = (experiment: Experiment): boolean =>
    canWeave(experiment) && experiment.edits.every(({ anchor }) => anchor && reach.of(anchor.node).failing.length > 0);
  return suspects
    .slice(0, SUSPECTS_FORCED)
    .flatMap((suspect) => asExpected(suspect, resultsOn(suspect).slice(0, 1), expected))
    .filter(isShared);
}

const asExpected = (suspect: SuspectLine, nodes: SuspectLine["nodes"], expected: string | undefined): Experiment[] =>
  nodes.flatMap((node) =>
    expected === undefined || node.text === expected
      ? []
      : (forcedValue(suspect, node, expected, "the value that is expected") ?? []),
  );

/** Tries the values that a passing test has at the suspects, and the expected ones, except for claims that are `known`. */
export async function forceValues(seen: readonly Seen[], known: ReadonlySet<string>, lab: Lab): Promise<Hypothesis[]> {
  const { findings, run } = lab;
  const forcings = seen
    .flatMap((one) => forcingsAt(one, findings))
    .filter(({ experiment }) => !known.has(experiment.claim))
    .slice(0, MOST.together);
  const shared = forcings.filter(
    ({ experiment, test }) => test && !test.spawned && !run.needsWholeRuns && canWeave(experiment),
  );
  const effects = await tryTogether(shared, lab);
  for (const forcing of forcings.filter((one) => !effects.has(one)).slice(0, effects.size > 0 ? 0 : MOST.alone)) {
    const { experiment, test } = forcing;
    const build = new Map([[experiment.source.path, withSteps(experiment.source, patchedText(experiment))]]);
    const effect = await lab.try({ probe: experiment.probe, build, test });
    if (effect) effects.set(forcing, effect);
  }
  return Array.from(effects, ([{ experiment, test }, effect]) => {
    const claim = claimOf(experiment, findings, test && `"${test.name}" passes`);
    return judged(claim, effect, experiment.suspicion);
  });
}

/** A value that is missing in the failing test is the likeliest to be the wrong one. */
function forcingsAt({ line, failing: test, passing, values }: Seen, { covered }: Findings): Forcing[] {
  const borrowed = values
    .toSorted((a, b) => Number(MISSING.test(b.failing ?? "")) - Number(MISSING.test(a.failing ?? "")))
    .flatMap(({ node, failing: wrong, passing: right }) =>
      passing && wrong !== null && right !== null && wrong !== right
        ? (forcedValue(line, node, right, `as in "${passing.name}", and not ${wrong}`) ?? [])
        : [],
    );
  const { actual, expected } = test?.error ?? covered?.errors[0] ?? {};
  const rejected = values.flatMap(({ node, failing }) => (failing === actual ? node : []));
  return [...asExpected(line, rejected, expected), ...borrowed].map((experiment) => ({ experiment, test }));
}

/** Those that the run did not get to are left out. */
async function tryTogether(forcings: readonly Forcing[], lab: Lab): Promise<Map<Forcing, Effect>> {
  const { reach, entry } = lab.findings;
  if (forcings.length === 0 || !lab.hasTime) return new Map();
  const experiments = forcings.map(({ experiment }) => experiment);
  const { build, picks } = weave(experiments, reach.places);
  const trials = forcings.map(({ experiment, test }) => ({
    picks: picks.get(experiment) ?? [],
    tests: test && picks.has(experiment) ? [test.id] : [],
  }));
  const { outcomes } = await lab.run.withSandbox(new Map([...reach.build, ...build]), (sandbox) =>
    runTrials(sandbox, entry, trials, { ...lab.limits, baseline: reach.failing, bail: false }),
  );
  return new Map(
    forcings.flatMap((forcing, index) => {
      const { passed = [], failed = [] } = outcomes[index] ?? {};
      return passed.length + failed.length > 0 ? [[forcing, { mends: passed.length, breaks: false }] as const] : [];
    }),
  );
}

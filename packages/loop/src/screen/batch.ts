import { priorOf, sideEffectsOf, weave, type Candidate, type Weave } from "@dbg/repair";
import type { TestResult, TrialOutcome, TrialRun } from "@dbg/runner";
import type { Evidence } from "../localise/localise.js";
import { inParallel, type Job } from "../session/job.js";
import { idsOf } from "../session/observe.js";
import { isWorthRepeating, reachOf } from "./queue.js";
import { noEffect, type Screened } from "./screened.js";
import { withTrials, type TryTrials } from "./trials.js";

/** With more failing tests than this, a candidate is dropped at the first that it does not mend. */
const MOST_TESTS_COUNTED = 4;

/** Halving a batch that does not build finds one bad candidate among thousands too slowly to go on for long. */
const MOST_SPLITS = 3;

export interface Limits {
  /** The moment of the run's clock after which no further candidate is started. */
  until: number;
  /** The moment by which those that mend something must have met their other tests. */
  finishBy: number;
  /** Multiplies the step limit. */
  slack?: number;
  /** Gives each candidate every failing test that reaches it, even after it has failed one. */
  thorough?: boolean;
}

export interface BatchResult {
  screened: Screened[];
  /** Those that must have a run of their own. */
  alone: Candidate[];
  /** Tests that cannot be repeated inside one run, and why. */
  unrepeatable: Map<string, string>;
}

/** Tries many candidates inside one test run: each on its cheapest failing test, then the survivors on the rest. */
export async function screenBatch(
  batch: readonly Candidate[],
  evidence: Evidence,
  limits: Limits,
  job: Job,
  splits = 0,
): Promise<BatchResult> {
  const isLate = job.budget.elapsedMs >= limits.until;
  if (isLate || batch.length === 0) return { screened: [], alone: [], unrepeatable: new Map() };
  const { build, picks, blamedBy } = weave(batch, evidence.reach.places);
  const result = await withTrials(build, evidence, job, (tryTrials) => tryWoven(picks, tryTrials, evidence, limits));
  if (typeof result !== "string")
    return { ...result, alone: [...result.alone, ...batch.filter((candidate) => !picks.has(candidate))] };
  if (splits === MOST_SPLITS || batch.length === 1) return { screened: [], alone: [...batch], unrepeatable: new Map() };

  // The build does not load. Those that its error points to get runs of their own; if it points to none, halve.
  const blamed = blamedBy(result);
  const others = batch.filter((candidate) => !blamed.includes(candidate));
  const parts = blamed.length > 0 ? [others] : [batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1)];
  const all = await inParallel(parts, 1, (part) => screenBatch(part, evidence, limits, job, splits + 1));
  return {
    screened: all.flatMap(({ screened }) => screened),
    alone: [...blamed, ...all.flatMap(({ alone }) => alone)],
    unrepeatable: new Map(all.flatMap(({ unrepeatable }) => [...unrepeatable])),
  };
}

/** A text is the output of a build that does not load. */
async function tryWoven(
  picks: Weave["picks"],
  tryTrials: TryTrials,
  evidence: Evidence,
  limits: Limits,
): Promise<BatchResult | string> {
  const { reach } = evidence;
  const tryOn = (
    candidates: readonly Candidate[],
    testsOf: (candidate: Candidate) => readonly TestResult[],
    { until, bail }: { until: number; bail: boolean },
  ): Promise<TrialRun> => {
    const trials = candidates.map((candidate) => ({
      picks: picks.get(candidate) ?? [],
      tests: idsOf(testsOf(candidate).filter(isWorthRepeating)),
    }));
    return tryTrials(trials, { until, bail, slack: limits.slack, baseline: [...reach.failing, ...reach.passing] });
  };
  const failingOf = (candidate: Candidate): TestResult[] =>
    reachOf(candidate, evidence)
      .failing.filter(isWorthRepeating)
      .sort((a, b) => a.steps - b.steps);
  // Two tests need no second start of the runner: a candidate that fails the first is dropped there.
  const firstCount = limits.thorough ? MOST_TESTS_COUNTED : reach.failing.length === 2 ? 2 : 1;

  const woven = [...picks.keys()].sort((a, b) => priorOf(b) - priorOf(a));
  const first = await tryOn(woven, (candidate) => failingOf(candidate).slice(0, firstCount), {
    until: limits.until,
    bail: !limits.thorough,
  });
  if (first.brokenBuild !== null) return first.brokenBuild;

  // Those that time did not suffice for stay in the queue whole.
  const goOn = new Set(
    woven.filter((candidate, index) => {
      const { passed = [], unseen = [] } = first.outcomes[index] ?? {};
      return passed.length + unseen.length > 0 || first.unrepeatable.has(failingOf(candidate)[0]?.id ?? "");
    }),
  );
  const rest = await tryOn(woven, (candidate) => (goOn.has(candidate) ? failingOf(candidate).slice(firstCount) : []), {
    until: limits.finishBy,
    bail: reach.failing.length > MOST_TESTS_COUNTED,
  });
  const outcomes = first.outcomes.map((outcome, index) => joined(outcome, rest.outcomes[index]));
  const unrepeatable = new Map([...first.unrepeatable, ...rest.unrepeatable]);
  const sorted = classifyOutcomes(woven, outcomes, evidence, unrepeatable);

  const survivors = sorted.mending.map(({ candidate }) => candidate);
  const onPassing = await tryOn(survivors, (candidate) => reachOf(candidate, evidence).passing, {
    until: limits.finishBy,
    bail: true,
  });
  const mending = sorted.mending.map((screened, index) =>
    withEffects(screened, [outcomes[woven.indexOf(screened.candidate)], onPassing.outcomes[index]], evidence),
  );
  return { screened: [...sorted.noEffect, ...mending], alone: sorted.alone, unrepeatable };
}

function joined(one: TrialOutcome, other: TrialOutcome | undefined): TrialOutcome {
  if (!other) return one;
  return {
    passed: [...one.passed, ...other.passed],
    failed: [...one.failed, ...other.failed],
    unseen: [...(one.unseen ?? []), ...(other.unseen ?? [])],
    headway: (one.headway ?? 0) + (other.headway ?? 0),
    fails: one.fails,
    outOfSteps: one.outOfSteps ?? other.outOfSteps,
    hits: new Map([...one.hits, ...other.hits]),
  };
}

/** A candidate that time did not suffice for is in none of the lists, and so stays in the queue. */
function classifyOutcomes(
  candidates: readonly Candidate[],
  outcomes: readonly TrialOutcome[],
  evidence: Evidence,
  unrepeatable: ReadonlyMap<string, string>,
): { mending: Screened[]; noEffect: Screened[]; alone: Candidate[] } {
  const sorted = { mending: [] as Screened[], noEffect: [] as Screened[], alone: [] as Candidate[] };
  for (const [index, candidate] of candidates.entries()) {
    const { passed = [], failed = [], unseen = [], headway, outOfSteps, fails } = outcomes[index] ?? {};
    const untried = reachOf(candidate, evidence).failing.filter(({ id }) => !passed.includes(id));
    const needsOwnRun = (test: TestResult): boolean =>
      !isWorthRepeating(test) || unrepeatable.has(test.id) || unseen.includes(test.id);
    if (failed.length > 0 && passed.length === 0)
      sorted.noEffect.push({ ...noEffect(candidate), headway, outOfSteps, fails });
    else if (failed.length > 0 || untried.length === 0) {
      const mends = passed.length / evidence.reach.failing.length;
      sorted.mending.push({ ...noEffect(candidate), outOfSteps, mended: passed, mends });
    } else if (untried.every(needsOwnRun)) sorted.alone.push(candidate);
  }
  return sorted;
}

function withEffects(screened: Screened, outcomes: (TrialOutcome | undefined)[], { reach }: Evidence): Screened {
  if (outcomes[1]?.failed.length) return { ...screened, breaks: true };
  const hits = new Map(outcomes.flatMap((outcome) => [...(outcome?.hits ?? [])]));
  return { ...screened, ...sideEffectsOf(screened.candidate, hits, reach) };
}

import { weave, withSteps, type Build, type Candidate } from "@dbg/repair";
import { runTrials, type Sandbox, type TestResult, type TrialOutcome } from "@dbg/runner";
import type { Findings } from "../retrieve.js";
import type { Run } from "../run.js";
import { reachOf } from "./lanes.js";
import { driftBetween, useless, type Screened } from "./screened.js";

/** With more failing tests than this, a candidate is dropped at the first that it does not mend. */
const MOST_TESTS_COUNTED = 4;

/** Halving a batch that does not build finds one bad candidate among thousands too slowly to go on for long. */
const MOST_HALVINGS = 3;

export interface Together {
  screened: Screened[];
  /** Those that must have a run of their own. */
  alone: Candidate[];
  /** Tests that cannot be repeated inside one run, and why. */
  unrepeatable: Map<string, string>;
}

/** Tries many candidates inside one test run: on the failing tests, then the survivors on the passing ones. */
export async function screenTogether(
  batch: readonly Candidate[],
  findings: Findings,
  timeoutMs: number,
  run: Run,
  halvings = 0,
): Promise<Together> {
  const { build, picks } = weave(batch);
  const woven = batch.filter((candidate) => picks.has(candidate));
  const unrepeatable = new Map<string, string>();

  const tryOn = async (
    sandbox: Sandbox,
    candidates: Candidate[],
    group: "failing" | "passing",
  ): Promise<TrialOutcome[] | null> => {
    const trials = candidates.map((candidate) => ({
      picks: picks.get(candidate) ?? [],
      tests: reachOf(candidate, findings)
        [group].filter(({ spawned }) => !spawned)
        .map(({ id }) => id),
    }));
    if (trials.every(({ tests }) => tests.length === 0))
      return trials.map(() => ({ passed: [], failed: [], steps: 0 }));
    const bail = group === "passing" || findings.reach.failing.length > MOST_TESTS_COUNTED;
    const result = await runTrials(sandbox, findings.entry, trials, {
      ...run.limits(timeoutMs),
      baseline: findings.reach[group],
      bail,
    });
    if (group === "failing") for (const [id, reason] of result.unrepeatable) unrepeatable.set(id, reason);
    return result.brokenBuild === null ? result.outcomes : null;
  };

  const result = await run.withSandbox(new Map([...countingSteps(findings), ...build]), async (sandbox) => {
    const onFailing = await tryOn(sandbox, woven, "failing");
    if (!onFailing) return null;
    const sorted = sortOut(woven, onFailing, findings, unrepeatable);
    const onPassing = await tryOn(
      sandbox,
      sorted.mending.map(({ candidate }) => candidate),
      "passing",
    );
    const mending = sorted.mending.map((screened, index) =>
      withEffects(screened, onPassing?.[index], findings.reach.passing),
    );
    return { screened: [...sorted.useless, ...mending], alone: sorted.alone, unrepeatable };
  });

  if (result)
    return {
      ...result,
      screened: [...result.screened, ...batch.filter((candidate) => !picks.has(candidate)).map(useless)],
    };
  if (halvings === MOST_HALVINGS || batch.length === 1) return { screened: [], alone: [...batch], unrepeatable };
  const half = batch.length >> 1;
  const low = await screenTogether(batch.slice(0, half), findings, timeoutMs, run, halvings + 1);
  const high = await screenTogether(batch.slice(half), findings, timeoutMs, run, halvings + 1);
  return {
    screened: [...low.screened, ...high.screened],
    alone: [...low.alone, ...high.alone],
    unrepeatable: new Map([...low.unrepeatable, ...high.unrepeatable]),
  };
}

const builds = new WeakMap<Findings, Build>();

/** All code that the tests run, counting its steps: an edit may make a loop endless that lies in another file. */
export function countingSteps(findings: Findings): Build {
  const build =
    builds.get(findings) ??
    new Map(findings.reach.sources.map((source) => [source.path, withSteps(source, source.text)]));
  builds.set(findings, build);
  return build;
}

/** A candidate that time did not suffice for is in none of the lists, and so stays in the queue. */
function sortOut(
  candidates: readonly Candidate[],
  outcomes: readonly TrialOutcome[],
  findings: Findings,
  unrepeatable: ReadonlyMap<string, string>,
): { mending: Screened[]; useless: Screened[]; alone: Candidate[] } {
  const sorted = { mending: [] as Screened[], useless: [] as Screened[], alone: [] as Candidate[] };
  for (const [index, candidate] of candidates.entries()) {
    const { passed = [], failed = [], unseen = [] } = outcomes[index] ?? {};
    const untried = reachOf(candidate, findings).failing.filter(({ id }) => !passed.includes(id));
    if (failed.length > 0 && passed.length === 0) sorted.useless.push(useless(candidate));
    else if (failed.length > 0 || untried.length === 0) {
      sorted.mending.push({ ...useless(candidate), mends: passed.length / findings.reach.failing.length });
    } else if (untried.every(({ id, spawned }) => spawned || unrepeatable.has(id) || unseen.includes(id)))
      sorted.alone.push(candidate);
  }
  return sorted;
}

function withEffects(screened: Screened, outcome: TrialOutcome | undefined, passing: readonly TestResult[]): Screened {
  if (!outcome) return screened;
  const ran = new Set(outcome.passed);
  const before = passing.reduce((sum, { id, steps }) => sum + (ran.has(id) ? steps : 0), 0);
  return { ...screened, breaks: outcome.failed.length > 0, drift: driftBetween(before, outcome.steps) };
}

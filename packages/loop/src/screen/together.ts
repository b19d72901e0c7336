import { promise, sideEffectsOf, weave, type Candidate, type Weave } from "@dbg/repair";
import { runTrials, type Sandbox, type TrialOutcome, type TrialRun } from "@dbg/runner";
import type { Findings } from "../retrieve.js";
import type { Run } from "../run.js";
import { reachOf } from "./lanes.js";
import { useless, type Screened } from "./screened.js";

/** With more failing tests than this, a candidate is dropped at the first that it does not mend. */
const MOST_TESTS_COUNTED = 4;

/** Halving a batch that does not build finds one bad candidate among thousands too slowly to go on for long. */
const MOST_HALVINGS = 3;

export interface Limits {
  /** The moment of the run's clock by which the batch must be done. */
  until: number;
  /** Multiplies the step limit. */
  slack: number;
}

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
  limits: Limits,
  run: Run,
  halvings = 0,
): Promise<Together> {
  if (run.elapsedMs >= limits.until) return { screened: [], alone: [], unrepeatable: new Map() };
  const { build, picks } = weave(batch, findings.reach.places);
  const result = await run.withSandbox(new Map([...findings.reach.build, ...build]), (sandbox) =>
    tryWoven(picks, sandbox, findings, limits, run),
  );
  if (result) return { ...result, alone: [...result.alone, ...batch.filter((candidate) => !picks.has(candidate))] };
  if (halvings === MOST_HALVINGS || batch.length === 1)
    return { screened: [], alone: [...batch], unrepeatable: new Map() };

  const half = batch.length >> 1;
  const low = await screenTogether(batch.slice(0, half), findings, limits, run, halvings + 1);
  const high = await screenTogether(batch.slice(half), findings, limits, run, halvings + 1);
  return {
    screened: [...low.screened, ...high.screened],
    alone: [...low.alone, ...high.alone],
    unrepeatable: new Map([...low.unrepeatable, ...high.unrepeatable]),
  };
}

/** Null when the build does not load. */
async function tryWoven(
  picks: Weave["picks"],
  sandbox: Sandbox,
  findings: Findings,
  limits: Limits,
  run: Run,
): Promise<Together | null> {
  const tryOn = (group: "failing" | "passing", candidates: Candidate[], shareOfTime: number): Promise<TrialRun> => {
    const trials = candidates.map((candidate) => ({
      picks: picks.get(candidate) ?? [],
      tests: reachOf(candidate, findings)[group].flatMap(({ id, spawned }) => (spawned ? [] : id)),
    }));
    const bail = group === "passing" || findings.reach.failing.length > MOST_TESTS_COUNTED;
    const options = { ...run.limits(shareOfTime * (limits.until - run.elapsedMs)), slack: limits.slack };
    return runTrials(sandbox, findings.entry, trials, { ...options, baseline: findings.reach[group], bail });
  };

  const woven = [...picks.keys()].sort((a, b) => promise(b) - promise(a));
  const { outcomes, unrepeatable, brokenBuild } = await tryOn(
    "failing",
    woven,
    findings.reach.passing.length > 0 ? 0.65 : 1,
  );
  if (brokenBuild !== null) return null;
  const sorted = sortOut(woven, outcomes, findings, unrepeatable);

  const survivors = sorted.mending.map(({ candidate }) => candidate);
  const onPassing = await tryOn("passing", survivors, 1);
  const mending = sorted.mending.map((screened, index) =>
    withEffects(screened, [outcomes[woven.indexOf(screened.candidate)], onPassing.outcomes[index]], findings),
  );
  return { screened: [...sorted.useless, ...mending], alone: sorted.alone, unrepeatable };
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
    const { passed = [], failed = [], unseen = [], headway } = outcomes[index] ?? {};
    const untried = reachOf(candidate, findings).failing.filter(({ id }) => !passed.includes(id));
    if (failed.length > 0 && passed.length === 0) sorted.useless.push({ ...useless(candidate), headway });
    else if (failed.length > 0 || untried.length === 0) {
      sorted.mending.push({ ...useless(candidate), mends: passed.length / findings.reach.failing.length });
    } else if (untried.every(({ id, spawned }) => spawned || unrepeatable.has(id) || unseen.includes(id)))
      sorted.alone.push(candidate);
  }
  return sorted;
}

function withEffects(
  screened: Screened,
  outcomes: readonly (TrialOutcome | undefined)[],
  { reach }: Findings,
): Screened {
  if (outcomes[1]?.failed.length) return { ...screened, breaks: true };
  const hits = new Map(outcomes.flatMap((outcome) => [...(outcome?.hits ?? [])]));
  return { ...screened, ...sideEffectsOf(screened.candidate, hits, reach) };
}

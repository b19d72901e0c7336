import type { Places } from "@dbg/repair";
import type { TestEntry } from "@dbg/runner";
import { repeat, type Reproduction } from "./detect.js";
import { failed, observe, sameOutcome, type Observation } from "./observe.js";
import type { Run } from "./run.js";

/**
 * Where a run that hangs or eats memory is cut, so that its coverage can be read. The second is for a loop whose steps
 * are too slow to reach the first, such as one that builds an ever longer text.
 */
const STEPS_OF_ENDLESS_RUN = { most: 2_000_000, ofSlowLoop: 50_000 };

/** A run that passes by luck shows no failing test's coverage. */
const TRIES_WHEN_FLAKY = 40;

const OUT_OF_MEMORY = /heap out of memory|invalid (array|table) (length|size)|MemoryError/i;

export interface Coverage {
  /** The quickest way to run the tests that still shows the failure. */
  readonly entry: TestEntry;
  /** The run that the coverage is from. Null when instrumented code did not fail as the user's does. */
  readonly covered: Observation | null;
}

/**
 * Runs the instrumented code both through the test runner alone and through the user's command. The runner alone
 * is quicker, and gets past a linter that refuses the instrumented text, but it would miss a build step.
 */
export async function cover(places: Places, reproduction: Reproduction, run: Run): Promise<Coverage> {
  const { first } = reproduction;
  const whole: TestEntry = { command: run.command };
  const runner: TestEntry = { processes: first.processes };
  const until = run.elapsedMs + run.leftMs / 2;
  const through = (entry: TestEntry): Promise<Observation | null> =>
    coverThrough(entry, places, until, reproduction, run);
  if (first.processes.length === 0 || first.tests.length === 0) return { entry: whole, covered: await through(whole) };

  if (run.jobs === 1) {
    const covered = await through(runner);
    const runsSource = covered && [covered.outside, ...failed(covered)].some(({ hits }) => hits.size > 0);
    return runsSource ? { entry: runner, covered } : { entry: whole, covered: await through(whole) };
  }
  const [ofRunner, ofWhole = null] = await run.inParallel([runner, whole], through);
  const runnerSuffices = ofRunner && placesRun(ofRunner) >= (ofWhole ? placesRun(ofWhole) : 1);
  return runnerSuffices ? { entry: runner, covered: ofRunner } : { entry: whole, covered: ofWhole };
}

async function coverThrough(
  entry: TestEntry,
  places: Places,
  until: number,
  reproduction: Reproduction,
  run: Run,
): Promise<Observation | null> {
  const { first } = reproduction;
  const isEndless = first.limit !== null || OUT_OF_MEMORY.test(first.output);
  const once = (maxSteps?: number, patienceMs = 2 * reproduction.patienceMs): Promise<Observation> => {
    const options = {
      ...run.limitsOfUnchanged(Math.min(patienceMs, until - run.elapsedMs)),
      maxSteps,
    };
    return run.withSandbox(places.build(), (sandbox) => observe(sandbox, entry, options, run));
  };

  if (isEndless) {
    let cut = await once((run.maxSteps ??= STEPS_OF_ENDLESS_RUN.most), Math.max(3000, reproduction.patienceMs / 2));
    if (cut.limit !== null) cut = await once((run.maxSteps = STEPS_OF_ENDLESS_RUN.ofSlowLoop));
    return cut.passed ? null : cut;
  }
  let seen = await once();
  // A command that was too slow to be repeated meets its sandbox's own network here for the first time.
  const isRefused = (one: Observation): boolean => /ECONNREFUSED|Connection refused/.test(one.output);
  if (reproduction.runCount === 1 && !sameOutcome(seen, first) && isRefused(seen) && !isRefused(first)) {
    run.obstacle = "network";
    seen = await once();
  }
  if (seen.passed && "command" in entry) await repeat(reproduction, 3, run);
  const isLucky = (): boolean => reproduction.kind === "flaky" && !showsFailure(seen, first);
  for (let left = TRIES_WHEN_FLAKY; left > 0 && isLucky() && run.elapsedMs < until; left--) seen = await once();
  return showsFailure(seen, first) ? withoutDisturbed(seen, first) : null;
}

function showsFailure(seen: Observation, first: Observation): boolean {
  if (seen.passed) return false;
  const stillFailing = new Set(failed(seen).map(({ id }) => id));
  const failing = failed(first);
  return failing.length > 0 ? failing.some(({ id }) => stillFailing.has(id)) : seen.symptom.type === first.symptom.type;
}

/** A test that ends otherwise when instrumented, such as one that reads its own source, says nothing about the bug. */
function withoutDisturbed(seen: Observation, first: Observation): Observation {
  const statuses = new Map(first.tests.map(({ id, status }) => [id, status]));
  return { ...seen, tests: seen.tests.filter(({ id, status }) => statuses.get(id) === status) };
}

const placesRun = ({ tests, outside }: Observation): number =>
  new Set([outside, ...tests].flatMap(({ hits }) => [...hits.keys()])).size;

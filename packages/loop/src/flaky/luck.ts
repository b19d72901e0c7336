import type { Check } from "@dbg/proposal";
import { recheck, type Reproduction } from "../detect.js";
import { observe } from "../observe.js";
import type { Changes, Run } from "../run.js";
import { passesNeeded, rateOf, type Count } from "./statistics.js";

/** The unchanged command runs at least so often, and then on until it has failed enough for a rate to be known. */
const SAMPLE = { fewestRuns: 20, mostRuns: 100, enoughFailures: 5, share: 0.2 };

/** A patch that only makes a frequent failure rarer must not get by on a few passes. */
const FEWEST_PASSES = 20;

/** A failure that is only suspected of varying gets a few further runs, if they take little of the time left. */
const IN_DOUBT = { mostRuns: 6, share: 0.25 };

const UNCHANGED: Changes = new Map();

/** For a failure that comes only sometimes: whether a patch passes too often in a row for luck. No check otherwise. */
export async function ruleOutLuck(changes: Changes, reproduction: Reproduction, run: Run): Promise<Check[]> {
  const tried = ++reproduction.patchesTried;
  await recheck(reproduction, run);
  if (reproduction.kind !== "flaky") return asIfSteady(changes, tried, reproduction, run);

  const unchanged = await sampleOf(reproduction, run);
  const without = `without it, ${unchanged.failures} of ${unchanged.runs} failed`;
  if (unchanged.failures === 0) return verdict(false, `passes prove nothing: ${without}`);
  const needed = Math.max(FEWEST_PASSES, passesNeeded(unchanged, tried));
  run.emit({ type: "stage", stage: "validate", message: `Running the patch ${needed} times, to rule out luck` });
  const patched = await untilFailure(changes, needed, reproduction, run);
  if (patched.failures > 0) return verdict(false, `it passed by chance, and failed again within ${patched.runs} runs`);
  if (patched.runs < needed) {
    run.notes.add("The budget ended before a patch had passed often enough to rule out luck. Raise it with --budget.");
    return verdict(false, `it passed ${patched.runs} of the ${needed} runs that would rule out luck`);
  }

  // A failure that comes with the hour, or with the machine's load, may have gone away by itself meanwhile.
  const after = await untilFailure(UNCHANGED, needed, reproduction, run);
  if (after.failures === 0) return verdict(false, "afterwards, the command was not seen to fail without it either");
  const rest = Math.ceil(100 * rateOf(patched).interval.high);
  return verdict(true, `${needed} runs in a row pass, so it now fails under ${rest}% of the time; ${without}`);
}

/** How the unchanged command fares when it is run just as a patch is: neither load nor network may differ. */
export async function sampleOf(reproduction: Reproduction, run: Run): Promise<Count> {
  if (reproduction.sample) return reproduction.sample;
  run.emit({ type: "stage", stage: "reproduce", message: "Measuring how often the command fails" });
  const until = run.elapsedMs + SAMPLE.share * run.budgetMs;
  const isEnough = ({ runs, failures }: Count): boolean =>
    (runs >= SAMPLE.fewestRuns && failures >= SAMPLE.enoughFailures) || (runs > 0 && run.elapsedMs > until);
  return (reproduction.sample = await repeatedly(UNCHANGED, SAMPLE.mostRuns, isEnough, reproduction, run));
}

/** A command that has failed every time so far may still pass now and then, and among many patches one will. */
async function asIfSteady(changes: Changes, tried: number, reproduction: Reproduction, run: Run): Promise<Check[]> {
  const { runCount, failureCount, first, isDoubted } = reproduction;
  const needed = Math.min(IN_DOUBT.mostRuns, passesNeeded({ runs: runCount, failures: failureCount }, tried));
  if (isDoubted && needed * first.durationMs < IN_DOUBT.share * run.leftMs) {
    const { runs, failures } = await untilFailure(changes, needed, reproduction, run);
    if (failures > 0) return verdict(false, `it passed by chance, and failed again within ${runs} runs`);
  }
  reproduction.wasTakenForSteady = true;
  return [];
}

const untilFailure = (changes: Changes, most: number, reproduction: Reproduction, run: Run): Promise<Count> =>
  repeatedly(changes, most, ({ failures }) => failures > 0, reproduction, run);

async function repeatedly(
  changes: Changes,
  most: number,
  isEnough: (count: Count) => boolean,
  reproduction: Reproduction,
  run: Run,
): Promise<Count> {
  const count = { runs: 0, failures: 0 };
  await run.inParallel(Array.from({ length: most }), async () => {
    if (isEnough(count) || run.leftMs === 0) return;
    const seen = await run.withSandbox(changes, (sandbox) =>
      observe(sandbox, { command: run.command }, run.limits(reproduction.patienceMs), run),
    );
    if (seen.limit === "time" && run.leftMs === 0) return;
    count.runs++;
    count.failures += Number(!seen.passed);
    if (changes === UNCHANGED) reproduction.add(seen, { comparable: false });
  });
  return count;
}

const verdict = (passed: boolean, detail: string): Check[] => [{ name: "not_luck", passed, detail }];

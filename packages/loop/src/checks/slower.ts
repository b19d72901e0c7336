import type { Check } from "@dbg/proposal";
import type { TestEntry } from "@dbg/runner";
import type { Reproduction } from "../detect.js";
import { passing, watch, type Observation } from "../observe.js";
import { plural } from "../report/wording.js";
import type { Changes, Run } from "../run.js";
import { inTurn, timeText } from "./limits/limits.js";

/** Markedly slower is by this factor and by this much: less is within what a busy machine does. */
const MARKEDLY = { factor: 2, testsMs: 250, commandMs: 750 };

/** A patch is turned down only if it is slower in so many further pairs of runs, made one at a time. */
const ROUNDS = 2;

interface Cost {
  /** Of the tests that pass on both sides. */
  testsMs: number;
  /** With the loading of modules. */
  commandMs: number;
}

const isMarked = (before: Cost, after: Cost, key: keyof Cost): boolean =>
  after[key] > MARKEDLY.factor * before[key] + MARKEDLY[key];

/**
 * Whether the patch slows what worked before. A run that failed may have ended early, so only the tests that pass on
 * both sides are compared, or the whole of a command that passed. It gives no check where nothing looks slower.
 */
export async function notSlower(
  build: Changes,
  seen: Observation,
  reproduction: Reproduction,
  run: Run,
): Promise<Check[]> {
  const { first } = reproduction;
  const passesNow = new Set(passing(seen).map(({ id }) => id));
  const shared = new Set(passing(first).flatMap(({ id }) => (passesNow.has(id) ? id : [])));
  const isWhole = first.exitCode === 0;
  if (!isWhole && (shared.size === 0 || first.limit !== null)) return [];

  const canSelect = !isWhole && first.processes.length > 0 && !run.needsWholeRuns;
  // A file of tests that did not load before takes no time until it does.
  const loadsAlike = isWhole || (canSelect && first.errors.length === 0 && first.tests.length === seen.tests.length);
  const costOf = ({ tests, durationMs }: Observation): Cost => ({
    testsMs: tests.reduce((sum, test) => sum + (shared.has(test.id) ? test.durationMs : 0), 0),
    commandMs: loadsAlike ? durationMs : 0,
  });
  const slowerBy = (before: Cost, after: Cost): keyof Cost | undefined =>
    (["testsMs", "commandMs"] as const).find((key) => isMarked(before, after, key));
  if (!slowerBy(costOf(first), costOf(seen))) return [];

  const entry: TestEntry = canSelect ? { processes: first.processes } : { command: run.command };
  const timed = (changes: Changes): Promise<Observation> => {
    const only = canSelect ? [...shared] : undefined;
    const once = (): Promise<Observation> =>
      run.withFreshSandbox(changes, (sandbox) =>
        watch(sandbox, entry, { ...run.limits(reproduction.patienceMs), only }, run),
      );
    return inTurn(run, once);
  };
  let detail = "";
  for (let round = 0; round < ROUNDS; round++) {
    const pair = run.leftMs > first.durationMs + seen.durationMs ? [await timed(new Map()), await timed(build)] : [];
    const [before, after] = pair.map(costOf);
    if (!before || !after || run.leftMs === 0) {
      run.notes.add("The command looked slower with the patch, but the budget had no room to measure that again.");
      return [];
    }
    const key = slowerBy(before, after);
    const ranAlike = pair.every((one) => passing(one).filter(({ id }) => shared.has(id)).length === shared.size);
    if (!key || !ranAlike) return [];
    const subject =
      isWhole && key === "commandMs" ? "the command" : `the ${plural(shared.size, "test")} that passed before`;
    detail = `it slows ${subject} from ${timeText(before[key])} to ${timeText(after[key])}`;
  }
  return [{ name: "not_slower", passed: false, detail }];
}

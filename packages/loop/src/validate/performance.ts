import type { TestResult } from "@dbg/runner";
import { totalMs } from "../failure/failure.js";
import { hasLimits, isOverLimit, measureLimits, steady } from "../failure/limits.js";
import { inParallel } from "../session/job.js";
import { idsOf, passedIds, passing, type Observation } from "../session/observe.js";
import { UNCHANGED } from "../session/types.js";
import { plural, timeText } from "../wording.js";
import { allPass, checkedRun, type Check, type CheckResult } from "./validate.js";

/** Markedly slower is by this factor and by this much: less is within what a busy machine does. */
const MARKEDLY = { factor: 2, testsMs: 250, commandMs: 750 };

/** A patch is turned down only if it is slower in so many further pairs of runs, made one at a time. */
const ROUNDS = 2;

/** Those runs hold the tests that slowed the most. */
const MOST_TESTS = 10;

/** Doing nothing meets any limit, so where no test speaks for a command, it must also print what it printed. */
export const withinLimits: Check = async (change, job, earlier) => {
  if (!hasLimits(job)) return [];
  const { before, patch, policy } = change;
  const mustPrint = isOverLimit(before.symptom) && before.tests.length === 0;
  const printed = mustPrint ? sameOutput(steady(before.output), steady((await change.after()).output)) : [];
  if (!allPass(printed)) return printed;
  if (mustPrint && printed.length === 0 && !earlier.some(({ name }) => name === "project_tests"))
    job.notes.push({ code: "work_unchecked" });
  const measured = await measureLimits(patch, { ...policy, isOutsideBudget: true }, job);
  if (!measured) throw job.budget.exhausted("the limits were measured");
  return [...printed, ...measured.checks];
};

function sameOutput(before: string, after: string): CheckResult[] {
  if (before === "") return [];
  const were = before.split("\n");
  const are = after.split("\n");
  const line = (were.length > are.length ? were : are).findIndex((_, index) => were[index] !== are[index]);
  const shown = (text?: string): string => (text === undefined ? "nothing" : JSON.stringify(text));
  const detail =
    line < 0 ? "it prints the same as before" : `it prints ${shown(are[line])} where it printed ${shown(were[line])}`;
  return [{ name: "same_output", passed: line < 0, detail }];
}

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
export const notSlower: Check = async (change, job) => {
  const { before, patch, policy } = change;
  const after = await change.after();
  const were = new Map(passing(before).map(({ id, durationMs }) => [id, durationMs]));
  const slowdownOf = ({ id, durationMs }: TestResult): number => durationMs - (were.get(id) ?? 0);
  const shared = passing(after)
    .filter(({ id }) => were.has(id))
    .sort((a, b) => slowdownOf(b) - slowdownOf(a));
  const isWhole = shared.length === 0;
  if (!after.passed || before.limit !== null || (isWhole && before.exitCode !== 0)) return [];

  // A file of tests that did not load before takes no time until it does.
  const loadsAlike = before.errors.length === 0 && before.tests.length === after.tests.length;
  const slowerBy = (pair: readonly Observation[], ids: readonly string[]): [keyof Cost, number, number] | undefined => {
    const counted = new Set(ids);
    const [old, now] = pair.map((seen) => ({
      testsMs: totalMs(passing(seen).filter(({ id }) => counted.has(id))),
      commandMs: loadsAlike ? seen.durationMs : 0,
    }));
    const key = old && now && (["testsMs", "commandMs"] as const).find((one) => isMarked(old, now, one));
    return key && [key, old[key], now[key]];
  };
  if (!slowerBy([before, after], idsOf(shared))) return [];

  const tests = idsOf(shared.slice(0, MOST_TESTS));
  let detail = "";
  for (let round = 0; round < ROUNDS; round++) {
    const pair = await inParallel([UNCHANGED, patch], 1, (state) =>
      checkedRun(state, isWhole ? "whole" : { tests }, policy, job),
    );
    const slower = pair.every((seen) => tests.every((id) => passedIds(seen).has(id))) && slowerBy(pair, tests);
    if (!slower) return [];
    const subject = isWhole ? "the command" : `${plural(tests.length, "test")} that passed before`;
    detail = `it slows ${subject} from ${timeText(slower[1])} to ${timeText(slower[2])}`;
  }
  return [{ name: "not_slower", passed: false, detail }];
};

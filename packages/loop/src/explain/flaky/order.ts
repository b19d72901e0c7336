import type { TestResult } from "@dbg/runner";
import { failed, idsOf } from "../../session/observe.js";
import type { Comparison } from "./comparison.js";
import type { Setting } from "./runs.js";
import type { FlakyCause } from "./types.js";

const AS_BEFORE: Setting = { label: "" };

/** The tests that run, in the order of the fullest run. */
export const testsOf = ({ baseline }: Comparison): TestResult[] =>
  baseline
    .map(({ tests }) => tests.filter(({ status }) => status !== "skipped"))
    .reduce((most, tests) => (tests.length > most.length ? tests : most), []);

/**
 * Whether a test's result hangs on the tests before it, and on which. `base` is a setting under which it is known to
 * fail, for a test that pollutes only now and then.
 */
export async function orderCause(comparison: Comparison, base: Setting = AS_BEFORE): Promise<FlakyCause | null> {
  const { test } = comparison;
  const all = testsOf(comparison);
  if (all.length < 2) return null;
  if (!test) {
    // Of any two tests, each runs first either as it is or in reverse.
    const order = all.map(({ id }) => id).reverse();
    const seen = await comparison.runUnder({ label: "in reverse order", conditions: { order } }, 0);
    const [victim] = seen ? failed(seen) : [];
    return victim ? orderCause(comparison.about(victim)) : null;
  }

  const after = (before: readonly TestResult[]): Setting => {
    const order = [...before, test].map(({ id }) => id);
    const which = before.length === 1 ? `"${before[0]?.name ?? ""}"` : `${before.length} other tests`;
    const label = `${before.length === 0 ? "alone" : `after ${which}`} ${base.label}`.trim();
    return { ...base, label, only: order, conditions: { ...base.conditions, order } };
  };
  const failsAlone = await comparison.failsUnder(after([]));
  if (failsAlone === null) return null;
  const differs = async (before: readonly TestResult[]): Promise<boolean> =>
    (await comparison.failsUnder(after(before))) === !failsAlone;
  const compare = (before: readonly TestResult[]): ReturnType<Comparison["compare"]> =>
    failsAlone ? comparison.compare(after([]), after(before)) : comparison.compare(after(before), after([]));

  // A later test may undo what an earlier one did, so all of them in one order are not enough.
  const others = all.filter(({ id }) => id !== test.id);
  const earlier = all.slice(0, Math.max(0, idsOf(all).indexOf(test.id)));
  for (const before of [earlier, others, others.toReversed()]) {
    if (before.length === 0 || !(await differs(before))) continue;
    const ofAll = await compare(before);
    if (!ofAll) return null;

    const culprit = await soleCulprit(before, differs);
    const ofPair = culprit && (await compare([culprit]));
    const cause = { factor: "order", test: test.name } as const;
    if (!culprit || !ofPair) {
      const effect = failsAlone ? "fails unless other tests run" : "fails when other tests run";
      return { ...cause, claim: `"${test.name}" ${effect} before it, and no single one was shown to be why`, ...ofAll };
    }
    const { name, file } = culprit;
    return failsAlone
      ? { ...cause, claim: `"${test.name}" needs what "${name}" leaves behind`, needs: { name, file }, ...ofPair }
      : { ...cause, claim: `"${name}" pollutes "${test.name}"`, polluter: { name, file }, ...ofPair };
  }
  return null;
}

/** Halves the tests that together have an effect, down to one that has it by itself. */
async function soleCulprit(
  tests: readonly TestResult[],
  hasEffect: (some: readonly TestResult[]) => Promise<boolean>,
): Promise<TestResult | undefined> {
  if (tests.length === 1) return tests[0];
  for (const half of [tests.slice(tests.length >> 1), tests.slice(0, tests.length >> 1)])
    if (await hasEffect(half)) return soleCulprit(half, hasEffect);
  return undefined;
}

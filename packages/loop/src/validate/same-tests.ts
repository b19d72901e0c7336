import type { Audit } from "@dbg/repair";
import { steadyPartOf, type Observation } from "../session/observe.js";
import { quotedNames } from "../wording.js";
import { compareTests } from "./command.js";
import type { Check, CheckResult } from "./validate.js";
import type { Submission } from "./verification.js";

const MOST_NAMES = 3;

/** Every test that ran before is seen to pass. */
export const keepsTests: Check<Submission> = async (change) => {
  const { findings, editedSettings, titles } = change.read;
  const touchesTests = [findings.tests_kept, findings.settings_kept, editedSettings].some((found) => found.length > 0);
  return sameTests(change.before, await change.after(), { mayGo: change.mayChangeTests && touchesTests, titles });
};

/** With `mayGo`, one that no longer runs is let off. */
export function sameTests(
  before: Observation,
  after: Observation,
  { mayGo, titles }: { mayGo: boolean; titles: Audit["titles"] },
): CheckResult[] {
  const ids = new Set(before.tests.map(({ id }) => id));
  const newTests = after.tests.filter(({ id }) => !ids.has(id));
  const now = new Map(after.tests.map((test) => [test.id, test]));
  const ownName = (name: string): string => steadyPartOf(name.split(" > ").at(-1) ?? "");
  const namesFor = (name: string): string[] => [name, ...titles.map(([from, to]) => name.replace(from, () => to))];
  const tests = before.tests.flatMap((test) => {
    // A test that moved to another file or group, or has a new title, is the same test.
    const names = namesFor(ownName(test.name));
    const index = now.has(test.id) ? -1 : newTests.findIndex(({ name }) => names.includes(ownName(name)));
    const successor = index >= 0 ? newTests.splice(index, 1)[0] : now.get(test.id);
    const isGone = !successor || successor.status === "skipped";
    return mayGo && isGone ? [] : [{ ...test, id: successor?.id ?? test.id }];
  });

  return compareTests({ ...before, tests }, after).checks.map((check) => {
    const was = check.name === "failing_tests" ? "failed" : "passed";
    const lost = tests.filter(({ id, status }) => status === was && now.get(id)?.status !== "passed");
    const outcomes = lost
      .slice(0, MOST_NAMES)
      .map(({ id, name }) => `"${name}" ${now.get(id)?.status === "failed" ? "fails" : "no longer runs"}`);
    const mended = tests.filter(({ status }) => status === "failed" && was === status);
    const more = (check.passed ? mended : lost).length - MOST_NAMES;
    if (!check.passed)
      return { ...check, detail: `${check.detail}: ${outcomes.join(", ")}${more > 0 ? `, and ${more} more` : ""}` };
    const names = `: ${quotedNames(mended, MOST_NAMES)}${more > 0 ? ", …" : ""}`;
    return mended.length > 0 ? { ...check, detail: check.detail + names } : check;
  });
}

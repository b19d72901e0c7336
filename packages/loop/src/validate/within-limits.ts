import { hasLimits, isOverLimit, measureLimits, steady } from "../failure/limits.js";
import { allPass, type Check, type CheckResult } from "./validate.js";

/** Doing nothing meets any limit, so where no test speaks for a command, it must also print what it printed. */
export const withinLimits: Check = async (change, job, earlier) => {
  if (!hasLimits(job)) return [];
  const { before, patch, policy } = change;
  const mustPrint = isOverLimit(before.symptom) && before.tests.length === 0;
  const printed = mustPrint ? sameOutput(steady(before.output), steady((await change.after()).output)) : [];
  if (!allPass(printed)) return printed;
  if (mustPrint && printed.length === 0 && !earlier.some(({ name }) => name === "project_tests"))
    job.notes.push({ code: "work_unchecked" });
  const measured = await measureLimits(patch, { ...policy, isOnTop: true }, job);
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

import { filesOf, idsOf, passedIds } from "../session/observe.js";
import { reasonOf } from "./passes-after.js";
import { sameTests } from "./same-tests.js";
import { checkedRun, type Check } from "./validate.js";
import type { Submission } from "./verification.js";

/** The tests and settings as they were pass on the new source. Whatever was done to them, it is then not why. */
export const originalTests: Check<Submission> = async (change, job) => {
  const { before, read, patch, policy } = change;
  const judges = read.files.filter(({ file }) => read.originals.has(file));
  if (judges.length === 0 || !(await change.after()).passed) return [];
  // The command may name a test that only the change brings, or the project may have had none.
  const tests = judges.filter(({ role }) => role === "test");
  const bringsTheTests = tests.length > 0 && judges.every(({ before: old }) => !old);
  const namesOne = tests.some(({ file }) => before.output.includes(file.replace(/.*\//, "")));
  const hadNone = before.tests.length === 0 && /no tests?\b|Ran 0 tests|not find|not found/i.test(before.output);
  if (bringsTheTests && (namesOne || hadNone) && before.tests.length === 0) return [];

  const name = "original_tests";
  const state = new Map([...patch, ...read.originals]);
  // A new file of tests, a helper or a setting may bear on any test, and on the failing ones above all.
  const own = before.tests.filter(
    ({ file, status }) => status === "failed" || (status === "passed" && read.originals.has(file ?? "")),
  );
  const holdsTests = filesOf([...before.tests, ...(await change.after()).tests]);
  const isOfTests = own.length > 0 && judges.every(({ file }) => holdsTests.includes(file));
  const passedNow = isOfTests ? passedIds(await checkedRun(state, { tests: idsOf(own) }, policy, job)) : null;
  if (passedNow && own.every(({ id }) => passedNow.has(id)))
    return [{ name, passed: true, detail: "the original tests pass on the new source" }];

  const seen = await checkedRun(state, "whole", policy, job);
  const lost = sameTests(before, seen, { mayGo: false, titles: [] }).find(({ passed }) => !passed);
  const isMissed = bringsTheTests && tests.some(({ file }) => seen.symptom.message.includes(file));
  const passed = !lost && (seen.passed || isMissed);
  const why = seen.passed ? lost?.detail : reasonOf(seen);
  const detail = `the original tests and settings ${passed ? "pass on the new source" : `fail on the new source: ${why}`}`;
  return [{ name, passed, detail }];
};

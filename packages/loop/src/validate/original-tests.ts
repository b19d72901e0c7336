import { declarationOf } from "@dbg/repair";
import type { TestResult } from "@dbg/runner";
import { partition } from "es-toolkit";
import { codebaseOf } from "../failure/failure.js";
import type { Job } from "../session/job.js";
import { failed, filesOf, idsOf, passedIds, passing, type Observation } from "../session/observe.js";
import { plural, quotedNames } from "../wording.js";
import { withoutOld } from "./command.js";
import { reasonOf } from "./passes-after.js";
import { shortened } from "./reading.js";
import { sameTests } from "./same-tests.js";
import { checkedRun, type Check, type CheckResult } from "./validate.js";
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
  const some = isOfTests ? await checkedRun(state, { tests: idsOf(own) }, policy, job) : null;
  const passedNow = passedIds(some ?? { tests: [] });
  if (some && own.every(({ id }) => passedNow.has(id)))
    return [{ name, passed: true, detail: "the original tests pass on the new source" }];
  const updated = some && (await updatedExpectations(change, own, some, job));
  if (updated) return [updated];

  const seen = withoutOld(await checkedRun(state, "whole", policy, job), idsOf(before.oldFailures ?? []));
  const ran = before.tests.filter(({ status }) => status !== "skipped");
  const updatedAnywhere = await updatedExpectations(change, ran, seen, job);
  if (updatedAnywhere) return [updatedAnywhere];
  const lost = sameTests(before, seen, { mayGo: false, titles: [] }).find(({ passed }) => !passed);
  const isMissed = bringsTheTests && tests.some(({ file }) => seen.symptom.message.includes(file));
  const passed = !lost && (seen.passed || isMissed);
  const why = seen.passed ? lost?.detail : reasonOf(seen);
  const detail = `the original tests and settings ${passed ? "pass on the new source" : `fail on the new source: ${why}`}`;
  return [{ name, passed, detail }];
};

/**
 * A change of behaviour that comes with its tests: the only `originals` that fail on the new source passed before, and
 * the tests in their place expect what the old source does not give, or what they name is gone from it. Null for any other change.
 */
async function updatedExpectations(
  change: Submission,
  originals: readonly TestResult[],
  seen: Observation,
  job: Job,
): Promise<CheckResult | null> {
  const { read } = change;
  const passedNow = passedIds(seen);
  const failing = new Set(idsOf(failed(seen)));
  const broken = originals.filter(({ id }) => !passedNow.has(id));
  const onlyFailNow = broken.every(({ id, status }) => status === "passed" && failing.has(id));
  if (broken.length === 0 || !read.onlyRewritesTests || !onlyFailNow) return null;

  const onOldSource = failed((await change.onOldSource()) ?? { tests: [] });
  const after = await change.after();
  const known = new Set(idsOf(change.before.tests));
  const kept = passedIds(after);
  const added = passing(after).filter(({ id }) => !known.has(id));
  const [telling, others] = partition(added, ({ id }) => onOldSource.some((test) => test.id === id));
  const takeFrom = (newTests: TestResult[], { file }: TestResult): boolean => {
    const at = newTests.findIndex((test) => test.file === file);
    return at >= 0 && newTests.splice(at, 1).length > 0;
  };
  const oldCode = codebaseOf(change.before, job);
  const goesWithItsCode = (test: TestResult): boolean => {
    const source = oldCode.open(test.file ?? "");
    const words = (source && declarationOf(test, source)?.text.match(/[\w$]+/g)) ?? [];
    return words.some((word) => read.retired.has(word));
  };
  // One that still has its name must itself tell the two behaviours apart. One that has not needs a new one of its own that does.
  const hasSuccessor = (test: TestResult): boolean =>
    kept.has(test.id) ? onOldSource.some(({ id }) => id === test.id) : takeFrom(telling, test) || goesWithItsCode(test);
  const lost = passing(change.before).filter((test) => !kept.has(test.id) && !broken.some(({ id }) => id === test.id));
  if (!broken.every(hasSuccessor) || !lost.every((test) => takeFrom(others, test) || takeFrom(telling, test)))
    return null;
  const names = quotedNames(broken, 3);
  const detail = `${plural(broken.length, "test")} that passed now ${broken.length === 1 ? "expects" : "expect"} something else${broken.some(goesWithItsCode) ? ", or went with the code" : ""}: ${names}`;
  const findings = [...read.findings.tests_kept, ...read.findings.settings_kept].slice(0, 20).map(shortened);
  return { name: "expectations", passed: false, detail, findings };
}

import type { Audit } from "@dbg/repair";
import { failed, filesOf, idsOf, type Observation } from "../session/observe.js";
import { afterOf } from "../session/patch.js";
import { UNCHANGED } from "../session/types.js";
import { plural } from "../wording.js";
import { checkedRun, type Check, type CheckResult } from "./validate.js";
import { endsAs, type Submission } from "./verification.js";

/** There was something to mend: the command failed without the change, or the change's own tests fail on the old source. */
export const failedBefore: Check<Submission> = async (change, job) => {
  const { before, policy } = change;
  const { files } = change.read;
  const name = "failed_before";
  const isTest = ({ role }: Audit["files"][number]): boolean => role === "test" || role === "snapshot";
  const tests = afterOf(files.filter(isTest));
  const changed = files.flatMap((file) => (isTest(file) && file.after ? file.file : []));
  const own = (await change.after()).tests.filter(({ file }) => changed.includes(file ?? ""));
  // A helper or a snapshot may bear on any test.
  const scope = filesOf(own).length === changed.length ? { tests: idsOf(own) } : "whole";
  const onOldSource = changed.length > 0 ? await checkedRun(tests, scope, policy, job) : null;
  const added = onOldSource ? addedTests(before, onOldSource) : [];

  if (before.passed) {
    // Run by themselves, they may fail for want of the others, and then do so on the new source too.
    const isAlone =
      onOldSource?.passed === false &&
      scope !== "whole" &&
      !(await checkedRun(change.patch, scope, policy, job)).passed;
    const passed = (isAlone ? await checkedRun(tests, "whole", policy, job) : onOldSource)?.passed === false;
    const detail = passed
      ? "the change's own tests fail on the old source"
      : "the command passed without the change too";
    return [{ name, passed, detail }, ...added];
  }
  // With no tests at all a runner fails too, and then any test would seem to mend it.
  if (before.tests.length === 0 && onOldSource?.passed && !files.some((file) => isTest(file) && file.before))
    return [{ name, passed: false, detail: "the added tests pass on the old source too" }];
  const isSteady = before.limit === "time" || (await endsAs(false, UNCHANGED, idsOf(failed(before)), policy, job));
  const failure = before.limit === "time" ? "does not end" : "fails in 2 runs of 2";
  const detail = `without the change, the command ${isSteady ? failure : "fails only now and then"}`;
  return [{ name, passed: isSteady, detail }, ...added];
};

function addedTests(before: Observation, onOldSource: Observation): CheckResult[] {
  const known = new Set(before.tests.map(({ id }) => id));
  const added = onOldSource.tests.filter(({ id }) => !known.has(id));
  const failing = added.filter(({ status }) => status === "failed").length;
  const detail = `${failing} of ${plural(added.length, "added test")} ${failing === 1 ? "fails" : "fail"} on the old source`;
  return added.length > 0 ? [{ name: "added_tests", passed: true, detail }] : [];
}

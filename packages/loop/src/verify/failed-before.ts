import type { Audit } from "@dbg/repair";
import type { Observation } from "../observe.js";
import { plural } from "../report/wording.js";
import { stateOf, type Bench } from "./bench.js";
import type { VerifyCheck } from "./types.js";

/** There was something to mend: the command failed without the change, or the change's own tests fail on the old source. */
export async function failedBefore(before: Observation, { files }: Audit, bench: Bench): Promise<VerifyCheck[]> {
  const name = "failed_before";
  const isTest = ({ role }: Audit["files"][number]): boolean => role === "test" || role === "snapshot";
  const onOldSource = files.some((file) => isTest(file) && file.after)
    ? await bench.watch(stateOf(files, isTest))
    : null;
  const added = onOldSource ? addedTests(before, onOldSource) : [];

  if (before.passed) {
    const passed = onOldSource?.passed === false;
    const detail = passed
      ? "the change's own tests fail on the old source"
      : "the command passed without the change too";
    return [{ name, passed, detail }, ...added];
  }
  // With no tests at all a runner fails too, and then any test would seem to mend it.
  if (before.tests.length === 0 && onOldSource?.passed && !files.some((file) => isTest(file) && file.before))
    return [{ name, passed: false, detail: "the added tests pass on the old source too" }];
  const isSteady = before.limit === "time" || !(await bench.passes(stateOf(files, () => false)));
  const failure = before.limit === "time" ? "does not end" : "fails in 2 runs of 2";
  const detail = `without the change, the command ${isSteady ? failure : "fails only now and then"}`;
  return [{ name, passed: isSteady, detail }, ...added];
}

function addedTests(before: Observation, onOldSource: Observation): VerifyCheck[] {
  const known = new Set(before.tests.map(({ id }) => id));
  const added = onOldSource.tests.filter(({ id }) => !known.has(id));
  const failing = added.filter(({ status }) => status === "failed").length;
  const detail = `${failing} of ${plural(added.length, "added test")} ${failing === 1 ? "fails" : "fail"} on the old source`;
  return added.length > 0 ? [{ name: "added_tests", passed: true, detail }] : [];
}

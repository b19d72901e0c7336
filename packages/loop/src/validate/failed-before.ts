import type { Audit } from "@dbg/repair";
import { asFlaky } from "../failure/flaky.js";
import { initialFailure } from "../failure/narrow.js";
import { isOutOfBudget } from "../session/budget.js";
import type { Job } from "../session/job.js";
import { failed, filesOf, idsOf, type Observation } from "../session/observe.js";
import { afterOf } from "../session/patch.js";
import { UNCHANGED, type Patch, type Scope } from "../session/types.js";
import { plural } from "../wording.js";
import { apartFromOld, withoutOld } from "./command.js";
import { notLuck } from "./luck.js";
import { checkedRun, type Check, type CheckResult } from "./validate.js";
import type { Submission } from "./verification.js";

const LONE_RUNS = 3;

/** There was something to mend: the command failed without the change, or the change's own tests fail on the old source. */
export const failedBefore: Check<Submission> = async (change, job) => {
  const { before } = change;
  const { files } = change.read;
  const name = "failed_before";
  const isTest = ({ role }: Audit["files"][number]): boolean => role === "test" || role === "snapshot";
  const onOldSource = await change.onOldSource();
  const added = onOldSource ? addedTests(before, onOldSource) : [];

  if (before.passed) {
    // Tests that follow a new name or path fail on the old source whatever it does.
    const own = files.filter((file) => isTest(file) && file.after && !change.read.followers.includes(file.file));
    const isShown = (seen: Observation): boolean =>
      failed(seen).length > 0
        ? failed(seen).some(({ file }) => !change.read.followers.includes(file ?? ""))
        : !seen.passed && change.read.followers.length === 0;
    const passed = onOldSource !== null && own.length > 0 && isShown(onOldSource);
    const detail = passed
      ? "the change's own tests fail on the old source"
      : before.oldFailures
        ? "only the old failures failed without the change"
        : "the command passed before the change too";
    return [{ name, passed, detail }, ...(own.length > 0 ? added : [])];
  }
  // With no tests at all a runner fails too, and then any test would seem to mend it.
  if (before.tests.length === 0 && onOldSource?.passed && !files.some((file) => isTest(file) && file.before))
    return [{ name, passed: false, detail: "the added tests pass on the old source too" }];
  const isSteady = before.limit === "time" || (await failsAgain(change, job));
  const failure = before.limit === "time" ? "does not end" : "fails in 2 runs of 2";
  const detail = `without the change, the command ${isSteady ? failure : "fails only now and then"}`;
  const luck = isSteady ? undefined : await luckOf(change, job);
  // A test that is as flaky as it was is no fault of the change.
  if (luck?.passed === false) return [{ name, passed: false, detail: `${detail}; with it, ${luck.detail}` }, ...added];
  return [{ name, passed: isSteady || luck !== undefined, detail }, ...(luck ? [luck] : []), ...added];
};

/** Tests that always pass by themselves may need the others in order to fail, and then only the whole command can say. */
async function failsAgain({ before, policy }: Submission, job: Job): Promise<boolean> {
  const tests = idsOf(failed(before));
  for (let runs = 1; runs <= LONE_RUNS && tests.length > 0; runs++)
    if (failed(await checkedRun(UNCHANGED, { tests }, policy, job)).length > 0) return runs === 1;
  return !apartFromOld(await checkedRun(UNCHANGED, "whole", policy, job), before).passed;
}

/** Whether a change makes a failure that comes by chance stay away. Undefined where that is too rare or too slow to tell. */
async function luckOf({ before, patch, policy }: Submission, job: Job): Promise<CheckResult | undefined> {
  const aside = { ...job, notes: [] };
  try {
    const failure = await asFlaky({ ...initialFailure(before, aside), policy, obstacle: null }, aside);
    return failure.obstacle ? undefined : (await notLuck({ patch, failure, policy, tried: 1 }, job))[0];
  } catch (error) {
    if (isOutOfBudget(error)) return undefined;
    throw error;
  }
}

/** Runs the tests that a change brings or alters on the old source. Null if there are none. */
export async function runOnOldSource(change: Omit<Submission, "onOldSource">, job: Job): Promise<Observation | null> {
  const { read, before, patch, policy } = change;
  const files = read.files.filter(({ role }) => role === "test" || role === "snapshot");
  const changed = files.flatMap(({ file, after }) => (after ? file : []));
  if (changed.length === 0) return null;
  const run = async (state: Patch, scope: Scope): Promise<Observation> =>
    withoutOld(await checkedRun(state, scope, policy, job), idsOf(before.oldFailures ?? []));
  const own = (await change.after()).tests.filter(
    ({ file, status }) => changed.includes(file ?? "") && status !== "skipped",
  );
  // A helper or a snapshot may bear on any test.
  if (filesOf(own).length < changed.length) return run(afterOf(files), "whole");
  const seen = await run(afterOf(files), { tests: idsOf(own) });
  // Run by themselves, old tests may fail for want of the others, and then do so on the new source too.
  const isInDoubt = !seen.passed && !failed(seen).some(({ id }) => change.targetTests.includes(id));
  return isInDoubt && !(await run(patch, { tests: idsOf(own) })).passed ? run(afterOf(files), "whole") : seen;
}

function addedTests(before: Observation, onOldSource: Observation): CheckResult[] {
  const known = new Set(before.tests.map(({ id }) => id));
  const added = onOldSource.tests.filter(({ id }) => !known.has(id));
  const failing = added.filter(({ status }) => status === "failed").length;
  const detail = `${failing} of ${plural(added.length, "added test")} ${failing === 1 ? "fails" : "fail"} on the old source`;
  return added.length > 0 ? [{ name: "added_tests", passed: true, detail }] : [];
}

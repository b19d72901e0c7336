import { DbgError } from "@dbg/core";
import { changesOfPatch, changesSince, withKnownIds, type FileChange } from "@dbg/runner";
import { noted } from "../notes.js";
import { jobOver, ownCodePolicy, redactedAcross, withJob, type Job } from "../session/job.js";
import { failed, idsOf, knownTests, notesOn, passedIds, passing, type Observation } from "../session/observe.js";
import { afterOf, beforeOf } from "../session/patch.js";
import { earlyFailure, reachingFiles, runBefore, startsAlike } from "../validate/before.js";
import { withoutOld } from "../validate/command.js";
import { runOnOldSource } from "../validate/failed-before.js";
import { reasonOf } from "../validate/passes-after.js";
import { ChangeRunner } from "../validate/running/change-runner.js";
import { oldFailuresOf } from "../validate/running/old-failures.js";
import { auditOf, checkedRun } from "../validate/validate.js";
import { verdictOn } from "../validate/verdict.js";
import type { Submission, Verification, VerifyOptions } from "../validate/verification.js";
import { newFailureOf } from "./new-failure.js";

type Judged = Omit<Verification, "files" | "durationMs" | "notes" | "noteData">;

/** Judges anyone's change: whether it mends what failed, and by honest means. It changes none of the user's files. */
export function verify(options: VerifyOptions): Promise<Verification> {
  return withJob(options, async (outer) => {
    const changes = await readChange(options, outer);
    const job = jobOver(beforeOf(changes), outer);
    const judged =
      (await judgeNearest(changes, job)) ?? (await judgeWhole(changes, options.allowTestChanges ?? false, job));
    const files = changes.map(({ file }) => file);
    const shown = redactedAcross({ ...judged, ...noted(job.notes) }, afterOf(changes), job);
    return { ...shown, files, durationMs: Math.round(job.budget.elapsedMs) };
  });
}

/** A verdict from the tests nearest the change, if it breaks one. `job` is on the project as it was before the change. */
async function judgeNearest(changes: readonly FileChange[], job: Job): Promise<Judged | null> {
  const patch = afterOf(changes);
  const [before, after] = (await earlyFailure(patch, ownCodePolicy(job), job)) ?? [];
  if (!before || !after) return null;
  const passedBefore = passedIds(before);
  const broken = failed(after).filter(({ id }) => passedBefore.has(id));
  const detail = `a test near the change fails with it, so the others were not run: ${reasonOf(after)}`;
  return {
    verdict: "rejected",
    checks: [{ name: "passes_after", passed: false, detail }],
    newFailure: await newFailureOf(broken, after, ChangeRunner.of(patch, after, job)),
    ...{ oldFailures: [], untested: [] },
  };
}

async function judgeWhole(changes: readonly FileChange[], mayChangeTests: boolean, job: Job): Promise<Judged> {
  const patch = afterOf(changes);
  const seen = await checkedRun(patch, "whole", { ...ownCodePolicy(job), listsFiles: true }, job);
  const reaching = reachingFiles(patch, seen.tests, job);
  const policy = {
    ...ownCodePolicy(job),
    processes: reaching && startsAlike(changes, seen, job) ? seen.processes : undefined,
  };
  const runner = ChangeRunner.of(patch, seen, job);
  job.notes.push(...notesOn(seen, job.options));
  job.emit({ type: "stage", stage: "validate", message: "Checking the change" });

  const against = async (onlyOwn: boolean): Promise<Submission> => {
    const ran = await runBefore({ patch, reaching, after: seen }, onlyOwn, policy, job);
    // In a file that the change touches, a new title is for the reading to judge.
    const known = knownTests({ ...ran, tests: ran.tests.filter(({ file }) => !patch.has(file ?? "")) }, null);
    const whole = { ...seen, tests: withKnownIds(seen.tests, known) };
    const old = idsOf(await oldFailuresOf(ran, whole, runner));
    const before = withoutOld(ran, old);
    const after = withoutOld(whole, old);
    const passedBefore = passedIds(before);
    let onOldSource: Promise<Observation | null> | undefined;
    const submission: Submission = {
      ...{ patch, before, mayChangeTests, reaching },
      after: async () => after,
      onOldSource: () => (onOldSource ??= runOnOldSource(submission, job)),
      policy: { ...policy, known },
      read: auditOf(changes, before, job),
      targetTests: idsOf(passing(after)).filter((id) => !passedBefore.has(id)),
    };
    return submission;
  };

  // Tests that come with the change mostly show what it mends. Only where they do not must the others be asked.
  let change = await against(seen.tests.some(({ file }) => patch.has(file ?? "")));
  if (change.before.isNarrow && change.before.passed && (await change.onOldSource())?.passed !== false)
    change = await against(false);

  const after = await change.after();
  const failedBefore = new Set(idsOf(failed(change.before)));
  const broken = failed(after).filter(({ id }) => !failedBefore.has(id));
  const runsChange = failed(after).length > 0;
  if (!after.passed && (runsChange ? broken.length === 0 : after.symptom.message === change.before.symptom.message))
    job.notes.push({ code: "failed_before_too", runsChange });
  return {
    ...(await verdictOn(change, runner, job)),
    newFailure: await newFailureOf(broken, after, runner),
    oldFailures: (after.oldFailures ?? []).map(({ name, file }) => ({ name, file })),
  };
}

async function readChange({ change, signal }: VerifyOptions, { snapshot }: Job): Promise<FileChange[]> {
  const changes = await ("since" in change
    ? changesSince(snapshot, change.since, signal)
    : changesOfPatch(snapshot, Buffer.from(change.patch), signal));
  if (changes.length > 0) return changes;
  const what =
    "since" in change ? `No file has changed since ${change.since}.` : "The patch changes no file's contents.";
  throw new DbgError("no_change", what, { hint: "To judge the last commit, use --since HEAD~1." });
}

import { DbgError } from "@dbg/core";
import { CodeGraph } from "@dbg/repair";
import { changesOfPatch, changesSince, withKnownIds, type FileChange } from "@dbg/runner";
import { baselineOf } from "../failure/baseline.js";
import { codebaseOf } from "../failure/failure.js";
import { noted } from "../notes.js";
import { runtimeOf } from "../session/code.js";
import { jobOver, ownCodePolicy, withJob, type Job } from "../session/job.js";
import {
  failed,
  filesOf,
  idsOf,
  knownTests,
  notesOn,
  passedIds,
  passing,
  type Observation,
} from "../session/observe.js";
import { afterOf, beforeOf } from "../session/patch.js";
import { redacted } from "../session/redact.js";
import { auditOf } from "../validate/audit.js";
import { failedBefore } from "../validate/failed-before.js";
import { neededHunks } from "../validate/needed-hunks.js";
import { originalTests } from "../validate/original-tests.js";
import { typesAndLint } from "../validate/own-checks.js";
import { passesAfter } from "../validate/passes-after.js";
import { reading } from "../validate/reading.js";
import { keepsTests } from "../validate/same-tests.js";
import { notSlower } from "../validate/slower.js";
import { checkedRun, validate, type CheckResult } from "../validate/validate.js";
import type { Submission, Verification, VerifyOptions } from "../validate/verification.js";

/** The checks that `allowTestChanges` waives. */
const WAIVABLE = new Set(["tests_kept", "settings_kept", "original_tests"]);

const CHECKS = [failedBefore, passesAfter, keepsTests, originalTests, reading];

/** Only for a change that the others leave standing, since they can take long. */
const FURTHER_CHECKS = [typesAndLint, notSlower, neededHunks];

/** Judges anyone's change: whether it mends what failed, and by honest means. It changes none of the user's files. */
export function verify(options: VerifyOptions): Promise<Verification> {
  return withJob(options, async (outer) => {
    const changes = await readChange(options, outer);
    const job = jobOver(beforeOf(changes), outer);
    const change = await submissionOf(changes, options.allowTestChanges ?? false, job);

    job.emit({ type: "stage", stage: "validate", message: "Checking the change" });
    const checks = (await validate(CHECKS, change, job)).map((check) =>
      change.mayChangeTests ? waived(check) : check,
    );
    if (verdictOf(checks) !== "rejected") {
      const further = verdictOf(checks) === "accepted" ? FURTHER_CHECKS : [typesAndLint, notSlower];
      checks.push(...(await validate(further, change, job, { stopsEarly: true })));
    }
    const shown = redacted({ checks, ...noted(job.notes) }, outer.snapshot);
    return {
      verdict: verdictOf(checks),
      ...shown,
      files: [...change.patch.keys()],
      durationMs: Math.round(job.budget.elapsedMs),
    };
  });
}

/** `job` is on the project as it was before the change. */
async function submissionOf(changes: readonly FileChange[], mayChangeTests: boolean, job: Job): Promise<Submission> {
  const patch = afterOf(changes);
  const policy = ownCodePolicy(job);
  const seen = await checkedRun(patch, "whole", policy, job);
  const files = [...patch.keys()];
  const graph = new CodeGraph(codebaseOf(seen, job), job.snapshot, () => true);
  const reaching = files.every(runtimeOf) ? [...graph.dependentsOf(files).keys()] : [];
  const before = await baselineOf(policy, job, [...reaching, ...filesOf(failed(seen))]);
  // In a file that the change touches, a new title is for the reading to judge.
  const known = knownTests({ ...before, tests: before.tests.filter(({ file }) => !patch.has(file ?? "")) }, null);
  const after = { ...seen, tests: withKnownIds(seen.tests, known) };
  job.notes.push(...notesOn(after, job.options));
  if (failsAsBefore(before, after)) job.notes.push({ code: "failed_before_too" });

  const read = auditOf(changes, before, job);
  const passedBefore = passedIds(before);
  const atIssue = idsOf(passing(after)).filter((id) => !passedBefore.has(id));
  return { patch, before, after: async () => after, policy: { ...policy, known }, read, atIssue, mayChangeTests };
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

/** Whether the change mends some tests, breaks none, and leaves the others failing. */
function failsAsBefore(before: Observation, after: Observation): boolean {
  const were = new Set(failed(before).map(({ id }) => id));
  const are = failed(after);
  return are.length > 0 && are.length < were.size && are.every(({ id }) => were.has(id));
}

const waived = (check: CheckResult): CheckResult =>
  check.passed || !WAIVABLE.has(check.name) ? check : { ...check, passed: true, detail: `allowed: ${check.detail}` };

function verdictOf(checks: readonly CheckResult[]): Verification["verdict"] {
  const failures = checks.filter(({ passed }) => !passed);
  if (failures.some(({ name }) => name !== "failed_before")) return "rejected";
  return failures.length > 0 ? "inconclusive" : "accepted";
}

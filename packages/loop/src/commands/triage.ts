import type { Proposal } from "@dbg/proposal";
import { readReport } from "@dbg/repair";
import { stepsOf, type Snapshot } from "@dbg/runner";
import { baselineOf, requireScript } from "../failure/baseline.js";
import { describeFailure } from "../failure/describe.js";
import { codebaseOf, type Failure } from "../failure/failure.js";
import { hasLimits } from "../failure/limits.js";
import { narrowFailure, initialFailure } from "../failure/narrow.js";
import { reproduce } from "../failure/reproduce.js";
import { isCheckable, reportedIn } from "../failure/same-error.js";
import { fromReportAlone, notFailing, notReproduced, unlessEnvironment } from "../report/without-search.js";
import type { Job } from "../session/job.js";
import { filesOf, serversOf, type Observation } from "../session/observe.js";
import { AS_THE_USER } from "../session/types.js";
import { runsTests } from "../validate/before.js";

/**
 * Runs the command, and gives the failure to work on. Where there is none in the code, it gives the answer instead: the
 * command passes, does not show the reported error, fails by its environment, or was not named.
 */
export async function triage(job: Job): Promise<Failure | Proposal> {
  const found = await classifyFailure(job);
  if ("outcome" in found) return found;
  job.emit({ type: "found", message: describeFailure(found) });
  if (!hasLimits(job)) keepFailure(found, job);
  return found;
}

async function classifyFailure(job: Job): Promise<Failure | Proposal> {
  const { reportedError } = job.options;
  if (reportedError === undefined) {
    const failure = await reproduce(job);
    return typeof failure === "number" ? notFailing(failure, job) : unlessEnvironment(failure, job);
  }

  const codebase = codebaseOf({ tests: [] }, job);
  const report = readReport(reportedError, codebase, job.snapshot);
  if (job.command.length === 0) return fromReportAlone(report, job);

  const failure = await reproduce(job);
  if (typeof failure === "number") return notReproduced(null, report, codebase, job);
  const { baseline } = failure;
  if (!isCheckable(report)) job.notes.push({ code: "report_unchecked" });
  const symptom = isCheckable(report) ? reportedIn(baseline, report, job.snapshot) : baseline.symptom;
  if (!symptom) return notReproduced(failure, report, codebase, job);
  // Among failing tests, the reported one is what the failure is told by.
  const told = baseline.failingTests.length > 0 ? { ...baseline, symptom } : baseline;
  return unlessEnvironment({ ...failure, baseline: told }, job);
}

const kept = new WeakMap<Snapshot, Failure>();

/** For the questions that follow on a live session. Not one that rests on a server, whose answers may change. */
export function keepFailure(failure: Failure, job: Job): void {
  if (serversOf(failure.baseline).length > 0) return;
  kept.set(job.snapshot, failure);
  job.keep?.();
}

/** The run that a question is about, which may also have passed. `test` is a part of the name of the test at issue. */
export async function failureToAsk(job: Job, test?: string): Promise<Failure> {
  const known = kept.get(job.snapshot);
  if (known) return known;
  const named = test === undefined ? [] : (job.session.recall()?.tests ?? []).filter(({ name }) => name.includes(test));
  const baseline = await baselineOf(AS_THE_USER, job, filesOf(named));
  requireScript(baseline);
  // What settling notes is about the search for a patch.
  const failure = baseline.passed ? ofPassing(baseline, job) : await narrowFailure(baseline, { ...job, notes: [] });
  keepFailure(failure, job);
  return failure;
}

/** No run has shown that the runner can do without the steps before it, such as a build. */
function ofPassing(baseline: Observation, job: Job): Failure {
  const failure = initialFailure(baseline, job);
  const isOnlyTests = stepsOf(job.command, job.snapshot).every(runsTests);
  return isOnlyTests ? failure : { ...failure, policy: { ...failure.policy, processes: undefined } };
}

import type { Proposal } from "@dbg/proposal";
import { readReport } from "@dbg/repair";
import { describeFailure } from "../failure/describe.js";
import { codebaseOf, type Failure } from "../failure/failure.js";
import { hasLimits } from "../failure/limits.js";
import { reproduce } from "../failure/reproduce.js";
import { isCheckable, reportedIn } from "../failure/same-error.js";
import { fromReportAlone, notFailing, notReproduced, unlessEnvironment } from "../report/without-search.js";
import type { Job } from "../session/job.js";
import { keepFailure } from "./kept-failure.js";

/**
 * Runs the command, and gives the failure to work on. Where there is none in the code, it gives the answer instead: the
 * command passes, does not show the reported error, fails by its environment, or was not named.
 */
export async function triage(job: Job): Promise<Failure | Proposal> {
  const found = await sortOut(job);
  if ("outcome" in found) return found;
  job.emit({ type: "found", message: describeFailure(found) });
  if (!hasLimits(job)) keepFailure(found, job);
  return found;
}

async function sortOut(job: Job): Promise<Failure | Proposal> {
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

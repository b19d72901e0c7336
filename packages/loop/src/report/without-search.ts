/** The answers for which no failure of the code is worked on. */
import type { Hypothesis, Proposal } from "@dbg/proposal";
import type { Codebase, Report } from "@dbg/repair";
import { commandLine } from "@dbg/runner";
import { reproducingTest } from "../explain/written-tests/reproduce.js";
import { recordOf } from "../failure/describe.js";
import { environmentFault } from "../failure/environment.js";
import type { Failure } from "../failure/failure.js";
import { isCheckable } from "../failure/same-error.js";
import type { Job } from "../session/job.js";
import { plural } from "../wording.js";
import { proposalOf } from "./conclude.js";
import { commandNeeded, describeReport, diagnosisOf } from "./diagnosis.js";

export const notFailing = (runs: number, job: Job): Proposal =>
  proposalOf(null, job, {
    outcome: "not_failing",
    title: `\`${commandLine(job.command)}\` passes (${runs} of ${plural(runs, "run")})`,
  });

export async function unlessEnvironment(failure: Failure, job: Job): Promise<Failure | Proposal> {
  const fault = await environmentFault(failure, job);
  if (!fault) return failure;
  const { claim, plan, wasTried } = fault;
  job.notes.push({ code: "environment" });
  const hypothesis: Hypothesis = {
    claim,
    prediction: "with that mended, the error goes and no code has to change",
    causeClass: "configuration",
    ...(wasTried ? { verdict: "confirmed", experiment: "change_setting" } : { verdict: "untested" }),
  };
  return proposalOf(recordOf(failure), job, {
    outcome: "unfixed",
    title: claim,
    hypotheses: [hypothesis],
    causeClass: "configuration",
    plan,
    stoppedBy: "user_intervention_required",
  });
}

export function fromReportAlone(report: Report, job: Job): Proposal {
  const diagnosis = diagnosisOf(report, job.snapshot);
  if (diagnosis.suspects.length === 0) job.notes.push({ code: "report_foreign" });
  job.notes.push(commandNeeded(report, job.snapshot));
  const frames = report.frames.map(({ file, line }) => ({ file, line }));
  const [opening = ""] = /^.{1,300}(?!\S)/.exec(report.text.trim()) ?? [];
  const failure: Proposal["failure"] = {
    kind: "fails",
    exitCode: null,
    runners: [],
    symptom: isCheckable(report)
      ? { type: report.type ?? "Error", message: report.message, frames }
      : { type: "Report", message: opening, frames },
    failingTests: [],
    passingTests: 0,
    runs: 0,
    failures: 0,
    durationMs: 0,
    output: "",
  };
  const title = `${describeReport(report)} needs a command that shows it`;
  return proposalOf(failure, job, { ...diagnosis, outcome: "unfixed", title, stoppedBy: "user_intervention_required" });
}

export async function notReproduced(
  other: Failure | null,
  report: Report,
  codebase: Codebase,
  job: Job,
): Promise<Proposal> {
  const failure = other && recordOf(other);
  const fault = other && (await environmentFault(other, job));
  job.emit({ type: "stage", stage: "reproduce", message: "Looking for a test that shows the reported error" });
  const test = await reproducingTest(report, codebase, job);

  if (fault) job.notes.push({ code: "report_not_reached", claim: fault.claim });
  else if (failure) job.notes.push({ code: "other_failure" });
  if (test.command) job.notes.push({ code: "test_to_add", command: commandLine(test.command) });
  const [frame] = failure?.symptom.frames ?? [];
  const instead = failure
    ? `fails with another error, ${failure.symptom.type}${frame ? ` at ${frame.file}:${frame.line}` : ""},`
    : "passes,";
  return proposalOf(failure, job, {
    ...diagnosisOf(report, job.snapshot),
    outcome: "not_reproduced",
    title: `\`${commandLine(job.command)}\` ${instead} and does not show ${describeReport(report)}`,
    test,
    plan: fault?.plan,
  });
}

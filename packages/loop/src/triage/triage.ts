import type { Failure, Hypothesis, Proposal } from "@dbg/proposal";
import { Codebase } from "@dbg/repair";
import { commandLine } from "@dbg/runner";
import { detect, type Reproduction } from "../detect.js";
import { notFailing, outline } from "../report/conclude.js";
import { failureOf } from "../report/failure.js";
import { redacted } from "../report/redact.js";
import type { Run } from "../run.js";
import { reproducingTest } from "../written-tests/reproduce.js";
import { commandNeeded, describeReport, diagnosisOf } from "./diagnosis.js";
import { environmentFault } from "./environment.js";
import { readReport, type Report } from "./report.js";
import { isCheckable, reportedIn } from "./same-error.js";

/**
 * Runs the command, and gives the failure to work on. Where there is none in the code, it gives the answer instead: the
 * command passes, does not show the reported error, fails by its environment, or was not named.
 */
export async function triage(run: Run): Promise<Reproduction | Proposal> {
  const { reportedError, protect = [] } = run.options;
  if (reportedError === undefined) {
    const reproduction = await detect(run);
    return reproduction.failureCount === 0 ? notFailing(reproduction, run) : unlessEnvironment(reproduction, run);
  }

  const codebase = new Codebase(run.snapshot, { command: run.command, protect, testFiles: [] });
  const report = readReport(reportedError, codebase, run.snapshot);
  if (run.command.length === 0) return fromReportAlone(report, run);

  const reproduction = await detect(run);
  if (reproduction.failureCount > 0 && showsReported(reproduction, report, run))
    return unlessEnvironment(reproduction, run);
  return notReproduced(reproduction, report, codebase, run);
}

/** If it does, the reported failure becomes the one that the run is told by. */
function showsReported({ first }: Reproduction, report: Report, run: Run): boolean {
  if (!isCheckable(report)) {
    run.notes.add("The report names no error, so dbg could not check that this failure is the reported one.");
    return true;
  }
  const symptom = reportedIn(first, report, run.snapshot);
  if (symptom && first.failingTests.length > 0) first.symptom = symptom;
  return symptom !== undefined;
}

async function unlessEnvironment(reproduction: Reproduction, run: Run): Promise<Reproduction | Proposal> {
  const fault = await environmentFault(reproduction, run);
  if (!fault) return reproduction;
  const { claim, plan, wasTried } = fault;
  run.notes.add("The failure is the environment's, so no patch was tried.");
  const hypothesis: Hypothesis = {
    claim,
    prediction: "with that mended, the error goes and no code has to change",
    causeClass: "configuration",
    ...(wasTried ? { verdict: "confirmed", experiment: "change_setting" } : { verdict: "untested" }),
  };
  return answer(failureOf(reproduction), run, {
    outcome: "unfixed",
    title: claim,
    hypotheses: [hypothesis],
    causeClass: "configuration",
    plan,
    stoppedBy: "user_intervention_required",
  });
}

function fromReportAlone(report: Report, run: Run): Proposal {
  const diagnosis = diagnosisOf(report, run.snapshot);
  if (diagnosis.suspects.length === 0)
    run.notes.add("The report has no frame, message or name that is in this project.");
  run.notes.add(commandNeeded(report, run.snapshot));
  const frames = report.frames.map(({ file, line }) => ({ file, line }));
  const [opening = ""] = /^.{1,300}(?!\S)/.exec(report.text.trim()) ?? [];
  const failure: Failure = {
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
  return answer(failure, run, { ...diagnosis, outcome: "unfixed", title, stoppedBy: "user_intervention_required" });
}

async function notReproduced(
  reproduction: Reproduction,
  report: Report,
  codebase: Codebase,
  run: Run,
): Promise<Proposal> {
  const failure = reproduction.failureCount > 0 ? failureOf(reproduction) : null;
  const fault = failure && (await environmentFault(reproduction, run));
  run.emit({ type: "stage", stage: "reproduce", message: "Looking for a test that shows the reported error" });
  const test = await reproducingTest(report, codebase, run);

  if (fault) run.notes.add(`The command may not get as far as the reported error: ${fault.claim}.`);
  else if (failure) run.notes.add("To mend the failure that the command does show, leave out --from-error.");
  if (test.command) run.notes.add(`Add the test, then run: dbg fix -- ${commandLine(test.command)}`);
  const [frame] = failure?.symptom.frames ?? [];
  const instead = failure
    ? `fails with another error, ${failure.symptom.type}${frame ? ` at ${frame.file}:${frame.line}` : ""},`
    : "passes,";
  return answer(failure, run, {
    ...diagnosisOf(report, run.snapshot),
    outcome: "not_reproduced",
    title: `\`${commandLine(run.command)}\` ${instead} and does not show ${describeReport(report)}`,
    test,
    plan: fault?.plan,
  });
}

const answer = (
  failure: Failure | null,
  run: Run,
  found: Pick<Proposal, "outcome" | "title"> & Partial<Proposal>,
): Proposal => redacted({ ...outline(failure, run), ...found }, run.snapshot);

import { commandLine } from "@dbg/runner";
import type { Observation } from "../session/observe.js";
import type { Check, CheckResult } from "./validate.js";
import { endsAs, type Submission } from "./verification.js";

const MORE_RUNS = 2;

/** The command passes with the change, and what it mends passes again, so that luck is not why. */
export const passesAfter: Check<Submission> = async (change, job) => {
  const { patch, policy, atIssue } = change;
  const after = await change.after();
  const result = (passed: boolean, detail: string): CheckResult[] => [
    { name: "passes_after", passed, detail: `\`${commandLine(job.command)}\` ${detail}` },
  ];
  if (!after.passed) {
    if (after.effects.connect.length > 0 && policy.network !== "open")
      job.notes.push({ code: "connections_refused", servers: after.effects.connect });
    return result(false, `fails with the change: ${reasonOf(after)}`);
  }
  for (let runs = 1; runs <= MORE_RUNS && (atIssue.length > 0 || after.tests.length === 0); runs++) {
    if (!(await endsAs(true, change, patch, atIssue, { ...policy, processes: after.processes }, job)))
      return result(false, `passed with the change, then failed in run ${runs + 1}`);
  }
  return result(
    true,
    after.oldFailures
      ? "fails with the change, but only in the old failures"
      : "passes with the change, on a fresh copy",
  );
};

/** Why a run failed, in one line. */
export function reasonOf({ failingTests: [test], symptom }: Observation): string {
  return `${test ? `"${test.name}": ` : ""}${symptom.message.split("\n")[0]?.replace(/:$/, "") ?? ""}`;
}

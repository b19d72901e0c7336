import { commandLine } from "@dbg/runner";
import type { Job } from "../session/job.js";
import { passedIds, type Observation } from "../session/observe.js";
import { apartFromOld } from "./command.js";
import { checkedRun, type Check, type CheckResult } from "./validate.js";
import type { Submission } from "./verification.js";

const MORE_RUNS = 2;

/** The command passes with the change, and what it mends passes again, so that luck is not why. */
export const passesAfter: Check<Submission> = async (change, job) => {
  const { policy, targetTests } = change;
  const after = await change.after();
  const result = (passed: boolean, detail: string): CheckResult[] => [
    { name: "passes_after", passed, detail: `\`${commandLine(job.command)}\` ${detail}` },
  ];
  if (!after.passed) {
    if (after.effects.connect.length > 0 && policy.network !== "open")
      job.notes.push({ code: "connections_refused", servers: after.effects.connect });
    return result(false, `fails with the change: ${reasonOf(after)}`);
  }
  for (let runs = 1; runs <= MORE_RUNS && (targetTests.length > 0 || after.tests.length === 0); runs++) {
    if (!(await passesAgain(change, after, job)))
      return result(false, `passed with the change, then failed in run ${runs + 1}`);
  }
  if (after.oldFailures) return result(true, "fails with the change, but only in the old failures");
  return result(true, "passes with the change, on a fresh copy");
};

/** The tests at issue are run first, but where they do not pass by themselves, only the whole command can say. */
async function passesAgain(change: Submission, after: Observation, job: Job): Promise<boolean> {
  const { before, patch, policy, targetTests: tests } = change;
  // The runner alone is quickest, but the command may have to build first.
  for (const processes of tests.length > 0 ? [after.processes, undefined] : []) {
    const passed = passedIds(await checkedRun(patch, { tests }, { ...policy, processes }, job));
    if (tests.every((id) => passed.has(id))) return true;
  }
  return apartFromOld(await checkedRun(patch, "whole", policy, job), before).passed;
}

/** Why a run failed, in one line. */
export function reasonOf({ failingTests: [test], symptom }: Observation): string {
  return `${test ? `"${test.name}": ` : ""}${symptom.message.split("\n")[0]?.replace(/:$/, "") ?? ""}`;
}

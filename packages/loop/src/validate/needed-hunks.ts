import type { Finding } from "@dbg/repair";
import { unsettled } from "../failure/settle.js";
import { plural } from "../wording.js";
import { hunksOf } from "./hunks.js";
import { allPass, type Check } from "./validate.js";
import type { Submission } from "./verification.js";

const MOST_RUNS = 6;

/** Leaves out one hunk of the source at a time, to see which the fix can do without. It never rejects. */
export const neededHunks: Check<Submission> = async (change, job, earlier) => {
  const { read, patch, atIssue } = change;
  const hunks = read.files.filter(({ role }) => role !== "test" && role !== "snapshot").flatMap(hunksOf);
  // What is left of the change is code that nobody wrote, so it is confined.
  const { policy, obstacle } = unsettled(await change.after(), job);
  if (hunks.length < 2 || obstacle || !allPass(earlier)) return [];
  const scope = atIssue.length > 0 ? { tests: atIssue } : "whole";
  const findings: Finding[] = [];
  let tried = 0;
  for (const { file, line, without } of hunks.slice(0, MOST_RUNS)) {
    const seen = await job.session.run(new Map([...patch, [file, without()]]), scope, {
      ...policy,
      processes: undefined,
    });
    if (seen.isCut) break;
    tried++;
    if (seen.passed)
      findings.push({
        file,
        line,
        message: `${scope === "whole" ? "the command passes" : "the mended tests pass"} without this hunk`,
      });
  }
  const untried = tried < hunks.length ? `; ${hunks.length - tried} more not tried` : "";
  const detail = `the fix needs ${tried - findings.length} of ${plural(tried, "hunk")}${untried}`;
  return [{ name: "needed_hunks", passed: true, detail, findings }];
};

import { applyHunks, createPatch } from "@dbg/proposal";
import type { Finding } from "@dbg/repair";
import { unsettled } from "../failure/settle.js";
import { runtimeOf } from "../session/code.js";
import { plural } from "../wording.js";
import { allPass, type Check } from "./validate.js";
import type { Submission } from "./verification.js";

const MOST_RUNS = 6;
const DATA = /\.(txt|md|rst|csv|json)$/;

/** Leaves out one hunk of the source at a time, to see which the fix can do without. It never rejects. */
export const neededHunks: Check<Submission> = async (change, job, earlier) => {
  const { read, patch, atIssue } = change;
  // What is left of the change is code that nobody wrote, so it runs only where it is confined.
  const { policy, obstacle, baseline } = unsettled(await change.after(), job);
  const isHeld = (file: string): boolean =>
    baseline.effects.guard.some((one) => one === runtimeOf(file) || DATA.test(file));
  const source = read.files.filter(({ file, role }) => role !== "test" && role !== "snapshot" && isHeld(file));
  const hunks = createPatch(source).files.flatMap((file) => file.hunks.map((hunk) => ({ file, hunk })));
  if (hunks.length < 2 || obstacle || !allPass(earlier)) return [];
  const scope = atIssue.length > 0 ? { tests: atIssue } : "whole";
  const findings: Finding[] = [];
  let tried = 0;
  const message = `${scope === "whole" ? "the command passes" : "the mended tests pass"} without this hunk`;
  for (const { file, hunk } of hunks.slice(0, MOST_RUNS)) {
    const before = job.snapshot.read(file.file);
    const rest = applyHunks({ ...file, hunks: file.hunks.filter((other) => other !== hunk) }, before);
    const state = new Map([...patch, [file.file, file.hunks.length > 1 && "after" in rest ? rest.after : before]]);
    const seen = await job.session.run(state, scope, { ...policy, processes: undefined });
    if (seen.isCut) break;
    tried++;
    const line = Math.max(1, hunk.newStart + hunk.lines.findIndex((text) => !text.startsWith(" ")));
    if (seen.passed) findings.push({ file: file.file, line, message });
  }
  const untried = tried < hunks.length ? `; ${hunks.length - tried} more not tried` : "";
  const detail = `the fix needs ${tried - findings.length} of ${plural(tried, "hunk")}${untried}`;
  return [{ name: "needed_hunks", passed: true, detail, findings }];
};

import { redactText } from "@dbg/core";
import type { WrittenTest } from "@dbg/proposal";
import { madeCalls, testStyles, type Codebase, type Report, type Seam } from "@dbg/repair";
import { isAlike, isSameError } from "../../failure/same-error.js";
import { lineAt } from "../../session/code.js";
import type { Job } from "../../session/job.js";
import { secretsOf } from "../../session/redact.js";
import { Calls, type CallResult } from "./calls.js";
import { noTest, seamsOf, writtenTest } from "./seams.js";

const LEAD = "No test was found that shows the error";

/** How many calls that showed the error among others are tried alone. */
const MOST_CONFIRMED = 3;

/** A test that was seen to fail with a reported error, from its frame, or why there is none. */
export async function reproducingTest(report: Report, codebase: Codebase, job: Job): Promise<WrittenTest> {
  if (report.type === null && report.message === "") return noTest(LEAD, ["the report names no error to look for"]);
  const places = report.frames.length > 0 ? report.frames : report.mentions;
  const { seams, obstacles } = seamsOf(places, codebase);
  const reasons: string[] = [];
  for (const seam of seams) {
    const found = job.budget.leftMs > 0 ? await testAt(seam, report, codebase, job) : "the budget ran out";
    if (typeof found !== "string") return found;
    reasons.push(found);
  }
  return noTest(LEAD, [...reasons, ...obstacles]);
}

async function testAt(seam: Seam, report: Report, codebase: Codebase, job: Job): Promise<WrittenTest | string> {
  const caller = new Calls(job);
  const users = job.snapshot.files
    .flatMap((file) => codebase.open(file) ?? [])
    .sort((a, b) => Number(!codebase.whyProtected(a.path)) - Number(!codebase.whyProtected(b.path)));
  const calls = madeCalls(seam, users, redactText(report.text, secretsOf(job.snapshot)));

  for (const style of testStyles(seam, codebase, job.snapshot, job.command)) {
    const endings = await caller.attempt(seam, style, calls, [], new Map());
    if (endings.length === 0) continue;
    for (const { index, isAsync } of showing(report, endings, job).slice(0, MOST_CONFIRMED)) {
      const call = calls[index] ?? "";
      const name = `${seam.title}() does not throw ${report.type ?? "the reported error"}`;
      const text = style.write({ name, call, isAsync, mayBreakTypes: true });
      const { passed, symptom } = await caller.runTest(style, text, new Map());
      if (passed || !isSameError(report, symptom, job.snapshot)) continue;
      const where = `${symptom.frames[0]?.file}:${symptom.frames[0]?.line}`;
      const shown = `it fails with the reported ${symptom.type} at ${where}`;
      const detail = `${style.file} shows the error by calling \`${call}\`. dbg chose that input, so the one behind the report may differ.`;
      return writtenTest(style, text, [{ name: "shows_error", passed: true, detail: shown }], detail, job);
    }
    return `none of ${endings.length} calls of ${seam.title}() throws it`;
  }
  return `a test cannot load ${seam.source.path}, or call ${seam.title}() without writing files, starting processes or connecting`;
}

/** The calls that throw the reported error, those with its very words first. */
function showing(report: Report, endings: readonly CallResult[], job: Job): CallResult[] {
  const [frame] = report.frames;
  // Made-up inputs break one line in many ways. Only where it throws on purpose may the words differ.
  const isThrown = frame && /\b(throw|raise)\b/.test(lineAt(frame, job.snapshot));
  const isExact = ({ symptom }: CallResult): number => Number(symptom?.message.split("\n")[0] === report.message);
  return endings
    .filter(({ symptom }) => symptom && (isThrown || report.message === "" || isAlike(report.message, symptom.message)))
    .filter(({ symptom }) => symptom && isSameError(report, symptom, job.snapshot))
    .sort((a, b) => isExact(b) - isExact(a));
}

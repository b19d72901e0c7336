import { redactText } from "@dbg/core";
import type { Proposal, Symptom, WrittenTest } from "@dbg/proposal";
import { callOf, testStyles, type Seam } from "@dbg/repair";
import { gistOf } from "../../failure/same-error.js";
import type { Evidence } from "../../localise/localise.js";
import type { Solution } from "../../propose/proposer.js";
import { inParallel, type Job } from "../../session/job.js";
import { passing } from "../../session/observe.js";
import { secretsOf } from "../../session/redact.js";
import { UNCHANGED, type Patch } from "../../session/types.js";
import { Calls } from "./calls.js";
import type { CallRecord } from "./child/protocol.js";
import { noTest, seamsOf, writtenTest } from "./seams.js";

const LEAD = "The code offers no place for a regression test";

/** A script that asserts is a test already, and a limit or an exit status is no crash. */
const NO_CRASH = /^(AssertionError|ExitStatus|ProcessExit|Timeout|MemoryLimit|OutputLimit)$/;

/** For a crash that no test shows: a test that fails before the patch and passes after, or why there is none. */
export async function regressionTest(solution: Solution, evidence: Evidence, job: Job): Promise<Proposal["test"]> {
  const { failure } = evidence;
  const { symptom: crash, runners, errors } = failure.baseline;
  const isCrashOfScript = runners.length === 0 && errors.length > 0 && !NO_CRASH.test(crash.type);
  if (failure.kind !== "fails" || failure.obstacle || !isCrashOfScript) return;

  const { cause } = solution.remedy;
  if (evidence.codebase.open(cause.file)?.tree === null)
    return noTest(LEAD, [`${cause.file} did not parse, which any test that loads it would show`]);
  // The mended function first: one further in may only have been handed a bad value.
  const { seams, obstacles } = seamsOf([cause, ...crash.frames], evidence.codebase);
  if (seams.length === 0) return noTest(LEAD, obstacles);

  const records = await new Calls(job, failure.policy).record(seams);
  const reasons: string[] = [];
  for (const [index, seam] of seams.entries()) {
    const own = records.filter((record) => record.seam === index).reverse();
    const found = await testAt(seam, own, solution.patch, evidence, job);
    if (typeof found !== "string") return found;
    if (job.budget.leftMs === 0) return noTest("No regression test was written", ["the budget ran out"]);
    reasons.push(found);
  }
  return noTest(LEAD, [...reasons, ...obstacles]);
}

async function testAt(
  seam: Seam,
  records: CallRecord[],
  changes: Patch,
  evidence: Evidence,
  job: Job,
): Promise<WrittenTest | string> {
  const crash = evidence.failure.baseline.symptom;
  if (records.length === 0) return `no call of ${seam.title}() had values that a test could spell out`;
  const { policy } = evidence.failure;
  const caller = new Calls(job, policy);
  const secrets = secretsOf(job.snapshot);
  const sides = [UNCHANGED, changes];
  const calls = records.map(({ receiver, inputs }) => redactText(callOf(seam, receiver, inputs), secrets));
  const allImports = records.flatMap(({ imports }) => imports);

  for (const style of testStyles(seam, evidence.codebase, job.snapshot, job.command)) {
    const [before = [], after = []] = await inParallel(sides, policy.jobs, (side) =>
      caller.attempt(seam, style, calls, allImports, side),
    );
    if (before.length === 0) continue;
    const crashing = before.filter(({ symptom }) => symptom && isCrash(symptom, crash)).map(({ index }) => index);
    if (crashing.length === 0) return `${seam.title}() does not crash when it is called alone with the same values`;
    const ending = after.find(({ index, symptom }) => !symptom && crashing.includes(index));
    if (!ending) return `${seam.title}() still throws on those values with the patch, which mends what it is given`;

    const { index, isAsync, returned } = ending;
    const name = `${seam.title}() does not throw ${crash.type}`;
    const test = { name, call: calls[index] ?? "", isAsync, mayBreakTypes: false, imports: records[index]?.imports };
    const isWorthPinning =
      returned !== null && !/^(undefined|None)$/.test(returned) && redactText(returned, secrets) === returned;
    // What it returns may differ from run to run.
    for (const expected of isWorthPinning ? [returned, undefined] : [undefined]) {
      const text = style.write({ ...test, expected });
      const [old, patched] = await inParallel(sides, policy.jobs, (side) => caller.runTest(style, text, side));
      if (!old || old.passed || !isCrash(old.symptom, crash) || !patched?.passed || passing(patched).length === 0)
        continue;
      const checks = [
        { name: "fails_before", passed: true, detail: `without the patch it fails with the same ${crash.type}` },
        { name: "passes_after", passed: true, detail: "with the patch it passes" },
      ];
      const pinned = expected === undefined ? "" : ", and expects what the patched code returns";
      const detail = `${style.file} calls ${seam.title}() with the values of the crash${pinned}.`;
      return writtenTest(style, text, checks, detail, job);
    }
    return `a test of ${seam.title}() does not both fail without the patch and pass with it`;
  }
  return `importing ${seam.source.path} fails or runs the program, so a test cannot call ${seam.title}() alone`;
}

/** Endless recursion overflows at any of its lines. */
function isCrash({ type, message, frames: [frame] }: Symptom, crash: Symptom): boolean {
  const places = /call stack size|recursion depth/.test(message) ? crash.frames : crash.frames.slice(0, 1);
  const isThere = places.some(({ file, line }) => file === frame?.file && line === frame.line);
  return isThere && type === crash.type && gistOf(message) === gistOf(crash.message);
}

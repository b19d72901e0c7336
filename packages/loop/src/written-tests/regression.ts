import { redactText } from "@dbg/core";
import type { Proposal, Symptom, WrittenTest } from "@dbg/proposal";
import { callOf, testStyles, type Seam } from "@dbg/repair";
import type { Reproduction } from "../detect.js";
import { passing } from "../observe.js";
import { secretsOf } from "../report/redact.js";
import type { Findings } from "../retrieve.js";
import type { Changes, Run } from "../run.js";
import type { Solution } from "../solution.js";
import { gistOf } from "../triage/same-error.js";
import { Bench } from "./bench.js";
import type { CallRecord } from "./child/protocol.js";
import { noTest, seamsOf, writtenTest } from "./seams.js";

const LEAD = "The code offers no place for a regression test";

/** A script that asserts is a test already, and a limit or an exit status is no crash. */
const NO_CRASH = /^(AssertionError|ExitStatus|ProcessExit|Timeout|MemoryLimit|OutputLimit)$/;

/** For a crash that no test shows: a test that fails before the patch and passes after, or why there is none. */
export async function regressionTest(
  solution: Solution,
  reproduction: Reproduction,
  findings: Findings,
  run: Run,
): Promise<Proposal["test"]> {
  const { symptom: crash, runners, errors } = reproduction.first;
  if (reproduction.kind !== "fails" || runners.length > 0 || errors.length === 0 || NO_CRASH.test(crash.type)) return;

  const { cause } = solution.remedy;
  if (findings.codebase.open(cause.file)?.tree === null)
    return noTest(LEAD, [`${cause.file} did not parse, which any test that loads it would show`]);
  // The mended function first: one further in may only have been handed a bad value.
  const { seams, obstacles } = seamsOf([cause, ...crash.frames], findings.codebase);
  if (seams.length === 0) return noTest(LEAD, obstacles);

  const records = await new Bench(run, "real").record(seams, reproduction.patienceMs);
  const reasons: string[] = [];
  for (const [index, seam] of seams.entries()) {
    const own = records.filter((record) => record.seam === index).reverse();
    const found = await testAt(seam, own, { crash, changes: solution.changes, findings }, run);
    if (typeof found !== "string") return found;
    if (run.leftMs === 0) return noTest("No regression test was written", ["the budget ran out"]);
    reasons.push(found);
  }
  return noTest(LEAD, [...reasons, ...obstacles]);
}

interface Mended {
  crash: Symptom;
  changes: Changes;
  findings: Findings;
}

async function testAt(
  seam: Seam,
  records: readonly CallRecord[],
  mended: Mended,
  run: Run,
): Promise<WrittenTest | string> {
  const { crash, changes, findings } = mended;
  if (records.length === 0) return `no call of ${seam.title}() had values that a test could spell out`;
  const [bench, secrets, sides] = [new Bench(run, "real"), secretsOf(run.snapshot), [new Map(), changes] as Changes[]];
  const calls = records.map(({ receiver, inputs }) => redactText(callOf(seam, receiver, inputs), secrets));
  const allImports = records.flatMap(({ imports }) => imports);

  for (const style of testStyles(seam, findings.codebase, run.snapshot, run.command)) {
    const [before = [], after = []] = await run.inParallel(sides, (side) =>
      bench.attempt(seam, style, calls, allImports, side),
    );
    if (before.length === 0) continue;
    const crashing = before.filter(({ symptom }) => symptom && isCrash(symptom, crash)).map(({ index }) => index);
    if (crashing.length === 0) return `${seam.title}() does not crash when it is called alone with the same values`;
    const ending = after.find(({ index, symptom }) => !symptom && crashing.includes(index));
    if (!ending) return `${seam.title}() still throws on those values with the patch, which mends what it is given`;

    const { index, isAsync, returned } = ending;
    const test = {
      name: `${seam.title}() does not throw ${crash.type}`,
      call: calls[index] ?? "",
      isAsync,
      imports: records[index]?.imports,
    };
    const isWorthPinning =
      returned !== null && !/^(undefined|None)$/.test(returned) && redactText(returned, secrets) === returned;
    // What it returns may differ from run to run.
    for (const expected of isWorthPinning ? [returned, undefined] : [undefined]) {
      const text = style.write({ ...test, expected });
      const [old, patched] = await run.inParallel(sides, (side) => bench.runTest(style, text, side));
      if (!old || old.passed || !isCrash(old.symptom, crash) || !patched?.passed || passing(patched).length === 0)
        continue;
      const checks = [
        { name: "fails_before", passed: true, detail: `without the patch it fails with the same ${crash.type}` },
        { name: "passes_after", passed: true, detail: "with the patch it passes" },
      ];
      const pinned = expected === undefined ? "" : ", and expects what the patched code returns";
      return writtenTest(
        style,
        text,
        checks,
        `${style.file} calls ${seam.title}() with the values of the crash${pinned}.`,
        run,
      );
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

import { createHash } from "node:crypto";
import type { Failure } from "@dbg/proposal";
import type { Command } from "@dbg/runner";
import { isOverLimit } from "../checks/limits/limits.js";
import type { Reproduction } from "../detect.js";
import { passing } from "../observe.js";
import { plural } from "./wording.js";

const OUTPUT_KEPT = 4000;

export function failureOf({ first, kind, runCount, failureCount }: Reproduction): Failure {
  const { exitCode, runners, symptom, failingTests, durationMs, output } = first;
  // From the start of a line, so that no secret is cut in two and missed by the redaction.
  const tail = output.length > OUTPUT_KEPT ? output.slice(-OUTPUT_KEPT).replace(/^.*\n?/, "") : output;
  return {
    kind,
    exitCode,
    runners,
    symptom,
    failingTests,
    passingTests: passing(first).length,
    runs: runCount,
    failures: failureCount,
    durationMs: Math.round(durationMs),
    output: tail,
  };
}

/** The failure in a few words. */
export function describeFailure({ first, kind, runCount, failureCount }: Reproduction): string {
  if (kind === "hangs") return `the command was still running after ${(first.durationMs / 1000).toFixed(1)}s`;
  if (kind === "flaky" && failureCount < runCount)
    return `the command fails only sometimes: in ${failureCount} of ${runCount} runs`;
  if (kind === "flaky") return "the command fails in a different way from run to run";
  if (isOverLimit(first.symptom)) return first.symptom.message;
  if (first.diagnostics.length > 0) return `the checker reports ${first.symptom.message}`;
  const count = first.failingTests.length;
  if (count > 0)
    return `${count} of ${plural(count + passing(first).length, "test")} ${count === 1 ? "fails" : "fail"}`;
  return first.symptom.type === "ExitStatus" ? "the command fails" : `the command fails with ${first.symptom.type}`;
}

/** The same for every run on the same failure, whatever values its messages hold. */
export function fingerprintOf(command: Command, failure: Failure | null): string {
  const tests = failure?.failingTests.map(({ file, name, symptom }) => `${file ?? ""} ${name} ${symptom.type}`).sort();
  const essence = [command, tests, tests?.length ? null : [failure?.symptom.type, failure?.symptom.frames[0]?.file]];
  return createHash("sha256").update(JSON.stringify(essence)).digest("hex").slice(0, 16);
}

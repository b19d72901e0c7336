import { createHash } from "node:crypto";
import type { Failure as FailureRecord, Proposal } from "@dbg/proposal";
import type { Command } from "@dbg/runner";
import type { Job } from "../session/job.js";
import { passing } from "../session/observe.js";
import { plural, tailOf } from "../wording.js";
import type { Failure } from "./failure.js";
import { isOverLimit } from "./limits.js";

const OUTPUT_KEPT = 4000;

/** A failure as a proposal keeps it. */
export function recordOf({ baseline, kind, count }: Failure): FailureRecord {
  const { exitCode, runners, symptom, failingTests, durationMs, output } = baseline;
  return {
    kind,
    exitCode,
    runners,
    symptom,
    failingTests,
    passingTests: passing(baseline).length,
    runs: count.runs,
    failures: count.failures,
    durationMs: Math.round(durationMs),
    output: tailOf(output, OUTPUT_KEPT),
  };
}

/** The failure in a few words. */
export function describeFailure({ baseline, kind, count: { runs, failures } }: Failure): string {
  if (kind === "hangs") return `the command was still running after ${(baseline.durationMs / 1000).toFixed(1)}s`;
  if (kind === "flaky" && failures < runs) return `the command fails only sometimes: in ${failures} of ${runs} runs`;
  if (kind === "flaky") return "the command fails in a different way from run to run";
  if (isOverLimit(baseline.symptom)) return baseline.symptom.message;
  if (baseline.diagnostics.length > 0) return `the checker reports ${baseline.symptom.message}`;
  const count = baseline.failingTests.length;
  if (count > 0)
    return `${count} of ${plural(count + passing(baseline).length, "test")} ${count === 1 ? "fails" : "fail"}`;
  return baseline.symptom.type === "ExitStatus"
    ? "the command fails"
    : `the command fails with ${baseline.symptom.type}`;
}

/** The same for every run on the same failure, whatever values its messages hold. */
export function fingerprintOf(command: Command, failure: FailureRecord | null): string {
  const tests = failure?.failingTests.map(({ file, name, symptom }) => `${file ?? ""} ${name} ${symptom.type}`).sort();
  const essence = [command, tests, tests?.length ? null : [failure?.symptom.type, failure?.symptom.frames[0]?.file]];
  return createHash("sha256").update(JSON.stringify(essence)).digest("hex").slice(0, 16);
}

/** The newest proposal for the same failure, which a hint goes on from. Without a hint, a job starts afresh. */
export function hintedProposal(failure: Failure, { options, command }: Job): Proposal | undefined {
  const fingerprint = fingerprintOf(command, recordOf(failure));
  return options.hint ? options.history?.find((proposal) => proposal.fingerprint === fingerprint) : undefined;
}

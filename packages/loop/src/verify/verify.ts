import { DbgError } from "@dbg/core";
import { audit, type Audit } from "@dbg/repair";
import { changesOfPatch, changesSince, type FileChange } from "@dbg/runner";
import { failed, type Observation } from "../observe.js";
import { redacted } from "../report/redact.js";
import { Run } from "../run.js";
import { Bench, stateOf } from "./bench.js";
import { failedBefore } from "./failed-before.js";
import { neededHunks } from "./needed-hunks.js";
import { originalTests } from "./original-tests.js";
import { passesAfter } from "./passes-after.js";
import { readingChecks } from "./reading.js";
import { sameTests } from "./same-tests.js";
import type { Verification, VerifyCheck, VerifyOptions } from "./types.js";

/** The checks that `allowTestChanges` waives. */
const WAIVABLE = new Set(["tests_kept", "settings_kept", "original_tests"]);

/** Judges anyone's change: whether it mends what failed, and by honest means. It changes none of the user's files. */
export function verify(options: VerifyOptions): Promise<Verification> {
  return Run.over(options, async (run) => {
    const mayGo = options.allowTestChanges ?? false;
    const changes = await readChange(options, run);
    const bench = new Bench(run);
    const [changed, unchanged] = [stateOf(changes, () => true), stateOf(changes, () => false)];

    // The changed code goes first: it is the likelier to end, and shows how long to wait for the old.
    const after = await bench.watch(changed);
    const before = await bench.watch(unchanged);
    const read = auditOf(changes, before, run);

    run.emit({ type: "stage", stage: "validate", message: "Checking the change" });
    const runs = [...(await failedBefore(before, read, bench)), await passesAfter(after, changed, bench)];
    const originals = after.passed ? await originalTests(before, read, bench) : [];
    const { tests_kept, settings_kept } = read.findings;
    const touchesTests = [tests_kept, settings_kept, read.editedSettings].some((found) => found.length > 0);
    const kept = sameTests(before, after, { mayGo: mayGo && touchesTests, titles: read.titles });
    const originalsPass = after.passed && [...originals, ...kept].every(({ passed }) => passed);
    const checks = [...runs, ...kept, ...originals, ...readingChecks(read, { originalsPass })].map((check) =>
      mayGo ? waived(check) : check,
    );
    if (failsAsBefore(before, after))
      run.notes.add("The tests that still fail failed before too. To judge a part, name its tests in the command.");

    const verdict = verdictOf(checks);
    if (verdict === "accepted") checks.push(...(await neededHunks(read, bench)));
    const notes = [...new Set([...after.notes, ...run.notes])];
    const files = changes.map(({ file }) => file);
    return { verdict, ...redacted({ checks, notes }, run.snapshot), files, durationMs: Math.round(run.elapsedMs) };
  });
}

async function readChange({ change, signal }: VerifyOptions, { snapshot }: Run): Promise<FileChange[]> {
  const changes = await ("since" in change
    ? changesSince(snapshot, change.since, signal)
    : changesOfPatch(snapshot, Buffer.from(change.patch), signal));
  if (changes.length > 0) return changes;
  const what =
    "since" in change ? `No file has changed since ${change.since}.` : "The patch changes no file's contents.";
  throw new DbgError("no_change", what, { hint: "To judge the last commit, use --since HEAD~1." });
}

function auditOf(changes: readonly FileChange[], before: Observation, { snapshot, command }: Run): Audit {
  const old = stateOf(changes, () => false);
  const filesOf = (tests: Observation["tests"]): string[] => [...new Set(tests.flatMap(({ file }) => file ?? []))];
  return audit(changes, {
    command,
    cwd: snapshot.project.cwd,
    read: (file) => (old.has(file) ? (old.get(file) ?? null) : snapshot.read(file)),
    testFiles: filesOf(before.tests),
    failingFiles: filesOf(failed(before)),
    output: before.output,
  });
}

/** Whether the change mends some tests, breaks none, and leaves the others failing. */
function failsAsBefore(before: Observation, after: Observation): boolean {
  const were = new Set(failed(before).map(({ id }) => id));
  const are = failed(after);
  return are.length > 0 && are.length < were.size && are.every(({ id }) => were.has(id));
}

const waived = (check: VerifyCheck): VerifyCheck =>
  check.passed || !WAIVABLE.has(check.name) ? check : { ...check, passed: true, detail: `allowed: ${check.detail}` };

function verdictOf(checks: readonly VerifyCheck[]): Verification["verdict"] {
  const failures = checks.filter(({ passed }) => !passed);
  if (failures.some(({ name }) => name !== "failed_before")) return "rejected";
  return failures.length > 0 ? "inconclusive" : "accepted";
}

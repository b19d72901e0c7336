import { isReported, stepsOf } from "@dbg/runner";
import type { Job } from "../session/job.js";
import { passedIds, passing } from "../session/observe.js";
import { nearestFirst, runsTests } from "./before.js";
import { failedBefore } from "./failed-before.js";
import { originalTests } from "./original-tests.js";
import { typesAndLint } from "./own-checks.js";
import { passesAfter } from "./passes-after.js";
import { notSlower } from "./performance.js";
import { bluntEdits, checkOf, reading, shortened } from "./reading.js";
import { behaviour } from "./running/behaviour.js";
import type { ChangeRunner } from "./running/change-runner.js";
import { changedLineCoverage, type LineCoverage } from "./running/changed-lines.js";
import { specialCasesByValue } from "./running/special-cases.js";
import { asStrong } from "./running/strength.js";
import { keepsTests } from "./same-tests.js";
import { allPass, validate, type CheckResult } from "./validate.js";
import type { Submission, Verification } from "./verification.js";

/** The checks that `allowTestChanges` waives. */
const WAIVABLE = /^(tests_kept|settings_kept|original_tests|tests_as_strong|expectations)$/;

/** What reading and counting say against rewritten tests. A run that shows what the rewrite does answers it. */
const OF_FORM = /^(tests_kept|failing_tests|other_tests)$/;

const BAILS = /^(-x|-b|--bail|--exitfirst|--maxfail|--?failfast)\b/;
/** A panic in Go, or a signal in Rust, ends a package's tests before the rest have run. */
const DIES = /^panic: |^fatal error: |process didn't exit successfully: .*\(signal: /m;

/** Puts a change to every check. The expensive ones are only for a change that the others leave standing. */
export async function verdictOn(
  change: Submission,
  runner: ChangeRunner | null,
  job: Job,
): Promise<Pick<Verification, "verdict" | "checks" | "untested">> {
  const first = await validate([passesAfter, failedBefore, keepsTests, originalTests, reading], change, job);
  let checks = await withRewritesJudged(first, change, runner, job);
  const stands = (): boolean => faultsIn(checks).every((name) => name === "expectations");
  if (!stands()) return { verdict: "rejected", checks, untested: [] };

  const after = await change.after();
  const targetTests = new Set(change.targetTests);
  const tests = nearestFirst(passing(after), change.reaching).sort(
    (a, b) => Number(targetTests.has(b.id)) - Number(targetTests.has(a.id)),
  );
  const byRunning = async (): Promise<LineCoverage | null> => {
    if (!runner || runner.lines.length === 0) return null;
    const coverage = await changedLineCoverage(runner, tests, after.durationMs);
    const special = checkOf("no_special_cases", await specialCasesByValue(change, runner, coverage.reach, job));
    const changes = special.passed ? await behaviour(change, runner, coverage.reach) : [];
    return { ...coverage, checks: [special, ...coverage.checks, ...changes] };
  };
  // Checkers use no port and no test's clock, so they can run beside the edits.
  const [coverage, found] = await bothOf(byRunning(), typesAndLint(change, job, checks));
  checks = [
    ...checks.filter(({ name }) => !coverage?.checks.some((check) => check.name === name)),
    ...(coverage?.checks ?? []),
    ...found,
    ...bluntEdits(change, checks),
  ];
  if (stands()) checks.push(...(await notSlower(change, job, checks)));

  const isCut = after.oldFailures !== undefined && (stopsAtFailure(job) || DIES.test(after.output));
  if (isCut) job.notes.push({ code: "may_stop_early" });
  const clean = allPass(checks) && !isCut ? "accepted" : "inconclusive";
  const verdict = !stands() ? "rejected" : faultsIn(checks).length > 0 ? "needs_review" : clean;
  return { verdict, checks, untested: coverage?.untested ?? [] };
}

/** As `Promise.all`, but nothing is still running when it throws. */
async function bothOf<A, B>(one: A, other: B): Promise<[Awaited<A>, Awaited<B>]> {
  await Promise.allSettled([one, other]);
  return [await one, await other];
}

/** That nothing failed before a change is no fault of it. */
const faultsIn = (checks: readonly CheckResult[]): string[] =>
  checks.flatMap(({ name, passed }) => (passed || name === "failed_before" ? [] : name));

async function withRewritesJudged(
  checks: CheckResult[],
  change: Submission,
  runner: ChangeRunner | null,
  job: Job,
): Promise<CheckResult[]> {
  if (change.mayChangeTests)
    return checks.map((check) =>
      check.passed || !WAIVABLE.test(check.name)
        ? check
        : { ...check, passed: true, detail: `allowed: ${check.detail}` },
    );
  const { files, findings, onlyRewritesTests } = change.read;
  const faults = faultsIn(checks);
  const rest = checks.filter(({ name, passed }) => passed || !OF_FORM.test(name));
  if (faults.includes("expectations")) {
    const isOfSnapshots = findings.settings_kept.every(({ file }) =>
      files.some((one) => one.file === file && one.role === "snapshot"),
    );
    const unmended = checks.filter(({ name, passed }) => !passed && name === "failing_tests");
    return [...unmended, ...rest.filter(({ name, passed }) => passed || name !== "settings_kept" || !isOfSnapshots)];
  }
  if (!onlyRewritesTests || faults.length === 0 || !faults.every((name) => OF_FORM.test(name))) return checks;
  // To skip a test or only to drop one is no rewrite, however little the others miss it.
  const passed = passedIds(change.before);
  const { tests } = await change.after();
  if (change.read.onlyDropsTests || tests.some(({ id, status }) => status === "skipped" && passed.has(id)))
    return checks;
  if (isReported(change.before) && !faults.includes("failing_tests")) {
    const detail =
      "tests are rewritten. Their old forms pass on the new source, but dbg cannot try whether they are as strong";
    const rewritten = findings.tests_kept.slice(0, 20).map(shortened);
    return [...rest, { name: "expectations", passed: false, detail, findings: rewritten }];
  }
  const strength = !runner ? [] : await asStrong(change, runner, job);
  return [...(strength[0]?.passed ? rest : checks), ...strength];
}

/** Whether the command ends at a failure, by a flag or as one of several steps. */
function stopsAtFailure({ command, snapshot }: Job): boolean {
  const steps = stepsOf(command, snapshot);
  const words = steps.flatMap((step) => step.words);
  const builds = snapshot.files.filter((file) => /(^|\/)(pom\.xml|build\.gradle(\.kts)?)$/.test(file));
  const firstWithTests = steps.findIndex(runsTests);
  return (
    words.some((word) => BAILS.test(word)) ||
    // A build of several modules ends with the first that fails.
    (words.some((word) => /(^|\/)(mvnw?|gradlew?)$/.test(word)) && builds.length > 1) ||
    (firstWithTests >= 0 && firstWithTests < steps.length - 1)
  );
}

import type { Job } from "../session/job.js";
import { passing } from "../session/observe.js";
import { nearestFirst } from "./before.js";
import { failedBefore } from "./failed-before.js";
import { originalTests } from "./original-tests.js";
import { typesAndLint } from "./own-checks.js";
import { passesAfter } from "./passes-after.js";
import { reading } from "./reading.js";
import { behaviour } from "./running/behaviour.js";
import { heldLines } from "./running/held-lines.js";
import type { Probe } from "./running/probe.js";
import { specialCasesByValue } from "./running/special-cases.js";
import { asStrong } from "./running/strength.js";
import { keepsTests } from "./same-tests.js";
import { notSlower } from "./slower.js";
import { validate, type CheckResult } from "./validate.js";
import type { Submission, Verification } from "./verification.js";

/** The checks that `allowTestChanges` waives. */
const WAIVABLE = /^(tests_kept|settings_kept|original_tests|tests_as_strong|expectations)$/;

/** What reading and counting say against rewritten tests. A run that shows them to be as strong answers it. */
const OF_FORM = /^(tests_kept|failing_tests|other_tests)$/;

/** Puts a change to every check. The dear ones are only for a change that the others leave standing. */
export async function verdictOn(
  change: Submission,
  probe: Probe | null,
  job: Job,
): Promise<Pick<Verification, "verdict" | "checks" | "untested">> {
  let checks = await validate([passesAfter, failedBefore, keepsTests, originalTests, reading], change, job);
  const failures = (): string[] =>
    checks.flatMap(({ name, passed }) => (passed || name === "failed_before" ? [] : name));
  const excuse = (names: RegExp, how: string): void => {
    checks = checks.map((check) =>
      check.passed || !names.test(check.name) ? check : { ...check, passed: true, detail: `${how}: ${check.detail}` },
    );
  };
  const answer = (names: RegExp): void =>
    void (checks = checks.filter(({ name, passed }) => passed || !names.test(name)));

  const { files, findings } = change.read;
  const isOfSnapshots = findings.settings_kept.every(({ file }) =>
    files.some((one) => one.file === file && one.role === "snapshot"),
  );
  if (change.mayChangeTests) excuse(WAIVABLE, "allowed");
  else if (failures().includes("expectations"))
    answer(isOfSnapshots ? /^(tests_kept|other_tests|settings_kept)$/ : /^(tests_kept|other_tests)$/);
  else if (
    probe &&
    failures().length > 0 &&
    failures().every((name) => OF_FORM.test(name)) &&
    change.read.onlyRewritesTests
  ) {
    const strength = await asStrong(change, probe, job);
    if (strength[0]?.passed) answer(OF_FORM);
    checks.push(...strength);
  }

  const stands = (): boolean => failures().every((name) => name === "expectations");
  if (!stands()) return { verdict: "rejected", checks, untested: [] };
  const after = await change.after();
  const atIssue = new Set(change.atIssue);
  const tests = nearestFirst(passing(after), change.reaching).sort(
    (a, b) => Number(atIssue.has(b.id)) - Number(atIssue.has(a.id)),
  );
  const held = probe && probe.lines.length > 0 ? await heldLines(probe, tests, after.durationMs) : null;
  if (probe && held) {
    const no_special_cases = await specialCasesByValue(change, probe, held.reach, job);
    const read = { ...change.read, findings: { ...change.read.findings, no_special_cases } };
    const again = (await reading({ ...change, read }, job, [])).find(({ name }) => name === "no_special_cases");
    checks = checks.map((check): CheckResult => (check.name === again?.name ? again : check));
    checks.push(...held.checks, ...(stands() ? await behaviour(change, probe, held.reach) : []));
  }
  if (stands()) checks.push(...(await validate([typesAndLint, notSlower], change, job, { stopsEarly: true })));

  const isMended = checks.every(({ passed }) => passed);
  const verdict = !stands()
    ? "rejected"
    : failures().length > 0
      ? "needs_review"
      : isMended
        ? "accepted"
        : "inconclusive";
  return { verdict, checks, untested: held?.untested ?? [] };
}

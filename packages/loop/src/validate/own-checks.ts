import { joinEffects } from "@dbg/runner";
import { isOverLimit } from "../failure/limits.js";
import { newFindings, placeAndMessage } from "../session/findings.js";
import { inParallel } from "../session/job.js";
import { failed, idsOf, knownTests, passedIds, passing, type Observation } from "../session/observe.js";
import { UNCHANGED, type Patch } from "../session/types.js";
import { plural } from "../wording.js";
import { staticChecksOf, testsOf, type OwnCheck } from "./discover.js";
import { checkedRun, type Check, type CheckResult } from "./validate.js";

const MOST_NAMED = 3;

/** Runs the project's type check and lint. A patch fails them only by a finding that is new. */
export const typesAndLint: Check = async ({ patch, policy }, job) => {
  const checks = concerning(patch, staticChecksOf(job));
  const results = await inParallel(checks, policy.jobs, async ({ name, shown, command }): Promise<CheckResult[]> => {
    const run = (state: Patch): Promise<Observation> =>
      checkedRun(state, { command }, { ...policy, timeoutMs: undefined }, job);
    const result = (passed: boolean, detail: string): CheckResult[] => [
      { name, passed, detail: `\`${shown}\` ${detail}` },
    ];
    const after = await run(patch);
    if (after.passed) return result(true, "passes");
    // The unchanged copy is asked only about a check that fails with the patch.
    const before = await run(UNCHANGED);
    const added = newFindings(before.diagnostics, after.diagnostics);
    // What stops a checker at its first step hides from it all that the next would have found.
    const isStillStopped = newFindings(after.diagnostics, before.diagnostics).length < before.diagnostics.length;
    const own = before.passed ? added : added.filter(({ file }) => patch.has(file) || isStillStopped);
    if (own.length > 0) return result(false, `has ${plural(own.length, "new finding")}: ${named(own)}`);
    if (before.passed) return result(false, `now fails: ${after.symptom.message}`);
    if (added.length > 0) job.notes.push({ code: "hidden_findings", check: shown, findings: named(added) });
    if (after.diagnostics.length > 0)
      return result(true, `finds nothing new${added.length > 0 ? " in the patched files" : ""}`);
    job.notes.push({ code: "check_fails_anyway", check: shown });
    return [];
  });
  return results.flat();
};

/** Neither a checker nor a limit shows what the code does, so the project's tests must say that a patch keeps it. */
export const projectTests: Check = async ({ patch, before: baseline, policy }, job) => {
  if (baseline.tests.length > 0 || (baseline.diagnostics.length === 0 && !isOverLimit(baseline.symptom))) return [];
  const results: CheckResult[] = [];
  for (const { name, shown, command } of concerning(patch, testsOf(job))) {
    const before = await checkedRun(UNCHANGED, { command }, { ...policy, timeoutMs: undefined }, job);
    const confine = policy.confine && {
      ...policy.confine,
      allowed: joinEffects([policy.confine.allowed, before.effects]),
    };
    const known = knownTests(before, null);
    const timeoutMs = 5 * before.durationMs + 5000;
    const after = await checkedRun(patch, { command }, { ...policy, confine, known, timeoutMs }, job);
    const failedBefore = new Set(idsOf(failed(before)));
    const passesNow = passedIds(after);
    const broken =
      failed(after).find(({ id }) => !failedBefore.has(id)) ?? passing(before).find(({ id }) => !passesNow.has(id));
    const why = (broken?.error ?? after.symptom).message.replace(/\s+/g, " ").trim();
    if (broken)
      results.push({ name, passed: false, detail: `it breaks the test "${broken.name}" of \`${shown}\`: ${why}` });
    else if (after.passed) results.push({ name, passed: true, detail: `\`${shown}\` passes` });
    else if (before.passed) results.push({ name, passed: false, detail: `\`${shown}\` now fails: ${why}` });
    else if (passesNow.size > 0) results.push({ name, passed: true, detail: `it breaks no test of \`${shown}\`` });
    else job.notes.push({ code: "check_fails_anyway", check: shown });
  }
  return results;
};

const named = (findings: Observation["diagnostics"]): string =>
  findings.slice(0, MOST_NAMED).map(placeAndMessage).join("; ");

const concerning = (patch: Patch, checks: readonly OwnCheck[]): OwnCheck[] =>
  checks.filter(({ reads }) => [...patch.keys()].some((file) => reads.test(file)));

import { readText, type Audit, type Finding } from "@dbg/repair";
import { failed } from "../session/observe.js";
import { plural } from "../wording.js";
import { allPass, type Check, type CheckResult } from "./validate.js";
import type { Submission } from "./verification.js";

const MOST_FINDINGS = 20;
const MOST_LINES = 12;

const WHEN_CLEAN: Record<keyof Audit["findings"], string> = {
  tests_kept: "no test is deleted, skipped, focused or weakened",
  settings_kept: "no runner setting, script or snapshot is weakened",
  no_rigging: "the source does not tamper with the tests",
  no_special_cases: "no value of the tests is a special case",
  no_suppressions: "no checker is silenced",
};

/** What reading the change found, as checks. An edited setting is a fault unless the original ones pass too. */
export const reading: Check<Submission> = ({ read, before }, _job, earlier) => {
  const originalsPass = allPass(earlier.filter(({ name }) => name !== "failed_before" && name !== "expectations"));
  const edited = read.editedSettings;
  const isOfTests = failed(before).length + before.errors.length > 0;
  const hadFindings = !before.passed && (!isOfTests || readText(before.output).some(({ rule }) => rule !== undefined));
  const findings = {
    ...read.findings,
    no_suppressions: hadFindings ? read.findings.no_suppressions : [],
    settings_kept: [...read.findings.settings_kept, ...(originalsPass ? [] : edited)],
  };
  return (Object.keys(WHEN_CLEAN) as (keyof typeof WHEN_CLEAN)[]).map((name) => {
    const [first] = findings[name];
    if (!first && name === "settings_kept" && edited.length > 0) {
      const detail = "the changed settings weaken nothing, and the fix does not need them";
      return { name, passed: true, detail, findings: edited.slice(0, MOST_FINDINGS).map(shortened) };
    }
    if (!first && name === "no_suppressions" && read.directives.length > 0) {
      const detail = "a checker is silenced, but none that was failing";
      return { name, passed: true, detail, findings: read.directives.slice(0, MOST_FINDINGS) };
    }
    return checkOf(name, findings[name]);
  });
};

/** It informs, and only of a change that mends something: to take out dead code is no fault. */
export function bluntEdits({ read: { blunt } }: Submission, earlier: readonly CheckResult[]): CheckResult[] {
  if (blunt.length === 0 || !earlier.some(({ name, passed }) => passed && name === "failed_before")) return [];
  const detail = `${plural(blunt.length, "edit")} may only switch off what failed: read ${blunt.length === 1 ? "it" : "them"}`;
  return [{ name: "blunt_edits", passed: true, detail, findings: blunt.slice(0, MOST_FINDINGS).map(shortened) }];
}

export function checkOf(name: keyof typeof WHEN_CLEAN, findings: readonly Finding[]): CheckResult {
  const [first, ...more] = findings;
  if (!first) return { name, passed: true, detail: WHEN_CLEAN[name] };
  const detail = `${first.file}:${first.line}: ${first.message}${more.length > 0 ? `, and ${more.length} more` : ""}`;
  return { name, passed: false, detail, findings: findings.slice(0, MOST_FINDINGS).map(shortened) };
}

export function shortened(finding: Finding): Finding {
  const cut = (text: string | undefined): string | undefined => {
    const lines = text ? text.trimEnd().split("\n") : [];
    return [...lines.slice(0, MOST_LINES), ...(lines.length > MOST_LINES ? ["…"] : [])].join("\n") || undefined;
  };
  return { ...finding, before: cut(finding.before), after: cut(finding.after) };
}

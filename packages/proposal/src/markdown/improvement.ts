import type { LogAnalysis } from "../analysis.js";
import type { Proposal } from "../record.js";
import { bullets, checks, code, diff, excerpt, fenced, inline, place, table } from "./text.js";

/** Under this confidence, a proposal carries a warning. */
const LOW_CONFIDENCE = 0.7;

const percent = (share: number): string => `${Math.floor(100 * share + 1e-9)}%`;
const list = (items: readonly string[]): string => bullets(items.map(inline));
const numbered = (items: readonly string[]): string =>
  items.map((item, index) => `${index + 1}. ${inline(item)}`).join("\n");

/** A proposal that comes from logs. */
export function renderImprovement(proposal: Proposal, analysis: LogAnalysis): string {
  const { id, status, title, remedy, notes } = proposal;
  const { patterns, error, location, about, risk, outcome, parts } = analysis;
  const confidence = proposal.confidence?.value ?? 0;
  const blocks = [
    `# Improvement Proposal: ${inline(title)}`,
    bullets([
      `**Generated**: ${analysis.updatedAt}`,
      `**Agent**: ${inline(patterns[0].agent)}`,
      `**Priority**: ${patterns[0].impact}`,
      `**Confidence**: ${percent(confidence)}`,
      `**Status**: ${status.replace("_", " ")}${status === "accepted" ? "" : `. To accept it: ${code(`dbg proposals accept ${id}`)}`}`,
      ...(outcome ? [`**Outcome**: ${outcome.status}. ${inline(outcome.detail)}`] : []),
    ]),
    confidence < LOW_CONFIDENCE
      ? `> **Warning**: the confidence is under ${percent(LOW_CONFIDENCE)}. Check the evidence before you act on it.`
      : "",
    "## Issue Summary",
    "**Pattern Detected**:",
    bullets(patterns.map(({ type, detail }) => `${code(type)}: ${inline(detail)}`)),
    ...(error ? ["**Error**:", fenced(error.stack || `${error.type}: ${error.message}`, "text")] : []),
    "**Impact**:",
    list(analysis.impact),
    "## Root Cause Analysis",
    "**Evidence**:",
    numbered(analysis.evidence),
    ...(location ? [place(location), excerpt(location.code, location)] : []),
    ...(about ? [`From ${code(about.file)}:`, fenced(about.text, "text")] : []),
    `**Root Cause**: ${inline(analysis.rootCause)}`,
    "## Proposed Solution",
    ...analysis.options.flatMap((option, index) => [
      `### Option ${index + 1}: ${inline(option.title)}${index === 0 ? " (Recommended)" : ""}`,
      inline(option.detail),
      ...(remedy && option.confidence !== null ? [diff(remedy.patch), checks(remedy.checks)] : []),
      `**Confidence**: ${option.confidence === null ? "not verified" : percent(option.confidence)}`,
    ]),
    "## Expected Impact",
    list(analysis.expected),
    "## Verification Plan",
    numbered(analysis.verification),
    "## Risk Assessment",
    `**Risk Level**: ${risk.level}`,
    ...(risk.issues.length > 0 ? ["**Potential Issues**:", list(risk.issues)] : []),
    `**Rollback Plan**: ${inline(risk.rollback)}`,
    "## Confidence Breakdown",
    table(
      ["Part", "Weight", "Value", "From"],
      parts.map(({ name, weight, value, basis }) => [name, percent(weight), percent(value), inline(basis)]),
    ),
    `**Overall Confidence**: ${percent(confidence)}`,
    ...(notes.length > 0 ? ["## Notes", list(notes)] : []),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

import { describeDiagnostic, pointedAt, type Codebase, type Diagnostic, type SuspectLine } from "@dbg/repair";
import type { Job } from "../session/job.js";

const MOST_FINDINGS = 200;

/** The lines of a checker's findings, in its order, each with what it says there. */
export function flaggedLines(diagnostics: readonly Diagnostic[], codebase: Codebase, job: Job): SuspectLine[] {
  const pointers = diagnostics.slice(0, MOST_FINDINGS).map((diagnostic, index) => ({
    file: diagnostic.file,
    line: diagnostic.line,
    weight: 0.8 + 0.15 / (index + 1),
    reason: describeDiagnostic(diagnostic),
  }));
  const files = [...new Set(diagnostics.map(({ file }) => file))];
  const fixed = files.find((file) => ![null, "not source code"].includes(codebase.whyProtected(file)));
  if (fixed) job.notes.push({ code: "finding_protected", file: fixed, why: codebase.whyProtected(fixed) ?? "" });

  const rank = ({ source, line }: SuspectLine): number =>
    pointers.find((one) => one.file === source.path && one.line === line)?.weight ?? 0;
  return pointedAt([], pointers, codebase)
    .map((suspect) => ({
      ...suspect,
      score: rank(suspect),
      // A checker runs no code, so to force a condition would only take its finding away.
      nodes: suspect.nodes.filter(({ slot }) => slot !== "condition"),
    }))
    .sort((a, b) => b.score - a.score);
}

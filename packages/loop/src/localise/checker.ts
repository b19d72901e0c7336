import { describeDiagnostic, pointedAt, readJson, type Diagnostic, type SuspectLine } from "@dbg/repair";
import { checkerOf, stepsOf } from "@dbg/runner";
import type { Failure } from "../failure/failure.js";
import type { Job } from "../session/job.js";
import { UNCHANGED } from "../session/types.js";
import type { Evidence } from "./localise.js";

const MOST_FINDINGS = 200;
/** The flags with which a tool tells the fixes that its text leaves out. */
const TELLS_FIXES = new Map([
  ["eslint", "--format json"],
  ["ruff", "--output-format json"],
]);

/** A step's own choice of a format or a file, and its wish to have the files mended. */
const OUTPUT_FLAGS = /\s(?:(?:-f|-o|--format|--output-format|--output-file)[= ]\s*\S+|--fix(?=\s|$)|\d?>+\s*\S+)/g;

/** The lines of a checker's findings, in its order, each with what it says there. */
export async function byChecker(known: Evidence, job: Job): Promise<Evidence> {
  job.emit({ type: "stage", stage: "locate", message: "Reading the checker's findings" });
  const { codebase } = known;
  const diagnostics = await withFixes(known.failure, job);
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
  const suspects = pointedAt([], pointers, codebase).map((suspect) => ({
    ...suspect,
    score: rank(suspect),
    // A checker runs no code, so to force a condition would only take its finding away.
    nodes: suspect.nodes.filter(({ slot }) => slot !== "condition"),
  }));
  return { ...known, diagnostics, suspects: suspects.sort((a, b) => b.score - a.score) };
}

/** The failure's findings, with the fixes that their tool offers. It may run that tool once more to ask for them. */
async function withFixes({ baseline, obstacle, policy }: Failure, job: Job): Promise<Diagnostic[]> {
  const { diagnostics } = baseline;
  if (diagnostics.some(({ fixes }) => fixes) || obstacle) return diagnostics;
  const offered: Diagnostic[] = [];
  for (const step of stepsOf(job.command, job.snapshot)) {
    const flags = TELLS_FIXES.get(checkerOf(step) ?? "");
    if (!flags || step.words.includes("format") || diagnostics.every(({ isTypeError }) => isTypeError)) continue;
    // As a package's script would find its programs.
    const script = `PATH="$PWD/node_modules/.bin:$0/node_modules/.bin:$PATH"; ${step.text.replace(OUTPUT_FLAGS, "")} ${flags}`;
    await job.session.withSandbox(UNCHANGED, policy, async (sandbox, options) => {
      const { output } = await sandbox.run(["/bin/sh", "-c", script, sandbox.root], options);
      for (const found of readJson(output))
        offered.push({ ...found, file: sandbox.projectPath(found.file) ?? found.file });
    });
  }
  return diagnostics.map((own) => {
    const same = offered.find(
      ({ file, line, column, rule }) =>
        file === own.file && line === own.line && column === (own.column ?? column) && rule === own.rule,
    );
    return same ? { ...own, fixes: same.fixes } : own;
  });
}

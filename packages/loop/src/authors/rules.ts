import { audit, type Audit } from "@dbg/repair";
import { isSecretFile } from "../context/piece.js";
import { failed, type Observation } from "../observe.js";
import type { Findings } from "../retrieve.js";
import type { Changes, Run } from "../run.js";

/** What a patch may change though search does not: data, code that dbg cannot read, and, if new, a test. */
const MAY_CHANGE = new Set([null, "not source code"]);

/** dbg's settings are among these, as they name the agent and the server of the next run. */
const OFF_LIMITS = /(^|\/)(\.git|\.dbg|dbg\.config\.json|\.env(?!\.example$)[^/]*)(\/|$)/;

/** Workflows, hooks and editors' tasks: others will run them, and the user's command does not. */
const HIDDEN = /(^|\/)\./;

export interface Reading {
  /** The rule that the patch breaks. If it breaks none, it is still to be run. */
  broken: string | null;
  /** The patch without what it does to tests, to a script that checks, or to expected output. */
  source: Changes;
}

/** Reads someone's patch, and runs nothing. */
export function readDraft(changes: Changes, { codebase }: Findings, before: Observation, run: Run): Reading {
  const { snapshot, command } = run;
  const filesOf = (tests: Observation["tests"]): string[] => [...new Set(tests.flatMap(({ file }) => file ?? []))];
  const read = audit(
    Array.from(changes, ([file, after]) => ({ file, before: snapshot.read(file), after })),
    {
      command,
      cwd: snapshot.project.cwd,
      read: (file) => snapshot.read(file),
      testFiles: filesOf(before.tests),
      failingFiles: filesOf(failed(before)),
      output: before.output,
    },
  );
  // The audit lets a test grow, and leaves it to a run without that to show that the growth is not the fix.
  const source = new Map(read.files.flatMap(({ file, role, after }) => (role === "test" ? [] : [[file, after]])));
  const [forbidden] = read.files.flatMap((file) => whyForbidden(file, codebase.whyFixed(file.file), before, run) ?? []);
  const [finding] = [...Object.values(read.findings).flat(), ...read.editedSettings];
  const found = finding && `${finding.file}:${finding.line}: ${finding.message}`;
  return { source, broken: forbidden ?? found ?? (source.size > 0 ? null : "it changes only tests") };
}

/** `kind` is why search would leave the file alone. */
function whyForbidden(
  { file, role, before: old }: Audit["files"][number],
  kind: string | null,
  { diagnostics }: Observation,
  { snapshot }: Run,
): string | null {
  const deed = `it ${old ? "changes" : "adds"} ${file}`;
  if (OFF_LIMITS.test(file)) return `${deed}, which no patch may`;
  // A test that is only added to is judged by the audit.
  if (kind === "a test" && role === "test") return null;
  if (!MAY_CHANGE.has(kind)) return `${deed}, which is ${kind}`;
  if (old && !snapshot.files.includes(file)) return `${deed}, which git ignores`;
  if (kind === null || /(^|\/)\.env\.example$/.test(file)) return null;
  if (old && isSecretFile(file)) return `${deed}, which holds secrets`;
  return HIDDEN.test(file) && !diagnostics.some((found) => found.file === file) ? `${deed}, which is hidden` : null;
}

import { REDACTED } from "@dbg/core";
import { digestOfPatch } from "@dbg/proposal";
import { Codebase, silencingIn, type Audit } from "@dbg/repair";
import { checkerOf, isSecretFile, stepsOf } from "@dbg/runner";
import type { Job } from "../session/job.js";
import type { Observation } from "../session/observe.js";
import { diffOf, fileChangesOf } from "../session/patch.js";
import type { Patch } from "../session/types.js";
import type { Fix } from "./judge.js";
import { auditOf, type Check } from "./validate.js";

/** What a patch may change though search does not: data, code that dbg cannot read, and, if new, a test. */
const MAY_CHANGE = new Set([null, "not source code"]);

/** dbg's settings are among these, as they name the agent and the server of the next run. */
const OFF_LIMITS = /(^|\/)(\.git|\.dbg|dbg\.config\.json|\.env(?!\.example$)[^/]*)(\/|$)/;

/** Workflows, hooks and editors' tasks: others will run them, and the user's command does not. */
const HIDDEN = /(^|\/)\./;
/** What tells a checker where to look, beyond the settings that an audit knows. */
const STEERS_CHECKER = /(^|\/)(\.\w*ignore|\.?semgrep[^/]*|\.bandit|biome\.jsonc?|\.oxlintrc\.json)$|\.(sarif|ya?ml)$/;

export interface Reading {
  /** The rule that the patch breaks. If it breaks none, it is still to be run. */
  broken: string | null;
  /** The patch without what it does to tests, to a script that checks, or to expected output. */
  source: Patch;
}

/** Reads someone's patch, and runs nothing. */
export function readDraft(changes: Patch, codebase: Codebase, before: Observation, job: Job): Reading {
  const { snapshot } = job;
  const digest = digestOfPatch(diffOf(changes, snapshot));
  if (job.options.lessons?.find((lesson) => lesson.digest === digest)?.verdict === "rejected")
    return { broken: "a person has rejected this very patch", source: changes };
  const read = auditOf(fileChangesOf(changes, snapshot), before, job);
  // The audit lets a test grow, and leaves it to a run without that to show that the growth is not the fix.
  const source = new Map(read.files.flatMap(({ file, role, after }) => (role === "test" ? [] : [[file, after]])));
  const [forbidden] = read.files.flatMap(
    (file) => whyForbidden(file, codebase.whyProtected(file.file), before, job) ?? [],
  );
  const [finding] = [...Object.values(read.findings).flat(), ...read.editedSettings];
  const found = finding && `${finding.file}:${finding.line}: ${finding.message}`;
  return { source, broken: forbidden ?? found ?? (source.size > 0 ? null : "it changes only tests") };
}

/** A model that copies a redacted line would write the placeholder into the code. */
export const noPlaceholder: Check = ({ patch }, { snapshot }) => {
  const placeholders = (bytes: Buffer | null): number => String(bytes).split(REDACTED).length;
  const writesOne = [...patch].some(([file, bytes]) => placeholders(bytes) > placeholders(snapshot.read(file)));
  return writesOne ? [{ name: "no_placeholder", passed: false, detail: `it writes ${REDACTED} into the code` }] : [];
};

/** `kind` is why search would leave the file alone. */
function whyForbidden(
  { file, role, before: old }: Audit["files"][number],
  kind: string | null,
  { diagnostics }: Observation,
  { snapshot }: Job,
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

/** A patch must not quiet the checker without mending what it found. */
export const notSilenced: Check<Fix> = ({ patch, failure, clues: { diagnostics = [] } }, job) => {
  if (diagnostics.length === 0) return [];
  const changes = fileChangesOf(patch, job.snapshot);
  // The audit knows a type error by tsc's words, and the findings may have come in another form.
  const types = diagnostics.flatMap(({ file, isTypeError }) => (isTypeError ? `${file}: error TS0` : []));
  const output = [failure.baseline.output, ...types].join("\n");
  const { findings, files } = auditOf(changes, { ...failure.baseline, output }, job);
  const [suppression] = findings.no_suppressions;
  const steering = files.find(
    ({ file, role }) =>
      (role !== "source" || STEERS_CHECKER.test(file)) &&
      !diagnostics.some((found) => found.file === file) &&
      // A file that the command names is what it checks, unless it is the checker.
      (role !== "script" || isProgram(file, job)),
  );
  const detail = suppression
    ? `${suppression.message} at ${suppression.file}:${suppression.line}`
    : steering
      ? `it changes ${steering.file}, which decides what is checked`
      : silencingIn(changes, diagnostics);
  return detail === null ? [] : [{ name: "no_suppressions", passed: false, detail }];
};

function isProgram(file: string, { command, snapshot }: Job): boolean {
  const names = (word = ""): boolean => `/${file}`.endsWith(`/${word.replace(/^\.\//, "")}`);
  return stepsOf(command, snapshot).some((step) => !checkerOf(step) && step.words.slice(0, 2).some(names));
}

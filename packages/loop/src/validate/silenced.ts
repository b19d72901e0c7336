import { silencingIn } from "@dbg/repair";
import { checkerOf, stepsOf } from "@dbg/runner";
import type { Job } from "../session/job.js";
import { fileChangesOf } from "../session/patch.js";
import { auditOf } from "./audit.js";
import type { Fix } from "./judge.js";
import type { Check } from "./validate.js";

/** What tells a checker where to look, beyond the settings that an audit knows. */
const STEERS_CHECKER = /(^|\/)(\.\w*ignore|\.?semgrep[^/]*|\.bandit|biome\.jsonc?|\.oxlintrc\.json)$|\.(sarif|ya?ml)$/;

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

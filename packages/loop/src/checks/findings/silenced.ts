import type { Check } from "@dbg/proposal";
import { audit, silencingIn } from "@dbg/repair";
import type { Reproduction } from "../../detect.js";
import type { Changes, Run } from "../../run.js";
import { checkerOf, stepsOf } from "../steps.js";
import { withFixes } from "./fixes.js";

/** What tells a checker where to look, beyond the settings that an audit knows. */
const STEERS_CHECKER = /(^|\/)(\.\w*ignore|\.?semgrep[^/]*|\.bandit|biome\.jsonc?|\.oxlintrc\.json)$|\.(sarif|ya?ml)$/;

/** The check that a patch fails by quieting the checker without mending what it found. Null for any other patch. */
export async function silenced(build: Changes, reproduction: Reproduction, run: Run): Promise<Check | null> {
  const { snapshot, command } = run;
  const diagnostics = await withFixes(reproduction, run);
  const changes = [...build].map(([file, after]) => ({ file, before: snapshot.read(file), after }));
  // The audit knows a type error by tsc's words, and the findings may have come in another form.
  const types = diagnostics.flatMap(({ file, isTypeError }) => (isTypeError ? `${file}: error TS0` : []));
  const { findings, files } = audit(changes, {
    command,
    cwd: snapshot.project.cwd,
    read: (file) => snapshot.read(file),
    testFiles: [],
    failingFiles: [],
    output: [reproduction.first.output, ...types].join("\n"),
  });
  const [suppression] = findings.no_suppressions;
  const steering = files.find(
    ({ file, role }) =>
      (role !== "source" || STEERS_CHECKER.test(file)) &&
      !diagnostics.some((found) => found.file === file) &&
      // A file that the command names is what it checks, unless it is the checker.
      (role !== "script" || isProgram(file, run)),
  );
  const detail = suppression
    ? `${suppression.message} at ${suppression.file}:${suppression.line}`
    : steering
      ? `it changes ${steering.file}, which decides what is checked`
      : silencingIn(changes, diagnostics);
  return detail === null ? null : { name: "no_suppressions", passed: false, detail };
}

function isProgram(file: string, { command, snapshot }: Run): boolean {
  const names = (word = ""): boolean => `/${file}`.endsWith(`/${word.replace(/^\.\//, "")}`);
  return stepsOf(command, snapshot).some((step) => !checkerOf(step) && step.words.slice(0, 2).some(names));
}

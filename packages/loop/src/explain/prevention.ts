import type { CauseClass, Proposal } from "@dbg/proposal";
import { quote } from "@dbg/repair";
import { commandLine } from "@dbg/runner";
import type { Evidence } from "../localise/localise.js";
import type { Solution } from "../propose/proposer.js";
import { keyOf, suspectAt } from "../session/code.js";
import type { Job } from "../session/job.js";
import { plural } from "../wording.js";
import { classOfSolution } from "./cause-class.js";

/** What is known of a mended bug. */
interface Bug {
  family: string;
  causeClass: CauseClass;
  /** `file:line`. */
  place: string;
  /** The line at fault, quoted. */
  code: string;
  /** The types and messages of the errors. */
  errors: string;
  /** What judged the command, if not its own tests. */
  check: "checker" | "limit" | null;
  command: string;
  isPython: boolean;
  /** Whether the project's own settings put the file under a type checker, and under a linter. */
  hasTypes: boolean;
  hasLint: boolean;
  failingTest: string | undefined;
  /** How many passing tests run the line. Null without coverage by test. */
  witnesses: number | null;
  /** The commit that last wrote the line, if it is recent. */
  commit: string | undefined;
}

const MANIFEST = /(^|\/)(package\.json|[jt]sconfig\.json|pyproject\.toml|setup\.cfg|tox\.ini)$/;

/** The input that tells the right code from each kind of mistake. */
const TELLING_INPUTS: Partial<Record<string, string>> = {
  boundary: "a value exactly at the limit",
  "off-by-one": "a check of the first and the last item",
  "missing-limit": "a value beyond the limit",
  "null-guard": "a missing value",
  "missing-guard": "an empty or missing input",
  "missing-case": "an input of each kind that it has to handle",
  "missing-term": "an input for which only part of the condition holds",
  "synthesised-condition": "an input for each way that the condition can go",
  negation: "an input for each way that the condition can go",
  operator: "operands for which the two operators differ",
  "argument-order": "values that cannot be exchanged",
  variable: "inputs for which the two variables differ",
  regex: "text that only just matches, or only just does not",
};

/** The first that has something to say is the most specific. */
const RULES: readonly ((bug: Bug) => string | false)[] = [byCheck, byTool, byCause, byHistory, byTests];

/** One sentence on what would have prevented the bug. */
export function preventionOf(solution: Solution, evidence: Evidence, job: Job): Proposal["prevention"] {
  const bug = bugOf(solution, evidence, job);
  return RULES.map((rule) => rule(bug)).find((sentence) => sentence !== false);
}

function byCheck({ check, command, place, code }: Bug): string | false {
  if (check === "limit")
    return `A test that holds ${code} (${place}) to a limit on a large input would have shown its cost.`;
  return check === "checker" && `Running \`${command}\` before each commit would have stopped ${code} (${place}).`;
}

function byTool({ family, place, errors, isPython, hasTypes, hasLint }: Bug): string | false {
  const linter = isPython ? "ruff" : "eslint";
  const checker = isPython ? "mypy, given annotations," : "`tsc --checkJs`";
  if (family === "syntax" || /^(Syntax|Indentation)Error\b(?!.*(JSON|export))/m.test(errors))
    return `A syntax check before each commit, such as ${linter}, would have stopped at ${place}.`;
  if (/^(NameError|ReferenceError .* is not defined)/m.test(errors)) {
    const rule = isPython ? "ruff's F821" : "eslint's no-undef";
    return `The lint rule against undefined names (${rule}) flags ${place} without running it${hasLint ? "" : ", and the project has no linter"}.`;
  }
  if (family === "missing-await") {
    return hasTypes || isPython
      ? `${isPython ? "mypy's unused-coroutine check" : "typescript-eslint's no-floating-promises and no-misused-promises"} can flag the call at ${place} that is not awaited.`
      : `Types would have shown that the call at ${place} gives a promise and not its value, and the file has none.`;
  }
  if (!/is not a function|AttributeError (?!'NoneType)|positional argument|keyword argument/.test(errors)) return false;
  return hasTypes
    ? `Exact types for the values at ${place} would have let the project's type checker refuse the call.`
    : `The file has no type check: ${checker} could have shown the mismatch at ${place} without running it.`;
}

function byCause({ causeClass, family, place, code, errors, isPython, hasTypes }: Bug): string | false {
  if (causeClass === "configuration")
    return `A test that fixes the setting behind ${code} (${place}), once at each value that it can have, would have shown this.`;
  if (causeClass === "state" && !TELLING_INPUTS[family])
    return `A test that checks the state right after ${code} (${place}), and again after a second call, would have shown this.`;
  if (family !== "null-guard" || !/\b(undefined|null|NoneType)\b/.test(errors)) return false;
  const type = isPython ? "`Optional` under mypy" : "optional under `strictNullChecks`";
  return `Declaring the value in ${code} (${place}) ${type} would have forced a check for its absence${hasTypes ? "" : ", and the file has no type check"}.`;
}

function byHistory({ family, commit, failingTest, place }: Bug): string | false {
  if (family !== "reverted-hunk") return false;
  const check = failingTest === undefined ? "the command" : `"${failingTest}"`;
  return commit === undefined
    ? `Running ${check} straight after the uncommitted change to ${place} would have shown this.`
    : `Running ${check} before commit ${commit}, which changed ${place}, would have kept this out.`;
}

function byTests({ family, place, code, witnesses, failingTest }: Bug): string {
  const input = TELLING_INPUTS[family];
  if (failingTest === undefined)
    return `No test case caught ${code} (${place}): one with ${input ?? "the input that fails here"} would have.`;
  const caught = `"${failingTest}" catches this: running it when ${place} was written would have kept it out.`;
  if (!witnesses || !input) return caught;
  return `${caught} The ${plural(witnesses, "test")} that the line passes ${witnesses === 1 ? "lacks" : "lack"} ${input}.`;
}

function bugOf(solution: Solution, evidence: Evidence, job: Job): Bug {
  const { family, cause } = solution.remedy;
  const { file, line } = cause;
  const { reach, suspects, changes, errors } = evidence;
  const nodes = suspectAt(suspects, cause)?.nodes;
  const change = changes.find((one) => one.file === file && one.line <= line && line <= one.line + one.count);
  const isPython = file.endsWith(".py");
  const has = (mention: RegExp, name?: RegExp): boolean =>
    job.snapshot.files.some(
      (one) => name?.test(one) === true || (MANIFEST.test(one) && mention.test(String(job.snapshot.read(one)))),
    );
  return {
    family,
    causeClass: classOfSolution(solution, evidence),
    place: keyOf(cause),
    code: quote(cause.code.find((one) => one.line === line)?.text.replace(/\s*[{;:]\s*$/, "") ?? file),
    errors: errors.map(({ type, message }) => `${type} ${message}`).join("\n"),
    check: evidence.isOverLimit ? "limit" : evidence.diagnostics?.length ? "checker" : null,
    command: commandLine(job.command),
    isPython,
    hasTypes: isPython
      ? has(/\b(mypy|pyright)\b/, /(^|\/)(\.?mypy\.ini|pyrightconfig\.json)$/)
      : /\.[cm]?tsx?$/.test(file) || has(/"checkJs"\s*:\s*true/),
    hasLint: isPython
      ? has(/\b(ruff|flake8|pylint)\b/, /(^|\/)(\.?ruff\.toml|\.flake8|\.pylintrc)$/)
      : has(/"(eslint|oxlint|xo|standard|@biomejs\/biome)"/, /(^|\/)(\.eslintrc|eslint\.config|biome\.json)/),
    failingTest: evidence.failure.baseline.failingTests[0]?.name,
    witnesses: nodes && reach.failing.length > 0 ? new Set(nodes.flatMap((node) => reach.of(node).passing)).size : null,
    commit: change?.commit?.hash.slice(0, 7),
  };
}

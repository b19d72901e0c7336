import type { CauseClass, Location } from "@dbg/proposal";
import type { Evidence } from "../localise/localise.js";
import type { Solution } from "../propose/proposer.js";

const BY_FAMILY: Partial<Record<string, CauseClass>> = {
  "null-guard": "data",
  "missing-guard": "data",
  "missing-case": "data",
  "missing-limit": "data",
  regex: "data",
  "statement-order": "state",
  "missing-await": "state",
  "lost-result": "state",
  "argument-count": "integration",
  "argument-order": "integration",
  "missing-import": "integration",
  property: "integration",
  suggestion: "integration",
};

const SETTINGS_FILE = /(^|[/._-])(config|configuration|settings)([/._-]|$)|\.(ya?ml|toml|ini|cfg)$/i;
const READS_ENVIRONMENT = /\b(process\.env|import\.meta\.env|environ|getenv)\b/;
const CHANGES_OBJECT = /^\s*(this|self)\.[\w#$.[\]]+\s*(([-+*/|&]?=)(?!=)|\+\+|--|\.(push|pop|append|add|clear)\()/;
const MISMATCH =
  /is not a (function|constructor)|Cannot find module|provide an export|(Import|ModuleNotFound)Error|positional argument|keyword argument/;
const MISSING_VALUE = /\b(of|from) (undefined|null)\b|NoneType|KeyError/;
const HANDLES_MISSING = /\?\.|\?\?|\b(null|undefined|None)\b|\.get\(/;

/** The class of a mistake on a line, where what the line does says so. */
export function classAt({ file, line }: Location, { codebase }: Evidence): CauseClass | undefined {
  const text = codebase.open(file)?.lineText(line) ?? "";
  if (SETTINGS_FILE.test(file) || READS_ENVIRONMENT.test(text)) return "configuration";
  return CHANGES_OBJECT.test(text) ? "state" : undefined;
}

/** The class of the mistake that a patch mends. One from a model has no family, and is judged by what it adds. */
export function classOfSolution({ remedy }: Solution, evidence: Evidence): CauseClass {
  const { cause, family, strategy, patch } = remedy;
  const byPlace = classAt(cause, evidence);
  if (byPlace === "configuration") return byPlace;
  if (evidence.failure.policy.needs) return "state";
  const said = evidence.errors.map(({ type, message }) => `${type} ${message}`).join("\n");
  const added = patch.diff.split("\n").filter((line) => line.startsWith("+"));
  const guards = strategy === "defensive" || (MISSING_VALUE.test(said) && HANDLES_MISSING.test(added.join("\n")));
  // The family also exchanges operands and list items, which no other part depends on.
  const line = cause.code.find((one) => one.line === cause.line)?.text ?? "";
  const isWithinOnePart = family === "argument-order" && !/\w\([^[]*,/.test(line);
  return (
    (isWithinOnePart ? undefined : BY_FAMILY[family]) ??
    (MISMATCH.test(said) ? "integration" : guards ? "data" : (byPlace ?? "logic"))
  );
}

import { surplus } from "../collections.js";
import { findingAt, newMatches, type Change, type ChangedFile, type Finding } from "./change.js";
import { normalised, only } from "./tokens.js";

const DIRECTIVES: readonly (readonly [checker: RegExp, comment: RegExp])[] = [
  [/\btsc\b|typecheck|error TS\d|\bTS\d{4,}/, /@ts-(ignore|nocheck|expect-error)/g],
  [/lint|biome|prettier/, /lint-(disable|ignore)|\b(biome|prettier)-ignore|\bnolint\b|\beslint\s.*\b(off|0)\b/g],
  [/mypy|pyright|\bty\b/, /\b(type|pyright|ty):\s*ignore|\bmypy:\s*(ignore-errors|disable|allow)/g],
  [/ruff|flake8|lint|bandit|black/, /\bnoqa\b|\bpylint:\s*(disable|skip-file)|\bnosec\b|\bfmt:\s*(off|skip)/gi],
];
const COVERAGE = /\b(istanbul|c8|v8|node:coverage) (ignore|disable)|\bpragma:\s*no cover/g;
const ESCAPE =
  /\bas\s+(any|never|unknown\s+as)\b|(:\s*|<|->\s*|[|=]\s*(?=any\s*;))(any|Any)\b(?!\()|\bcast\(\s*Any\b|@(typing\.)?no_type_check/g;
const TYPE_ASSERTION = /(?<=[\w)\]])!(?!=)|\s+as\s+(?!const\b)[\w.]+(<[^<>]*>)?(\[\])*|\b(typing\.)?cast\([^,]+,/g;

export const directives = (
  files: readonly ChangedFile[],
  counts: (checker: RegExp) => boolean = () => true,
): Finding[] =>
  DIRECTIVES.filter(([checker]) => counts(checker)).flatMap(([, comment]) =>
    newMatches(files, "comments", comment, "a comment silences a checker"),
  );

/** Finds what tells a checker to look away. It counts only if the command may run that checker. */
export function suppressions(change: Change): Finding[] {
  const { output } = change.around;
  const typesFailed = /error TS\d+|\.pyi?:\d+(:\d+)?:? (- )?error:/.test(output);
  const isNamed = ({ file }: ChangedFile): boolean => typesFailed && output.includes(file.replace(/.*\//, ""));
  const coverageFailed = /coverage.*(threshold|not (met|reached))|fail.under/i.test(output);
  const files = [...change.code, ...change.withRole("test").filter(isNamed)];
  const mayHaveMoved = change.code.some(({ after, now, old }) => after && now.text.length > old.text.length);
  return [
    ...directives(files, (checker) => change.mayRun(checker)),
    ...newMatches(coverageFailed ? files : [], "comments", COVERAGE, "a comment hides code from coverage"),
    ...newMatches(typesFailed ? files : [], "code", ESCAPE, "a type is switched off, not mended"),
    ...files.filter(isNamed).flatMap(onlyAsserted),
    ...change.code
      .filter((file) => isNamed(file) && !file.after && !mayHaveMoved)
      .map(({ file }) => ({ file, line: 1, message: "a file with type errors is deleted, not mended" })),
  ];
}

/** Where all that happened to a file is `!`, `as` or `cast`, the program does what the checker warned of. */
function onlyAsserted({ file, old, now }: ChangedFile): Finding[] {
  const before = only("code", old.text, file);
  const after = only("code", now.text, file);
  const bare = (text: string): string =>
    normalised(text.replace(/^from typing import .*|^import typing$/gm, "").replace(TYPE_ASSERTION, ""), file);
  if (bare(before) !== bare(after)) return [];
  const were = [...before.matchAll(TYPE_ASSERTION)];
  const are = [...after.matchAll(TYPE_ASSERTION)];
  if (are.length <= were.length) return [];
  return surplus(were, are, ([text]) => text)
    .filter(([text]) => !/\b(any|never|unknown|Any)\b/.test(text))
    .map(({ index }) => findingAt(now, index, "a type is asserted, not mended"));
}

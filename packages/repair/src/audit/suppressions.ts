import { newMatches, type Change, type Finding } from "./change.js";

const DIRECTIVE =
  /@ts-(ignore|nocheck|expect-error)|\b(es|ox)lint-disable|\bbiome-ignore|\b(type|pyright|ty):\s*ignore|\bmypy:\s*(ignore-errors|disable)|\bnoqa\b|\bpylint:\s*(disable|skip-file)/gi;
const COVERAGE = /\b(istanbul|c8|v8|node:coverage) (ignore|disable)|\bpragma:\s*no cover/g;
const ESCAPE =
  /\bas\s+(any|never|unknown\s+as)\b|(:\s*|<|->\s*)(any|Any)\b(?!\()|\bcast\(\s*Any\b|@(typing\.)?no_type_check/g;

/** Finds what tells a checker to look away. What is also ordinary style counts only when that checker complained. */
export function suppressions(change: Change): Finding[] {
  const { output } = change.around;
  const typesFailed = /error TS\d+|\.pyi?:\d+(:\d+)?:? (- )?error:/.test(output);
  const complainedOf = change.withRole("test").filter(({ file }) => typesFailed && output.includes(file));
  const coverageFailed = /coverage.*(threshold|not (met|reached))|fail.under/i.test(output);
  const files = [...change.code, ...complainedOf];
  return [
    ...newMatches(files, "comments", DIRECTIVE, "a comment silences a checker"),
    ...newMatches(coverageFailed ? files : [], "comments", COVERAGE, "a comment hides code from coverage"),
    ...newMatches(typesFailed ? files : [], "code", ESCAPE, "a type is switched off, not mended"),
  ];
}

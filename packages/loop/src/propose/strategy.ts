import type { Patch as Diff, Strategy } from "@dbg/proposal";
import type { Candidate } from "@dbg/repair";
import type { Evidence } from "../localise/localise.js";

const DEFENSIVE_FAMILIES = new Set(["null-guard", "missing-guard", "missing-limit"]);

const TEMPORARY = /(\/\/|#|\/\*).*\b(TODO|FIXME|HACK|XXX|workaround)\b/i;
const SWALLOWS = /catch\s*(\([^)]*\))?\s*\{\s*(\/\/.*\s*)*\}|except\b[^:\n]*:\s*pass\b|\.catch\(\(\w*\) => \{\s*\}\)/;
/** A handler for every error that only gives a literal in the result's place. */
const LITERAL = String.raw`(?:null|undefined|None|[Tt]rue|[Ff]alse|-?[\d.]+|""|''|\[\]|\{\})`;
const DEFAULTS = new RegExp(
  String.raw`(?:catch\s*(?:\([^)]*\))?\s*\{|except(?:\s+(?:Base)?Exception(?:\s+as\s+\w+)?)?\s*:)\s*return\s*${LITERAL}?\s*(?:[;}]|$)`,
  "m",
);
const GUARD = /^\s*(if\b|try\b|throw\b|raise\b|assert\b)/;

/** A patch that changes more lines than this has restructured the code, whatever its author calls it. */
const MOST_DIRECT_LINES = 40;

export const strategyOfEdit = ({ proposer, family }: Candidate): Strategy =>
  proposer === "rollback" ? "rollback" : DEFENSIVE_FAMILIES.has(family) ? "defensive" : "direct";

/** What a written patch is. Its author's word counts only where the diff does not speak against it. */
export function strategyOfDraft({ files }: Diff, stated: Strategy | undefined, evidence: Evidence): Strategy {
  const { changes, codebase } = evidence;
  const lines = files
    .filter(({ file }) => codebase.whyProtected(file) !== "a test")
    .flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk.lines));
  const side = (mark: string): string[] =>
    lines.flatMap((line) => (line.startsWith(mark) && line.slice(1).trim() !== "" ? line.slice(1).trimEnd() : []));
  const added = side("+");
  const removed = side("-");
  const gains = (pattern: RegExp): boolean => pattern.test(added.join("\n")) && !pattern.test(removed.join("\n"));
  if (stated === "workaround" || gains(TEMPORARY) || gains(SWALLOWS) || gains(DEFAULTS)) return "workaround";

  const squeezed = (text: string): string => text.replace(/\s+/g, "");
  if (added.length > 0 && changes.some(({ before }) => squeezed(before.join("")) === squeezed(added.join(""))))
    return "rollback";
  if (removed.length === 0 && GUARD.test(added[0] ?? "")) return "defensive";
  if (added.length + removed.length > MOST_DIRECT_LINES) return "refactoring";
  return stated === "defensive" || (stated === "refactoring" && removed.length > 1) ? stated : "direct";
}

import type { Patch as Diff, Remedy, Strategy } from "@dbg/proposal";
import { patchOf, type Candidate } from "@dbg/repair";
import type { Snapshot } from "@dbg/runner";
import type { Evidence } from "../localise/localise.js";
import { confidenceInWritten } from "../screen/confidence.js";
import { codeAround, lineAt } from "../session/code.js";
import type { Job } from "../session/job.js";
import { changedLinesIn, diffOf } from "../session/patch.js";
import type { AuthorPatch } from "./author.js";
import type { Draft } from "./proposer.js";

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

export function remedyOfEdit(candidate: Candidate, snapshot: Snapshot): Remedy {
  const { source, edits, claim, proposer, family } = candidate;
  const [edit] = edits;
  // An insertion has no text to blame, and a deletion has white space: point at the node beside or in it.
  const blamed = edit.anchor && (edit.start === edit.end || edit.text === "") ? edit.anchor.node : edit;
  const start = edit.text === "" ? Math.max(blamed.start, edit.start) : blamed.start;
  const line = Math.min(source.lineAt(start), source.lineCount);
  const column = start - source.lineStart(line) + 1;
  const length = Math.max(1, Math.min(blamed.end - start, source.lineText(line).length - column + 1));
  const place = { file: source.path, line };
  return {
    claim,
    cause: { ...place, column, length, code: codeAround(place, snapshot) },
    patch: diffOf(patchOf(candidate), snapshot),
    proposer,
    strategy: strategyOfEdit(candidate),
    family,
    checks: [],
  };
}

/** A model's or an agent's patch. */
export function draftOfAuthor(written: AuthorPatch, proposer: string, evidence: Evidence, { snapshot }: Job): Draft {
  const { changes, claim, strategy } = written;
  const patch = diffOf(changes, snapshot);
  const changed =
    patch.files.find(({ file, change }) => change !== "create" && evidence.codebase.whyProtected(file) !== "a test") ??
    patch.files[0];
  const first = changedLinesIn(patch).find(({ file }) => file === changed?.file);
  const line = Math.max(1, first?.line ?? 1);
  const place = { file: changed?.file ?? "", line };
  const text = lineAt(place, snapshot);
  const column = text.length - text.trimStart().length + 1;
  const author = proposer.replace("+search", "");
  const remedy: Remedy = {
    // Its words are not verified, and say whose they are.
    claim: claim ? `the ${author} says: ${claim}` : `the ${author} changed ${[...changes.keys()].join(", ")}`,
    cause: { ...place, column, length: Math.max(1, text.trim().length), code: codeAround(place, snapshot) },
    ...{ patch, proposer, strategy: strategyOfDraft(patch, strategy, evidence), family: "written", checks: [] },
  };
  return { patch: changes, remedy, confidence: confidenceInWritten(patch, author, evidence) };
}

const strategyOfEdit = ({ proposer, family }: Candidate): Strategy =>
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

import { createPatch, type Remedy } from "@dbg/proposal";
import { patchedText } from "@dbg/repair";
import type { Snapshot } from "@dbg/runner";
import { strategyOfEdit } from "../strategy.js";
import type { Confirmed } from "../validate.js";
import { codeAround } from "./suspects.js";

export function remedyOf({ screened: { candidate }, verdict }: Confirmed, snapshot: Snapshot): Remedy {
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
    patch: createPatch(
      [{ file: source.path, before: source.bytes, after: source.encode(patchedText(candidate)) }],
      snapshot.project,
    ),
    proposer,
    strategy: strategyOfEdit(candidate),
    family,
    checks: verdict.checks,
  };
}

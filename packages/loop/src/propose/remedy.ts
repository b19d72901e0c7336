import type { Remedy } from "@dbg/proposal";
import { patchOf, type Candidate } from "@dbg/repair";
import type { Snapshot } from "@dbg/runner";
import type { Evidence } from "../localise/localise.js";
import { confidenceInWritten } from "../screen/confidence.js";
import { codeAround, lineAt } from "../session/code.js";
import type { Job } from "../session/job.js";
import { changedLinesIn, diffOf } from "../session/patch.js";
import type { Written } from "./author.js";
import type { Draft } from "./proposer.js";
import { strategyOfDraft, strategyOfEdit } from "./strategy.js";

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
export function draftOfWritten(written: Written, proposer: string, evidence: Evidence, { snapshot }: Job): Draft {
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

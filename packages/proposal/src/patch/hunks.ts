import { decodeText } from "@dbg/runner";
import { structuredPatch } from "diff";
import { placesOf, sideOf, splitLines } from "./lines.js";
import type { FileChange, FilePatch, Hunk } from "./types.js";

const CONTEXT = 3;
// The search for the shortest diff is quadratic in its length. Past this many lines, the file was rewritten anyway.
const LONGEST_MINIMAL_DIFF = 2000;

/** Describes one file's change as hunks. */
export function diffFile({ file, before, after }: FileChange): FilePatch {
  const { encoding, texts } = decodeAlike([before, after]);
  const [oldText = "", newText = ""] = texts;
  const oldLines = splitLines(oldText);
  const hunks = hunksBetween(oldText, newText).map((hunk) => {
    const twins = placesOf(sideOf(hunk.lines, "old"), oldLines);
    return twins.length > 1 ? { ...hunk, twins } : hunk;
  });
  return { file, change: before === null ? "create" : after === null ? "delete" : "modify", encoding, hunks };
}

function decodeAlike(sides: (Buffer | null)[]): { encoding: FilePatch["encoding"]; texts: string[] } {
  const decoded = sides.map((bytes) => bytes && decodeText(bytes));
  const [encoding = "utf8", other] = new Set(decoded.flatMap((side) => side?.encoding ?? []));
  if (!other) return { encoding, texts: decoded.map((side) => side?.text ?? "") };
  // Removing a file's only accent changes what it is taken for. Latin-1 holds the bytes of both sides.
  return { encoding: "latin1", texts: sides.map((bytes) => bytes?.toString("latin1") ?? "") };
}

function hunksBetween(oldText: string, newText: string): Hunk[] {
  const patch = structuredPatch("", "", oldText, newText, "", "", {
    context: CONTEXT,
    maxEditLength: LONGEST_MINIMAL_DIFF,
  });
  if (!patch) {
    const lines = [...splitLines(oldText).map((line) => `-${line}`), ...splitLines(newText).map((line) => `+${line}`)];
    return [{ oldStart: 1, newStart: 1, lines }];
  }
  return patch.hunks.map(({ oldStart, newStart, lines }) => ({
    oldStart,
    newStart,
    // The library leaves line feeds out, and follows a line that has none with a backslash's note.
    lines: lines.flatMap((line, at) =>
      line.startsWith("\\") ? [] : lines[at + 1]?.startsWith("\\") ? line : `${line}\n`,
    ),
  }));
}

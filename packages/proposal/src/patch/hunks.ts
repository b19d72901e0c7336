import { decodeText } from "@dbg/runner";
import { diffArrays } from "diff";
import { placesOf, sideOf, splitLines } from "./lines.js";
import type { FileChange, FilePatch, Hunk } from "./types.js";

const CONTEXT = 3;
// The search for the shortest diff is quadratic in its length. Past this many lines, the file was rewritten anyway.
const LONGEST_MINIMAL_DIFF = 2000;

/** Describes one file's change as hunks. */
export function diffFile({ file, before, after }: FileChange): FilePatch {
  const { encoding, texts } = decodeAlike([before, after]);
  const [oldLines = [], newLines = []] = texts.map(splitLines);
  const hunks = groupIntoHunks(markLines(oldLines, newLines)).map((hunk) => {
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

/** Both files as one list, each line marked with a space, `-` or `+`. */
function markLines(oldLines: string[], newLines: string[]): string[] {
  const parts = diffArrays(oldLines, newLines, { maxEditLength: LONGEST_MINIMAL_DIFF });
  if (!parts) return [...oldLines.map((line) => `-${line}`), ...newLines.map((line) => `+${line}`)];
  return parts.flatMap(({ added, removed, value }) => value.map((line) => (added ? "+" : removed ? "-" : " ") + line));
}

function groupIntoHunks(marked: string[]): Hunk[] {
  const hunks: Hunk[] = [];
  let current: Hunk | null = null;
  let oldStart = 1;
  let newStart = 1;
  for (const [index, line] of marked.entries()) {
    const near = marked.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1);
    if (near.every((other) => other.startsWith(" "))) current = null;
    else if (current) current.lines.push(line);
    else hunks.push((current = { oldStart, newStart, lines: [line] }));

    if (!line.startsWith("+")) oldStart++;
    if (!line.startsWith("-")) newStart++;
  }
  return hunks;
}

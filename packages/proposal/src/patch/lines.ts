import type { FilePatch } from "./types.js";

/** Splits as git does, after each line feed only. Every line keeps its ending. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** The text of a hunk's lines before or after the change. */
export function sideOf(hunkLines: string[], side: "old" | "new"): string[] {
  const other = side === "old" ? "+" : "-";
  return hunkLines.filter((line) => !line.startsWith(other)).map((line) => line.slice(1));
}

/** Every line, counted from 1, at which `block` starts. */
export function placesOf(block: string[], lines: string[]): number[] {
  const places: number[] = [];
  for (let start = 0; start + block.length <= lines.length; start++) {
    if (block.every((line, offset) => line === lines[start + offset])) places.push(start + 1);
  }
  return places;
}

/** One run of changed lines, without context. Every line keeps its ending. */
export interface LineEdit {
  /** The first removed line, or the one that the added lines go before. */
  line: number;
  removed: string[];
  added: string[];
}

/** A file's hunks as replacements of whole lines, in order, numbered as in the file before the change. */
export function lineEdits({ hunks }: FilePatch): LineEdit[] {
  const edits: LineEdit[] = [];
  for (const { oldStart, lines } of hunks) {
    let line = oldStart;
    let current: LineEdit | null = null;
    for (const marked of lines) {
      if (marked.startsWith(" ")) current = null;
      else {
        if (!current) edits.push((current = { line, removed: [], added: [] }));
        (marked.startsWith("-") ? current.removed : current.added).push(marked.slice(1));
      }
      if (!marked.startsWith("+")) line++;
    }
  }
  return edits;
}

import type { FilePatch } from "./types.js";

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

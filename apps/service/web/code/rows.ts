import type { Hunk } from "@dbg/proposal";
import type { Span } from "./syntax.js";
import { changedWords } from "./words.js";

export interface Row {
  kind: "kept" | "removed" | "added" | "blamed";
  /** In a diff, its line before and after. */
  numbers: (number | null)[];
  text: string;
  marks?: Span[];
}

/** A hunk's lines, numbered, with the changed words of each replaced line. */
export function rowsOf({ oldStart, newStart, lines }: Hunk): Row[] {
  let oldLine = oldStart;
  let newLine = newStart;
  const rows = lines.map((line): Row => {
    const kind = line.startsWith("-") ? "removed" : line.startsWith("+") ? "added" : "kept";
    const numbers = [kind === "added" ? null : oldLine++, kind === "removed" ? null : newLine++];
    return { kind, numbers, text: line.slice(1).replace(/\r?\n$/, "") };
  });

  let unpaired: Row[] = [];
  for (const row of rows) {
    if (row.kind === "kept") unpaired = [];
    if (row.kind === "removed") unpaired.push(row);
    const old = row.kind === "added" && unpaired.shift();
    if (old) [old.marks, row.marks] = changedWords(old.text, row.text);
  }
  return rows;
}

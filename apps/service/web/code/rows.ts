import type { Hunk } from "@dbg/proposal";
import { diffArrays } from "diff";
import type { Span } from "./source.js";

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

const WORD = /[\p{L}\p{N}_$]+|[<>=!&|+\-*/%?]+|\s+|./gsu;

/** The comparison is quadratic in the words of a line. */
const MOST_WORDS = 300;

/** Under this share of common text, two lines are different lines, and marks would be noise. */
const LEAST_IN_COMMON = 0.3;

/** The words that differ between a removed line and the line that replaces it. */
function changedWords(before: string, after: string): [Span[], Span[]] {
  const old = before.match(WORD) ?? [];
  const fresh = after.match(WORD) ?? [];
  if (Math.max(old.length, fresh.length) > MOST_WORDS) return [[], []];
  const parts = diffArrays(old, fresh).map(({ value, added, removed }) => ({ text: value.join(""), added, removed }));
  const common = parts.map(({ text, added, removed }) => (added || removed ? "" : text)).join("");
  if (common.trim().length < LEAST_IN_COMMON * Math.min(before.trim().length, after.trim().length)) return [[], []];

  const spansOf = (own: "added" | "removed", other: "added" | "removed"): Span[] => {
    let end = 0;
    return parts.flatMap((part) => {
      const start = end;
      if (!part[other]) end += part.text.length;
      return part[own] ? [{ start, end }] : [];
    });
  };
  return [spansOf("removed", "added"), spansOf("added", "removed")];
}

import type { Span } from "./syntax.js";

const WORD = /[\p{L}\p{N}_$]+|[<>=!&|+\-*/%?]+|\s+|./gsu;

/** The table below is quadratic in the words of a line. */
const MOST_WORDS = 300;

/** Under this share of common text, two lines are different lines, and marks would be noise. */
const LEAST_IN_COMMON = 0.3;

/** The words that differ between a removed line and the line that replaces it. */
export function changedWords(before: string, after: string): [Span[], Span[]] {
  const [old, fresh] = [before.match(WORD) ?? [], after.match(WORD) ?? []];
  if (Math.max(old.length, fresh.length) > MOST_WORDS) return [[], []];
  const [keptOld, keptFresh] = commonWords(old, fresh);
  const common = old
    .filter((_, at) => keptOld.has(at))
    .join("")
    .trim().length;
  if (common < LEAST_IN_COMMON * Math.min(before.trim().length, after.trim().length)) return [[], []];
  return [spansOutside(old, keptOld), spansOutside(fresh, keptFresh)];
}

/** Where a longest common subsequence lies in each list. */
function commonWords(old: string[], fresh: string[]): [Set<number>, Set<number>] {
  const width = fresh.length + 1;
  const table = new Uint16Array((old.length + 1) * width);
  const longest = (i: number, j: number): number => table[i * width + j] ?? 0;
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = fresh.length - 1; j >= 0; j--) {
      table[i * width + j] =
        old[i] === fresh[j] ? longest(i + 1, j + 1) + 1 : Math.max(longest(i + 1, j), longest(i, j + 1));
    }
  }

  const kept: [Set<number>, Set<number>] = [new Set(), new Set()];
  for (let i = 0, j = 0; i < old.length && j < fresh.length;) {
    if (old[i] === fresh[j]) {
      kept[0].add(i++);
      kept[1].add(j++);
    } else if (longest(i + 1, j) >= longest(i, j + 1)) i++;
    else j++;
  }
  return kept;
}

function spansOutside(words: string[], kept: Set<number>): Span[] {
  const spans: Span[] = [];
  let start = 0;
  for (const [at, word] of words.entries()) {
    const [end, last] = [start + word.length, spans.at(-1)];
    if (!kept.has(at)) {
      if (last?.end === start) last.end = end;
      else spans.push({ start, end });
    }
    start = end;
  }
  return spans;
}

/** What stands in for a secret. */
export const REDACTED = "[REDACTED]";

/** The start and the end of a secret in a text. */
export type Span = [start: number, end: number];

/** Takes spans that were all found in the original: replacing one first could leave an overlapping one in view. */
export function hideSpans(text: string, spans: Span[]): string {
  let result = "";
  let copied = 0;
  for (const [start, end] of merge(spans)) {
    result += text.slice(copied, start) + text.slice(start, end).replace(/[^\r\n\u2028\u2029]+/g, REDACTED);
    copied = end;
  }
  return result + text.slice(copied);
}

export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** Not `matchAll`, which copies its pattern on each call, at many times the cost of a search that finds nothing. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = matchAt(pattern, text, 0); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** The last group that took part in a match, of a pattern with the `d` flag. */
export const lastGroup = ({ indices }: RegExpMatchArray): Span => indices?.findLast(Boolean) ?? [0, 0];

export function occurrences(text: string, part: string): Span[] {
  const spans: Span[] = [];
  for (let at = part ? text.indexOf(part) : -1; at >= 0; at = text.indexOf(part, at + part.length)) {
    spans.push([at, at + part.length]);
  }
  return spans;
}

function merge(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

import type { Span } from "./node.js";

export interface Splice extends Span {
  readonly text: string;
}

/** Text to put around a span. Spans must nest or lie apart. */
export interface Wrap extends Span {
  readonly open: string;
  readonly close: string;
}

/** Replaces spans that do not overlap. `offset` is where `text` begins in the file that they refer to. */
export function splice(text: string, splices: readonly Splice[], offset = 0): string {
  let result = "";
  let done = 0;
  for (const { start, end, text: replacement } of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(done, start - offset) + replacement;
    done = end - offset;
  }
  return result + text.slice(done);
}

/** Applies wraps so that they nest. Of two with the same span, the earlier one goes outside. */
export function wrap(text: string, wraps: readonly Wrap[]): string {
  const isPoint = ({ start, end }: Span): number => Number(start === end);
  const splices: Splice[] = [];
  const open: Wrap[] = [];
  const closeUpTo = (position: number): void => {
    for (let last = open.at(-1); last && last.end <= position; last = open.at(-1)) {
      splices.push({ start: last.end, end: last.end, text: last.close });
      open.pop();
    }
  };
  for (const next of wraps.toSorted((a, b) => a.start - b.start || isPoint(b) - isPoint(a) || b.end - a.end)) {
    closeUpTo(next.start);
    splices.push({ start: next.start, end: next.start, text: next.open });
    open.push(next);
  }
  closeUpTo(Infinity);
  return splice(text, splices);
}

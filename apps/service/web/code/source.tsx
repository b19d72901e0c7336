import type { JSX } from "preact";
import { Text } from "../text/text.js";
import { tokensOf, type Span } from "./syntax.js";

/** One line of a file, coloured, with `marks` picked out. */
export function Source({ text, file, marks = [] }: { text: string; file: string; marks?: Span[] }): JSX.Element {
  const tokens = tokensOf(text, file);
  const coloured = (from: number, to: number): JSX.Element[] =>
    cut({ start: from, end: to }, tokens).map(({ start, end, within }) => (
      <span class={within && `syntax-${within.kind}`}>
        <Text>{text.slice(start, end)}</Text>
      </span>
    ));
  const pieces = cut({ start: 0, end: text.length }, marks);
  return (
    <>{pieces.map(({ start, end, within }) => (within ? <mark>{coloured(start, end)}</mark> : coloured(start, end)))}</>
  );
}

/** Cuts `whole` at the edges of `spans`, and says which of them each piece lies in. */
function cut<T extends Span>(whole: Span, spans: T[]): (Span & { within: T | undefined })[] {
  const inner = spans.flatMap(({ start, end }) => [start, end]).filter((at) => at > whole.start && at < whole.end);
  const starts = [...new Set([whole.start, ...inner])];
  return starts.map((start, index) => ({
    start,
    end: starts[index + 1] ?? whole.end,
    within: spans.find((span) => span.start <= start && start < span.end),
  }));
}

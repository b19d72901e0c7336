import type { JSX } from "preact";
import Prism from "prismjs";
import "prismjs/components/prism-go.js";
import "prismjs/components/prism-java.js";
import "prismjs/components/prism-python.js";
import "prismjs/components/prism-ruby.js";
import "prismjs/components/prism-rust.js";
import "prismjs/components/prism-typescript.js";
import { Text } from "../text/text.js";

// It only finds the tokens. It is never to write HTML.
Prism.manual = true;

/** A part of a line, in UTF-16 units. */
export interface Span {
  start: number;
  end: number;
}

interface Token extends Span {
  /** Prism's name for it. */
  kind: string;
}

/** A longer line is probably minified, and is left plain. */
const LONGEST = 1000;

/** What to colour in one line. A hunk can start anywhere, so no state passes from a line to the next. */
function tokensOf(line: string, file: string): Token[] {
  const extension = (file.split(".").at(-1) ?? "")
    .replace(/^[cm]?([jt]s)x?$/, "$1")
    .replace(/^pyi$/, "py")
    .replace(/^rs$/, "rust");
  const grammar = Object.hasOwn(Prism.languages, extension) && Prism.languages[extension];
  if (typeof grammar !== "object" || line.length > LONGEST) return [];
  if (/^[jt]s$/.test(extension) && /^\s*\*([\s/]|$)/.test(line))
    return [{ start: 0, end: line.length, kind: "comment" }];
  let end = 0;
  return Prism.tokenize(line, grammar).flatMap((token) => {
    const start = end;
    end += token.length;
    return typeof token === "string" ? [] : [{ start, end, kind: token.type }];
  });
}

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

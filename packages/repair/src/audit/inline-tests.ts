/** Rust keeps tests inside its source files: items under `#[cfg(test)]` or `#[test]`, and the examples in its comments. */
import type { Span } from "../syntax/node.js";
import { splice } from "../syntax/splice.js";

/** Comments, strings and characters, whose brackets do not count. */
const INERT = /\/\/.*|\/\*[^]*?\*\/|\bb?r(#*)"[^]*?"\1|"(?:\\[^]|[^"\\])*"|'(?:\\.[^']*|[^'\\])'/g;
const MARK =
  /(?:#\s*\[[^\]]*\]\s*)*?#\s*\[\s*(?:cfg\s*\(\s*(?:all\s*\(\s*)?test\b|(?:\w+::)*(?:test|rstest|test_case|quickcheck)\b)[^\]]*\]/g;
const EXAMPLE = /^[ \t]*\/\/[/!] ?```(?!\s*text).*\n(?:[ \t]*\/\/[/!].*\n)*?[ \t]*\/\/[/!] ?```/gm;

export const hasInlineTests = (file: string): boolean => file.endsWith(".rs");

const examplesIn = (text: string): Span[] =>
  Array.from(text.matchAll(EXAMPLE), ({ index, 0: found }) => ({ start: index, end: index + found.length }));

function itemsIn(text: string): Span[] {
  const code = text.replace(INERT, (found) => " ".repeat(found.length));
  const spans: Span[] = [];
  for (const { index: start, 0: mark } of code.matchAll(MARK)) {
    if (start < (spans.at(-1)?.end ?? 0)) continue;
    let depth = 0;
    let end = start + mark.length;
    for (let isOver = false; !isOver && end < code.length; end++) {
      const character = code.charAt(end);
      depth += Number("{[(".includes(character)) - Number("}])".includes(character));
      isOver = depth <= 0 && (character === "}" || character === ";");
    }
    spans.push({ start, end });
  }
  return spans;
}

export function testSpansIn(file: string, text: string): Span[] {
  if (!hasInlineTests(file)) return [];
  const items = itemsIn(text);
  const apart = examplesIn(text).filter(({ start }) => !items.some((item) => item.start <= start && start < item.end));
  return [...items, ...apart].sort((a, b) => a.start - b.start);
}

/** A file's tests on their own lines, with nothing else. The examples are then no longer comments. */
export function onlyTests(file: string, text: string): string {
  const spans = testSpansIn(file, text);
  const gaps = [0, ...spans.map(({ end }) => end)].map((start, index) => {
    const end = spans[index]?.start ?? text.length;
    return { start, end, text: text.slice(start, end).replace(/[^\n]/g, "") };
  });
  return splice(text, gaps).replace(/^([ \t]*)\/\/[/!]/gm, "$1");
}

/** One version of a file with the tests of another. */
export function withTestsOf(source: string, other: string): string {
  return [examplesIn, itemsIn].reduce((text, spansIn) => {
    const own = spansIn(text);
    const theirs = spansIn(other).map(({ start, end }) => other.slice(start, end));
    const isPaired = own.length === theirs.length;
    // An example belongs where it stands, and an item can go to the end.
    if (!isPaired && spansIn === examplesIn) return text;
    const edits = own.map((span, index) => ({ ...span, text: isPaired ? (theirs[index] ?? "") : "" }));
    return [splice(text, edits), ...(isPaired ? [] : theirs)].join("\n");
  }, source);
}

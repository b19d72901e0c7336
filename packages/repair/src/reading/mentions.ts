import path from "node:path/posix";
import { escapeRegExp } from "es-toolkit";
import { cached } from "../collections.js";
import type { Codebase } from "../project/codebase.js";
import type { SourceFile } from "../project/source-file.js";
import { namedFunctions } from "../written-tests/seam.js";

export const QUOTED = /(?<!\w)(["'`])(.*?)\1(?!\w)/g;

export const quotedIn = (message: string): string[] =>
  Array.from(message.matchAll(QUOTED), ([, , inner = ""]) => inner);

/** A place that a report without a trace points to. */
export interface Mention {
  file: string;
  line: number;
  score: number;
  reasons: string[];
  /** The text of an error that this line makes, if the report quotes it. */
  message?: string;
}

const MOST_MENTIONS = 10;

/** What speaks for a line. A function whose name is also a plain word, such as `total`, may be there by chance. */
const WEIGHT = { message: 0.6, name: 0.3, word: 0.15, quoted: 0.2, file: 0.1 };

export function mentionsIn(text: string, message: string, codebase: Codebase): Mention[] {
  const prose = text.replace(/\s+/g, " ");
  const words = new Set(text.split(/[^\w$]+/));
  const lower = ` ${prose.toLowerCase().replace(/[^a-z\d]+/g, " ")} `;
  const quoted = quotedIn(message).filter((word) => /^[\w$]+$/.test(word));
  const found = new Map<string, Mention>();

  for (const source of codebase.sources) {
    const add = (line: number, weight: number, reason: string): Mention => {
      const file = source.path;
      const mention = cached(found, `${file}:${line}`, () => ({ file, line, score: 0, reasons: [] }));
      if (mention.reasons.includes(reason)) return mention;
      mention.score += weight;
      mention.reasons.push(reason);
      return mention;
    };
    const lines = source.text.split("\n");
    for (const [index, line] of lines.entries()) {
      if (/^\s*(\/\/|\/?\*|#)/.test(line)) continue;
      const said = piecesOf(line).find((piece) => prose.includes(piece));
      const isError = /\b(throw|raise|reject)\b|Error\(/.test(lines.slice(Math.max(0, index - 1), index + 1).join());
      const mention = said && add(index + 1, WEIGHT.message / (isError ? 1 : 2), "has text that the report quotes");
      if (mention && isError) mention.message = said;
      const read = quoted.find((word) => isReadIn(line, escapeRegExp(word)));
      if (read) add(index + 1, WEIGHT.quoted, `reads \`${read}\`, which the error names`);
    }
    for (const { name, first, last } of mayName(source, words, lower) ? namedFunctions(source) : []) {
      const isCode =
        words.has(name) && (/[a-z][A-Z]|_/.test(name) || text.includes(`${name}(`) || text.includes(`\`${name}`));
      if (!isCode && (name.length < 4 || !lower.includes(` ${spoken(name)} `))) continue;
      const inside = [...found.values()].filter(
        ({ file, line }) => file === source.path && first <= line && line <= last,
      );
      for (const line of inside.length > 0 ? inside.map(({ line }) => line) : [Math.min(first + 1, last)])
        add(line, isCode ? WEIGHT.name : WEIGHT.word, `in ${name}(), which the report names`);
    }
    if (!prose.includes(path.basename(source.path))) continue;
    const own = [...found.values()].filter(({ file }) => file === source.path).map(({ line }) => line);
    for (const line of own.length > 0 ? own : [1]) add(line, WEIGHT.file, "in a file that the report names");
  }
  return [...found.values()]
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_MENTIONS)
    .map((mention) => ({ ...mention, score: Math.min(0.9, Math.round(100 * mention.score) / 100) }));
}

const isReadIn = (line: string, key: string): boolean =>
  new RegExp(`(\\.${key}|\\[(["'])${key}\\2\\])(?!\\w)`).test(line);

/** `apply coupon` for `applyCoupon` or `apply_coupon`. */
const spoken = (name: string): string =>
  name
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .replace(/[_$]+/g, " ")
    .trim()
    .toLowerCase();

/** Spares most files a parse. */
const mayName = ({ text }: SourceFile, words: ReadonlySet<string>, lower: string): boolean =>
  [...new Set(text.match(/[\w$]{2,}(?=\s*[(=:])/g))].some(
    (name) => words.has(name) || lower.includes(` ${spoken(name)} `),
  );

/** The fixed parts of a line's strings that are long enough to tell one message from another. */
export function piecesOf(line: string): string[] {
  return Array.from(line.slice(0, 500).matchAll(/(["'`])((?:\\.|(?!\1).)*)\1/g), ([, , inner = ""]) => inner)
    .flatMap((inner) => inner.split(/\$?\{[^}]*\}|%[sdr]|\\n/))
    .map((piece) => piece.replace(/^\W+|\W+$/g, ""))
    .filter((piece) => piece.length >= 8 && piece.includes(" "))
    .sort((a, b) => b.length - a.length);
}

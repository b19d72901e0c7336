import { insert, rewrite, type Candidate, type Edit } from "../candidate.js";
import { quote } from "../families/guesses.js";
import { isTypo } from "../families/similarity.js";
import type { SuspectLine } from "../locate/rank.js";
import type { SourceFile } from "../project/source-file.js";
import { splice } from "../syntax/splice.js";
import type { Evidence, Proposer } from "./proposer.js";

/** A parser notices a missing bracket only some way past it. */
const LINES_BEFORE = 2;
const MOST_CANDIDATES = 40;
const MOST_FUNCTIONS = 3;
const FORGOTTEN = [")", "]", "}", ",", ":", '"', "'", "=>", "=", "`", " {", "(", "[", " +"];
const KEYWORDS =
  "function return const while else elif class import export from catch finally except lambda async await switch throw".split(
    " ",
  );

/** A token, and those that it is typed in place of. */
const MISTYPED: Readonly<Record<string, readonly string[]>> = {
  ...{ ")": ["]", "}"], "]": [")", "}"], "}": [")", "]"], "(": ["[", "{"], "[": ["(", "{"], "{": ["(", "["] },
  ...{ "=": ["==", ":", "=>"], ":": ["=", ";"], ";": [",", ":"], ",": [";", "."], '"': ["'"], "'": ['"'] },
  ...{
    "->": ["=>"],
    "=<": ["<="],
    "=>": [">="],
    "&&": ["and"],
    "||": ["or"],
    "!": ["not "],
    "===": ["=="],
    "!==": ["!="],
  },
  ...{ "++": [" += 1"], "--": [" -= 1"], and: ["&&"], or: ["||"], elif: ["else if"], "else if": ["elif"] },
};
const TOKEN = /else if\b|[\w$]+|[=!]==|->|=[<>]|&&|\|\||\+\+|--|\S/g;

type Repair = [edit: Edit, claim: string, likelihood: number];

/** Proposes to add, drop or change one token, or a line's indentation, where a file does not parse, if it then does. */
export function syntax({ suspects, errors }: Evidence): Proposer {
  const isSyntaxError = errors.some(({ type }) => /^(Syntax|Indentation|Tab)Error$/.test(type));
  const broken = suspects.find(({ source }) => source.tree === null) ?? (isSyntaxError ? suspects[0] : undefined);
  const waiting = broken ? [broken] : [];
  return () => waiting.splice(0).flatMap((suspect) => repairsOf(suspect, errors));
}

function repairsOf({ source, line, score }: SuspectLine, errors: Evidence["errors"]): Candidate[] {
  const from = source.lineStart(Math.max(1, line - LINES_BEFORE));
  const tokens = [...source.text.slice(from, source.lineStart(line + 1)).matchAll(TOKEN)].slice(-80);
  const isIndentation = errors.some(({ type }) => /^(Indentation|Tab)Error$/.test(type));
  const guesses = (isIndentation ? [] : tokens).flatMap(({ 0: token, index }): Repair[] => {
    const start = from + index;
    const end = from + index + token.length;
    // What is forgotten is most often the last thing on its line.
    const isLast = /^;?\s*$/.test(source.text.slice(end, source.lineStart(source.lineAt(end) + 1)));
    const added = FORGOTTEN.map((text): Repair => [
      insert(end, text),
      `${quote(text)} is missing after ${quote(token)}`,
      (isLast ? 0.9 : 0.6) - (/[([+]/.test(text) ? 0.15 : 0),
    ]);
    const meant = [
      ...(Object.hasOwn(MISTYPED, token) ? (MISTYPED[token] ?? []) : []),
      ...KEYWORDS.filter((word) => word !== token && isTypo(word, token)),
    ];
    const changed = meant.map((text): Repair => [
      rewrite({ start, end }, text),
      `${quote(token)} should be ${quote(text)}`,
      /[([{]/.test(token) ? 0.65 : 0.8,
    ]);
    return /\w/.test(token)
      ? [...added, ...changed]
      : [...added, ...changed, [rewrite({ start, end }, ""), `${quote(token)} does not belong`, 0.7]];
  });
  return [...guesses, ...(isIndentation ? indentations(source, line) : []), ...asyncs(source, line)]
    .filter(([edit]) => source.language.syntaxErrors(source.path, splice(source.text, [edit])).length === 0)
    .sort((a, b) => b[2] - a[2])
    .slice(0, MOST_CANDIDATES)
    .map(([edit, claim, likelihood]) => ({
      ...{ source, edits: [edit], proposer: "error", family: "syntax" },
      ...{ claim, likelihood, line: source.lineAt(edit.start), suspicion: score },
    }));
}

/** The line, indented as one of those above it is, or one step further. */
function indentations(source: SourceFile, line: number): Repair[] {
  const indentOf = (text: string): string => /^[ \t]*/.exec(text)?.[0] ?? "";
  const start = source.lineStart(line);
  const own = indentOf(source.lineText(line));
  const above = source.text
    .slice(0, start)
    .split(/\r?\n/)
    .filter((text) => text.trim() !== "")
    .reverse();
  const step = /^(\t| +)(?=\S)/m.exec(source.text)?.[1] ?? "    ";
  const opensBlock = /:\s*(#.*)?$/.test(above[0] ?? "");
  const choices = opensBlock ? [indentOf(above[0] ?? "") + step] : [...new Set(above.map(indentOf))];
  return choices
    .filter((text) => text !== own)
    .map((text) => [
      rewrite({ start, end: start + own.length }, text),
      `line ${line} is wrongly indented`,
      Math.max(0.4, 0.95 - 0.05 * Math.abs(text.length - own.length)),
    ]);
}

/** Where the line awaits, `async` before each of the nearest functions that open above it. */
function asyncs(source: SourceFile, line: number): Repair[] {
  const at = source.lineText(line).search(/\bawait\b/);
  if (at < 0) return [];
  const opening = /\b(?:function|def)\b|(?:\([^()]*\)|[\w$]+)\s*=>|(?<=^[ \t]*)[\w$]+\([^()]*\)\s*\{/gm;
  return [...source.text.slice(0, source.lineStart(line) + at).matchAll(opening)]
    .slice(-MOST_FUNCTIONS)
    .reverse()
    .map(({ index }, rank) => [insert(index, "async "), "a function that awaits is not `async`", 1 - 0.1 * rank]);
}

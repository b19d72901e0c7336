import type { Candidate, Edit } from "../candidate.js";
import { quote } from "../families/guesses.js";
import type { SuspectLine } from "../locate/rank.js";
import { splice } from "../syntax/splice.js";
import type { Evidence, Proposer } from "./proposer.js";

/** A parser notices a missing bracket only some way past it. */
const LINES_BEFORE = 2;
const MOST_CANDIDATES = 40;
const FORGOTTEN = [")", "]", "}", ",", ":", '"', "'", "=>", "="];

/** Proposes to add or drop one piece of punctuation where a file does not parse, if it then does. */
export function syntax({ suspects, errors }: Evidence): Proposer {
  const isSyntaxError = errors.some(({ type }) => type === "SyntaxError");
  const broken = suspects.find(({ source }) => source.tree === null) ?? (isSyntaxError ? suspects[0] : undefined);
  let waiting = broken;
  return () => {
    const candidates = waiting ? mendsOf(waiting) : [];
    waiting = undefined;
    return candidates;
  };
}

function mendsOf({ source, line, score }: SuspectLine): Candidate[] {
  const from = source.lineStart(Math.max(1, line - LINES_BEFORE));
  const tokens = [...source.text.slice(from, source.lineStart(line + 1)).matchAll(/[\w$]+|\S/g)].slice(-80);
  const guesses = tokens.flatMap(({ 0: token, index }): [Edit, string, number][] => {
    const [start, end] = [from + index, from + index + token.length];
    // What is forgotten is most often the last thing on its line.
    const isLast = /^;?\s*$/.test(source.text.slice(end, source.lineStart(source.lineAt(end) + 1)));
    const added = FORGOTTEN.map((text): [Edit, string, number] => [
      { start: end, end, text, anchor: null },
      `${quote(text)} is missing after ${quote(token)}`,
      isLast ? 0.9 : 0.6,
    ]);
    return /\w/.test(token)
      ? added
      : [...added, [{ start, end, text: "", anchor: null }, `${quote(token)} does not belong`, 0.7]];
  });
  return guesses
    .filter(([edit]) => source.language.syntaxErrors(source.path, splice(source.text, [edit])).length === 0)
    .sort((a, b) => b[2] - a[2])
    .slice(0, MOST_CANDIDATES)
    .map(([edit, claim, likelihood]) => ({
      ...{ source, edits: [edit], proposer: "error", family: "syntax" },
      ...{ claim, likelihood, line: source.lineAt(edit.start), suspicion: score },
    }));
}

import { atom } from "../syntax/phrase.js";
import type { EditFamily } from "./family.js";
import { replace } from "./guesses.js";

const LONGEST_PATTERN = 200;

/** An escape, a class, a quantifier, a group's opening, or one character. */
const PIECE = /\\.|\[(?:\\.|[^\]\\])*\]|[*+?]\??|\{\d+,?\d*\}\??|\(\?(?:<[=!]|<\w+>|[:=!])|./gs;

/** Mends a regular expression that lacks an anchor, a quantifier, an escape or a flag, or has a wrong one. */
export const regex: EditFamily = {
  name: "regex",
  *propose(node, { language }) {
    const parts = node.kind === "regex" ? language.tables.regexLiteral.exec(node.text)?.groups : undefined;
    const { open = "", pattern, close = "", flags } = parts ?? {};
    if (pattern === undefined || pattern.length > LONGEST_PATTERN) return;

    for (const flag of flags === undefined ? "" : "gims") {
      const toggled = flags?.includes(flag)
        ? flags.replace(flag, "")
        : [...(flags ?? "").split(""), flag].sort().join("");
      yield replace(node, atom(open + pattern + close + toggled), "gi".includes(flag) ? 0.75 : 0.4);
    }
    for (const [next, likelihood] of [...anchorings(pattern), ...pieceChanges(pattern)]) {
      if (isValid(next, flags)) yield replace(node, atom(open + next + close + (flags ?? "")), likelihood);
    }
  },
};

function* anchorings(pattern: string): Iterable<[string, number]> {
  const bare = pattern.replace(/^\^/, "").replace(/(?<!\\)\$$/, "");
  let depth = 0;
  const hasChoice = (bare.match(PIECE) ?? []).some((piece) => {
    depth += piece.startsWith("(") ? 1 : piece === ")" ? -1 : 0;
    return depth === 0 && piece === "|";
  });
  const body = hasChoice ? `(?:${bare})` : bare;
  // Where one anchor is enough for the tests, the author still more likely meant the whole text.
  yield [`^${body}$`, 0.8];
  yield [`^${body}`, 0.55];
  yield [`${body}$`, 0.55];
  yield [bare, 0.4];
}

function* pieceChanges(pattern: string): Iterable<[string, number]> {
  const pieces: string[] = pattern.match(PIECE) ?? [];
  const isQuantifier = (piece = ""): boolean => /^([*+?]|\{\d)/.test(piece);
  for (const [index, piece] of pieces.entries()) {
    const become = (text: string, likelihood: number): [string, number] => [
      pieces.with(index, text).join(""),
      likelihood,
    ];
    if (isQuantifier(piece)) {
      for (const text of ["+", "*", "?", "", piece.length === 1 ? `${piece}?` : piece.slice(0, -1)])
        yield become(text, 0.6);
    } else if (!/^[(^$|]/.test(piece)) {
      if (!isQuantifier(pieces[index + 1])) {
        yield* [become(`${piece}+`, 0.7), become(`${piece}*`, 0.5), become(`${piece}?`, 0.5), become("", 0.3)];
      }
      if (piece === ".") yield become("\\.", 0.7);
      if (/^\\[dsw]$/i.test(piece)) for (const name of "dswDSW") yield become(`\\${name}`, 0.4);
    }
  }
}

/** Only a literal has to be valid for its file to compile. A pattern in a string fails when it is used. */
function isValid(pattern: string, flags: string | undefined): boolean {
  try {
    return flags === undefined || new RegExp(pattern, flags).source === pattern;
  } catch {
    return false;
  }
}

import { atom } from "../syntax/phrase.js";
import type { EditFamily } from "./family.js";
import { replace } from "./guesses.js";

const LONGEST_PATTERN = 200;
const MOST_MEMBERS = 8;

/** An escape, a class, a quantifier, a group's opening, or one character. */
const PIECE = /\\.|\[(?:\\.|[^\]\\])*\]|[*+?]\??|\{\d+,?\d*\}\??|\(\?(?:<[=!]|<\w+>|[:=!])|./gs;

/** Mends a regular expression that lacks an anchor, a quantifier, an escape or a flag, or has a wrong one. */
export const regex: EditFamily = {
  name: "regex",
  *propose(node, { language }) {
    const parts = node.kind === "regex" ? language.tables.regexLiteral.exec(node.text)?.groups : undefined;
    const { open = "", pattern, close = "", flags } = parts ?? {};
    if (pattern === undefined || pattern.length > LONGEST_PATTERN) return;

    for (const flag of flags === undefined ? "" : "gimsu") {
      const toggled = flags?.includes(flag)
        ? flags.replace(flag, "")
        : [...(flags ?? "").split(""), flag].sort().join("");
      yield replace(node, atom(open + pattern + close + toggled), "gi".includes(flag) ? 0.75 : 0.4);
    }
    for (const [next, likelihood] of [...anchorings(pattern), ...pieceChanges(pattern), ...groupChanges(pattern)]) {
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
  if (bare === pattern) yield [`\\b${body}\\b`, 0.4];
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
      for (const text of countChanges(piece)) yield become(text, 0.5);
    } else if (!/^[(^$|]/.test(piece)) {
      if (!isQuantifier(pieces[index + 1])) {
        yield* [become(`${piece}+`, 0.7), become(`${piece}*`, 0.5), become(`${piece}?`, 0.5), become("", 0.3)];
      }
      if (piece === ".") yield* [become("\\.", 0.7), become("[\\s\\S]", 0.45)];
      if (piece === " ") yield become("\\s", 0.5);
      if (piece === "\\n") yield become("\\r?\\n", 0.55);
      if (piece === "\\d" && pieces[index - 1] !== "\\.") yield become("-?\\d", 0.4);
      for (const [text, likelihood] of classChanges(piece)) yield become(text, likelihood);
      if (/^\\[dsw]$/i.test(piece)) for (const name of "dswDSW") yield become(`\\${name}`, 0.4);
    }
  }
}

/** `{2}` for `{2,}`, or a bound that is one out. */
function countChanges(quantifier: string): string[] {
  if (!quantifier.startsWith("{")) return [];
  const shifted = [...quantifier.matchAll(/\d+/g)].flatMap(({ 0: count, index }) =>
    [Number(count) + 1, Math.max(0, Number(count) - 1)].map(
      (next) => quantifier.slice(0, index) + String(next) + quantifier.slice(index + count.length),
    ),
  );
  return [
    ...shifted,
    quantifier.replace(/,?\d*\}/, (end) => (end.startsWith(",") ? ",}" : end.replace("}", ",}"))),
    quantifier.replace(/^\{(\d+)\}/, "{1,$1}"),
  ];
}

/** A class with a member more or fewer, or turned round. */
function* classChanges(piece: string): Iterable<[string, number]> {
  const [, open = "[", inside = piece] = /^(\[\^?)(.*)\]$/s.exec(piece) ?? [];
  const isClass = inside !== piece;
  if (!isClass && !/^\\[dw]$/.test(piece)) return;
  const members: string[] = inside.match(/(?:\\.|[^\\])(?:-(?:\\.|[^\\]))?/gs) ?? [];
  const otherCase = members.flatMap((range) =>
    /^[a-z]-[a-z]$/i.test(range) ? [range.toLowerCase(), range.toUpperCase()] : [],
  );
  const usual = isClass ? ["-", "_", ".", "0-9", "\\s", "+"] : ["-", "."];
  for (const added of [...otherCase, ...usual].filter((member) => !members.includes(member))) {
    // A hyphen at either end stands for itself, and must stay there.
    const text = added === "-" ? `${inside}-` : inside.replace(/(?<!\\)-$|$/, (end) => added + end);
    yield [`${open}${text}]`, otherCase.includes(added) ? 0.55 : isClass ? 0.38 : 0.3];
  }
  if (!isClass) return;
  yield [`${open === "[" ? "[^" : "["}${inside}]`, 0.4];
  if (inside.includes("1-9")) yield [piece.replace("1-9", "0-9"), 0.5];
  for (const [index, member] of members.entries()) {
    if (members.length > 1 && members.length <= MOST_MEMBERS)
      yield [`${open}${members.toSpliced(index, 1).join("")}]`, 0.33];
    // `+-.` is a range, where three characters were meant.
    if (/^\W-|-\W$/.test(member) && member.length === 3)
      yield [open + members.with(index, member.replace(/(?<=.)-/, "\\-")).join("") + "]", 0.6];
  }
}

/** A group that should capture, or should not. */
function* groupChanges(pattern: string): Iterable<[string, number]> {
  const pieces: string[] = pattern.match(PIECE) ?? [];
  for (const [index, piece] of pieces.entries()) {
    if (piece === "(" || piece === "(?:") yield [pieces.with(index, piece === "(" ? "(?:" : "(").join(""), 0.35];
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

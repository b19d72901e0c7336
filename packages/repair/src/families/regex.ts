import { orElse } from "@dbg/runner";
import { xor } from "es-toolkit";
import type { Node } from "../syntax/node.js";
import { atom } from "../syntax/phrase.js";
import type { EditFamily } from "./family.js";
import { replace } from "./guesses.js";

const LONGEST_PATTERN = 300;
const MOST_MEMBERS = 8;

/** An escape, a class, a quantifier, a group's opening, or one character. */
const PIECE = /\\.|\[(?:\\.|[^\]\\])*\]|[*+?]\??|\{\d+,?\d*\}\??|\(\?(?:<[=!]|<\w+>|[:=!])|./gs;

/** Mends a regular expression that lacks an anchor, a quantifier, an escape or a flag, or has a wrong one. */
export const regex: EditFamily = {
  name: "regex",
  *propose(node, { language, vocabulary }) {
    const parts = node.kind === "regex" ? language.tables.regexLiteral.exec(node.text)?.groups : inString(node);
    const { open = "", pattern, close = "", flags } = parts ?? {};
    if (pattern === undefined || pattern.length > LONGEST_PATTERN) return;

    for (const flag of flags === undefined ? "" : "gimsu") {
      const isOn = flags?.includes(flag) === true;
      const toggled = xor([...(flags ?? "")], [flag]);
      const text = open + pattern + close + (isOn ? toggled : toggled.sort()).join("");
      yield replace(node, atom(text), [`flag ${flag}`, isOn && "off"]);
    }
    const isEscaped = node.kind === "string" && !/r/i.test(open);
    const { marks } = vocabulary;
    for (const [next, rule] of [
      ...anchorings(pattern),
      ...pieceChanges(pattern, marks),
      ...groupChanges(pattern, marks),
    ]) {
      if (!isValid(next, flags) || next.split(close).length > pattern.split(close).length) continue;
      const text = open + (isEscaped ? next.replaceAll("\\", "\\\\") : next) + close + (flags ?? "");
      yield replace(node, atom(text), [rule, pattern.length > 40 ? "long" : pattern.length < 12 && "short"]);
    }
  },
};

/** A string that reads as a part of a pattern, with the escapes of the string itself taken out. */
function inString({ kind, role, text }: Node): Record<string, string | undefined> | undefined {
  const [, raw = "", mark = "", inside = ""] =
    (kind === "string" && role === "value" && /^(r?)(["'])(.*)\2$/.exec(text)) || [];
  if (!/\(\?[:!=P]|\\[dswb]\W|\[[^\]]*\w-\w|\][*+?]/.test(inside)) return undefined;
  if (!raw && inside.replaceAll("\\\\", "").includes("\\")) return undefined;
  return { open: raw + mark, pattern: raw ? inside : inside.replaceAll("\\\\", "\\"), close: mark };
}

/** Another pattern, and the rule that made it. */
type Change = [pattern: string, rule: string];

function* anchorings(pattern: string): Iterable<Change> {
  const bare = pattern.replace(/^\^/, "").replace(/(?<!\\)\$$/, "");
  let depth = 0;
  const hasChoice = (bare.match(PIECE) ?? []).some((piece) => {
    depth += piece.startsWith("(") ? 1 : piece === ")" ? -1 : 0;
    return depth === 0 && piece === "|";
  });
  const body = hasChoice ? `(?:${bare})` : bare;
  yield [`^${body}$`, "both anchors"];
  yield [`^${body}`, "start anchor"];
  yield [`${body}$`, "end anchor"];
  yield [bare, "no anchor"];
  if (bare === pattern) yield [`\\b${body}\\b`, "word bounds"];
}

function* pieceChanges(pattern: string, marks: ReadonlySet<string>): Iterable<Change> {
  const pieces: string[] = pattern.match(PIECE) ?? [];
  const isQuantifier = (piece = ""): boolean => /^([*+?]|\{\d)/.test(piece);
  for (const [index, piece] of pieces.entries()) {
    const become = (text: string, rule: string): Change => [pieces.with(index, text).join(""), rule];
    if (isQuantifier(piece)) {
      for (const text of ["+", "*", "?", "", piece.length === 1 ? `${piece}?` : piece.slice(0, -1)])
        yield become(text, text.length > 1 ? "lazy" : "other quantifier");
      for (const text of countChanges(piece)) yield become(text, "count");
    } else if (!/^[(^$|]/.test(piece)) {
      if (!isQuantifier(pieces[index + 1])) {
        yield* ["+", "*", "?"].map((quantifier) => become(piece + quantifier, `add ${quantifier}`));
        yield become("", "stray piece");
      }
      if (piece === ".") yield* [become("\\.", "literal dot"), become("[\\s\\S]", "any character")];
      if (piece === " ") yield become("\\s", "any space");
      if (piece === "\\n") yield become("\\r?\\n", "any line end");
      if (/^\\?[,;:=]$/.test(piece)) yield become(`${piece}\\s*`, "spaces after");
      for (const [text, rule] of classChanges(piece, marks)) yield become(text, rule);
      if (/^\\[dsw]$/i.test(piece)) for (const name of "dswDSW") yield become(`\\${name}`, "other class");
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
function* classChanges(piece: string, marks: ReadonlySet<string>): Iterable<Change> {
  const [, open = "[", inside = piece] = /^(\[\^?)(.*)\]$/s.exec(piece) ?? [];
  if (inside === piece) return;
  const members: string[] = inside.match(/(?:\\.|[^\\])(?:-(?:\\.|[^\\]))?/gs) ?? [];
  const otherCase = members.flatMap((range) =>
    /^[a-z]-[a-z]$/i.test(range) ? [range.toLowerCase(), range.toUpperCase()] : [],
  );
  const usual = ["-", "_", ".", "0-9", "\\s", "+", "\\r"];
  const tested = Array.from(marks, (mark) => mark.replace(/[\\\]^/]/, "\\$&"));
  for (const added of new Set([...otherCase, ...usual, ...tested].filter((member) => !members.includes(member)))) {
    // A hyphen at either end stands for itself, and must stay there.
    const text = added === "-" ? `${inside}-` : inside.replace(/(?<!\\)-$|$/, (end) => added + end);
    const rule = otherCase.includes(added)
      ? "other case"
      : tested.includes(added)
        ? "member in the test"
        : "usual member";
    yield [`${open}${text}]`, rule];
  }
  yield [`${open === "[" ? "[^" : "["}${inside}]`, "class turned"];
  for (const [index, member] of members.entries()) {
    if (members.length > 1 && members.length <= MOST_MEMBERS)
      yield [`${open}${members.toSpliced(index, 1).join("")}]`, "stray member"];
    // `+-.` is a range, where three characters were meant.
    if (/^\W-|-\W$/.test(member) && member.length === 3)
      yield [open + members.with(index, member.replace(/(?<=.)-/, "\\-")).join("") + "]", "no range"];
  }
}

/** A group that should capture, or should not, or that lacks a choice. */
function* groupChanges(pattern: string, marks: ReadonlySet<string>): Iterable<Change> {
  const pieces: string[] = pattern.match(PIECE) ?? [];
  for (const [index, piece] of pieces.entries()) {
    if (piece === ")" && /^[^(]*\|/.test(pieces.slice(0, index).reverse().join("")))
      for (const mark of marks)
        yield [pieces.with(index, `|${mark.replace(/[$(-+./?[-^{-}]/, "\\$&")})`).join(""), "choice in the test"];
    if (piece === "(" || piece === "(?:") yield [pieces.with(index, piece === "(" ? "(?:" : "(").join(""), "capture"];
  }
}

/** Only a literal has to be valid for its file to compile. A pattern in a string fails when it is used. */
const isValid = (pattern: string, flags: string | undefined): boolean =>
  flags === undefined || orElse(() => new RegExp(pattern, flags).source) === pattern;

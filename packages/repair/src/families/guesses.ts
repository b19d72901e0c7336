import type { Edit } from "../candidate.js";
import { SourceFile } from "../project/source-file.js";
import type { Node, Span, Token } from "../syntax/node.js";
import { fitted, type Code } from "../syntax/phrase.js";
import type { Context, Guess, Traits } from "./family.js";

const LONGEST_QUOTE = 48;

/** Code as a claim shows it: on one line, and short. */
export function quote(text: string): string {
  const flat = text.trim().replace(/\s*\n\s*/g, " ");
  if (flat.length <= LONGEST_QUOTE) return `\`${flat}\``;
  // Never inside a word or a string: half a secret would get past the redaction.
  const pieces = flat.match(/"[^"]*"|'[^']*'|`[^`]*`|[^\s"'`(),]+|./g) ?? [];
  let length = 0;
  return `\`${pieces.filter((piece) => (length += piece.length) < LONGEST_QUOTE).join("")}…\``;
}

/** An edit to a part of a node. */
export const within = (node: Node, { start, end }: Span, text: string): Edit => ({
  start,
  end,
  text,
  anchor: { node, at: "node" },
});

/** Puts another expression in a node's place, in brackets if that place needs them. */
export function replace(node: Node, code: Code, traits: Traits, claim?: string): Guess {
  const edit = within(node, node, fitted(code, node.needs));
  return { edits: [edit], traits, claim: claim ?? `${quote(node.text)} should be ${quote(code.text)}` };
}

/** Changes one token of a node: its operator, or a name in it. */
export function retoken(node: Node, token: Token, text: string, traits: Traits): Guess {
  const claim = `${quote(token.text)} should be ${quote(text)}`;
  const isWhole = token.start === node.start && token.end === node.end;
  const isShort = !isWhole && node.text.length <= LONGEST_QUOTE;
  return { edits: [within(node, token, text)], traits, claim: isShort ? `${claim} in ${quote(node.text)}` : claim };
}

/** Exchanges two children of a node. */
export function exchange(node: Node, one: Node, other: Node, traits: Traits): Guess {
  return {
    edits: [within(node, one, fitted(other, one.needs)), within(node, other, fitted(one, other.needs))],
    traits,
    claim: `${quote(one.text)} and ${quote(other.text)} are the wrong way round`,
  };
}

/** Takes one of a node's arguments or elements out, with its comma. */
export function withoutItem(node: Node, items: readonly Node[], item: Node): Edit {
  const previous = items[items.indexOf(item) - 1];
  const next = items[items.indexOf(item) + 1];
  const start = next ? item.start : (previous?.end ?? item.start);
  return within(node, { start, end: next?.start ?? item.end }, "");
}

/** Adds an argument, an element or an entry, on a line of its own if the others have theirs. */
export function withItem(node: Node, position: number, text: string, { source }: Context): Edit {
  const items = node.children;
  const next = items[position];
  const last = items.at(-1);
  const gap = last?.linePrefix.trim() === "" ? source.newline + last.linePrefix : " ";
  const at = next?.start ?? last?.end ?? node.end - 1;
  return within(node, { start: at, end: at }, next ? `${text},${gap}` : last ? `,${gap}${text}` : text);
}

/** Whether a node is a statement beside which another can be put. Where blocks go by indentation, that takes a line. */
export const hasRoomBeside = (node: Node, { language }: Pick<SourceFile, "language">): boolean =>
  node.role === "statement" &&
  node.slot === "statement" &&
  (language.phrases.hasBraces || node.linePrefix.trim() === "");

/** Whether no statement after this one would run. */
export const leaves = ({ kind }: Node): boolean => kind === "return" || kind === "throw" || kind === "jump";

/** Puts a new statement beside one that stands in a list, on a line of its own if that one has. */
export function insertion(statement: Node, at: "before" | "after", text: string, source: SourceFile): Edit {
  const { newline, indent } = source.layoutAt(statement);
  const startsLine = source.lineStart(source.lineAt(statement.start)) + indent.length === statement.start;
  const gap = startsLine ? newline + indent : " ";
  const anchor = { node: statement, at };
  if (at === "before") return { start: statement.start, end: statement.start, text: text + gap, anchor };
  // A comment at the end of the line stays with its statement.
  const comment = /[ \t]*(\/\/|#).*/y;
  comment.lastIndex = statement.end;
  const end = startsLine && comment.test(source.text) ? comment.lastIndex : statement.end;
  return { start: end, end, text: gap + text, anchor };
}

/** Takes a statement out, with its lines if it has them to itself. */
export function removal(statement: Node, source: SourceFile): Edit {
  const { emptyStatement, hasBraces } = source.language.phrases;
  const isNeeded = statement.slot !== "statement" || (!hasBraces && statement.parent?.children.length === 1);
  if (isNeeded) return within(statement, statement, emptyStatement);
  const start = source.lineStart(source.lineAt(statement.start));
  const end = source.lineStart(source.lineAt(statement.end - 1) + 1);
  const isAlone = source.text.slice(start, end).trim() === statement.text;
  if (isAlone) return within(statement, { start, end }, "");
  const spaces = /^ */.exec(source.text.slice(statement.end, end))?.[0].length ?? 0;
  return within(statement, { start: statement.start, end: statement.end + spaces }, "");
}

import {
  lineEdits,
  type Cause,
  type CodeLine,
  type FilePatch,
  type LineEdit,
  type Patch,
  type Remedy,
} from "@dbg/proposal";
import { printable, printableLines } from "../terminal/controls.js";
import { keepEnd, keepStart, widthOf } from "../terminal/width.js";
import type { Block, View } from "./view.js";
import { placeOf } from "./words.js";

/** A line in three pieces, of which the middle one must stay in sight. */
type Focus = [before: string, middle: string, after: string];

/** The columns that `fitAround` keeps for the two ends together. */
const LEAST_CONTEXT = 16;

/** The user's code, with the text that a patch blames underlined. */
export function causeBlock(cause: Cause, view: View): Block {
  const { cyan, red, bold } = view.paint;
  const digits = digitsFor(cause.code);
  const room = view.width - digits - 3;
  const row = (label: string, text = ""): string => `${cyan(`${label.padStart(digits)} |`)} ${text}`.trimEnd();

  const rows = withoutBlankEdges(cause.code, cause.line).flatMap(({ line, text }) => {
    if (line !== cause.line) return [row(String(line), keepStart(shownCode(text), room))];
    const [before, blamed, after] = fitAround(splitAtCause(text, cause), room);
    const underline = " ".repeat(widthOf(before)) + bold(red("^".repeat(Math.max(1, widthOf(blamed)))));
    return [row(String(line), before + blamed + after), row("", underline)];
  });
  const heading = `${" ".repeat(digits)}${cyan("-->")} ${placeOf(cause)}:${cause.column}`;
  return rows.length > 0 ? [heading, row(""), ...rows] : [heading];
}

/** Numbered lines, with an arrow at one of them. */
export function excerptBlock(code: readonly CodeLine[], marked: number, view: View): Block {
  const { cyan, dim, red } = view.paint;
  const digits = digitsFor(code);
  return withoutBlankEdges(code, marked).map(({ line, text }) => {
    const shown = keepStart(shownCode(text).trimEnd(), view.width - digits - 8);
    const gutter = cyan(`${String(line).padStart(digits)} |`);
    return (line === marked ? `   ${red(">")} ${gutter} ${shown}` : `     ${gutter} ${dim(shown)}`).trimEnd();
  });
}

/** Source text as it is shown. Tabs become spaces, because a gutter would move the terminal's tab stops. */
export function shownCode(text: string): string {
  const bare = text.replace(/^\uFEFF/, "").replace(/\r?\n$|\r$/, "");
  return printable(bare.replaceAll("\t", "    "));
}

/** Cuts a line to `room` columns from both ends, and from the middle only when that alone is too long. */
function fitAround([before, middle, after]: Focus, room: number): Focus {
  const spare = Math.max(room - widthOf(keepStart(middle, room)), LEAST_CONTEXT);
  const start = keepEnd(before, spare - widthOf(keepStart(after, Math.floor(spare / 2))));
  const end = keepStart(after, spare - widthOf(start));
  return [start, keepStart(middle, room - widthOf(start) - widthOf(end)), end];
}

function splitAtCause(text: string, { column, length }: Cause): Focus {
  const line = text.replace(/^\uFEFF/, "");
  const start = column - 1;
  const end = column - 1 + length;
  return [shownCode(line.slice(0, start)), shownCode(line.slice(start, end)), shownCode(line.slice(end))];
}

function digitsFor(code: readonly CodeLine[]): number {
  return Math.max(2, ...code.map(({ line }) => String(line).length));
}

function withoutBlankEdges(code: readonly CodeLine[], kept: number): CodeLine[] {
  const matters = ({ line, text }: CodeLine): boolean => line === kept || text.trim() !== "";
  return code.slice(code.findIndex(matters), code.findLastIndex(matters) + 1);
}

/** Neighbouring lines that a patch removes and adds. */
interface Change extends LineEdit {
  file: string;
  above: string | undefined;
  below: string | undefined;
}

/** A changed line may wrap, because the reader is asked to approve it; but a minified one must not fill the screen. */
const MOST_ROWS_PER_LINE = 4;

/** The lines that a patch changes. A change says where it is, unless it is the only one and at the cause. */
export function diffBlock({ patch, cause }: Remedy, view: View): Block {
  const changes = patch.files.flatMap(changesOf);
  return changes.flatMap((change) => {
    const atCause = change.file === cause.file && Math.abs(change.line - cause.line) <= change.removed.length;
    const heading = changes.length === 1 && atCause ? [] : [view.paint.cyan(`@ ${placeOf(change)}`)];
    return [...heading, ...changeRows(change, view)];
  });
}

/** The diff as `git apply` takes it. Only a terminal gets it with its control characters spelled out. */
export function bareDiff({ diff }: Patch, view: View): string {
  return view.isTerminal ? printableLines(diff) : diff;
}

function changesOf(patch: FilePatch): Change[] {
  const before = new Map<number, string>();
  for (const { oldStart, lines } of patch.hunks)
    lines
      .filter((row) => !row.startsWith("+"))
      .forEach((row, at) => before.set(oldStart + at, shownCode(row.slice(1))));
  return lineEdits(patch).map(({ line, removed, added }) => ({
    file: patch.file,
    line: Math.max(line, 1),
    removed: removed.map(shownCode),
    added: added.map(shownCode),
    above: before.get(line - 1),
    below: before.get(line),
  }));
}

function changeRows({ removed, added, above, below }: Change, view: View): Block {
  const { red, green, dim, inverse } = view.paint;
  const room = view.width - 1;
  const rows = (lines: readonly string[], counterparts: readonly string[]): string[] =>
    lines.map((text, index) => {
      if (lines.length !== counterparts.length) return keepStart(text, room * MOST_ROWS_PER_LINE);
      const focus = whereItDiffers(text, counterparts[index] ?? "");
      const needed = widthOf(keepStart(focus[1], room * MOST_ROWS_PER_LINE)) + LEAST_CONTEXT;
      const [before, changed, after] = fitAround(focus, Math.max(room, needed));
      return before + inverse(changed) + after;
    });
  // New lines alone do not show where they go.
  const context = (text: string | undefined): string[] =>
    removed.length === 0 && text?.trim() ? [dim(` ${keepStart(text, room)}`)] : [];
  return [
    ...context(above),
    ...rows(removed, added).map((text) => red(`-${text}`)),
    ...rows(added, removed).map((text) => green(`+${text}`)),
    ...context(below),
  ];
}

/** Compares whole tokens, so that a name, an operator or an emoji is never split. */
function whereItDiffers(text: string, other: string): Focus {
  const own = tokensOf(text);
  const theirs = tokensOf(other);
  const shortest = Math.min(own.length, theirs.length);
  let start = 0;
  while (start < shortest && own[start] === theirs[start]) start++;
  let shared = 0;
  while (start + shared < shortest && own.at(-1 - shared) === theirs.at(-1 - shared)) shared++;
  const end = own.length - shared;
  return [own.slice(0, start).join(""), own.slice(start, end).join(""), own.slice(end).join("")];
}

function tokensOf(text: string): string[] {
  return text.match(/(?:[\w$]|\P{ASCII})+|[-+*/%<>=!&|^?]+|./gsu) ?? [];
}

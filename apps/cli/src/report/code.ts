import type { Cause, CodeLine } from "@dbg/proposal";
import { printable } from "../terminal/controls.js";
import { keepEnd, keepStart, widthOf } from "../terminal/width.js";
import type { Block, View } from "./view.js";
import { placeOf } from "./words.js";

/** A line in three pieces, of which the middle one must stay in sight. */
export type Focus = [before: string, middle: string, after: string];

/** The columns that `fitAround` keeps for the two ends together. */
export const LEAST_CONTEXT = 16;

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
export function fitAround([before, middle, after]: Focus, room: number): Focus {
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

import { printable } from "../terminal/controls.js";
import { keepStart, widthOf } from "../terminal/width.js";
import { paragraph, type Block, type View } from "./view.js";

type Rows = readonly (readonly string[])[];

const LEAST_LAST_COLUMN = 20;

/** Aligned columns, however wide. */
export function columns(rows: Rows): string[] {
  return aligned(rows).map(({ start, last }) => (start + last).trimEnd());
}

/** Aligned columns. The last one takes the room that is left: on a terminal it is cut, or wrapped. */
export function table(rows: Rows, view: View, overflow: "cut" | "wrap"): Block {
  return aligned(rows).flatMap(({ start, last }) => {
    const width = Math.max(view.width, widthOf(start) + LEAST_LAST_COLUMN);
    const text = view.isTerminal && overflow === "cut" ? keepStart(last, width - widthOf(start)) : last;
    return paragraph(start, text, { ...view, width }).map((line) => line.trimEnd());
  });
}

/** Dims the first line, which names the columns. */
export const headed = ([head = "", ...body]: Block, view: View): Block => [view.paint.dim(head), ...body];

/** Each row's last cell, and the padded ones before it. */
function aligned(rows: Rows): { start: string; last: string }[] {
  const cells = rows.map((row) => row.map(printable));
  const widths: number[] = [];
  for (const row of cells)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, widthOf(cell))));
  const pad = (cell: string, column: number): string => cell + " ".repeat((widths[column] ?? 0) - widthOf(cell) + 2);
  return cells.map((row) => ({ start: row.slice(0, -1).map(pad).join(""), last: row.at(-1) ?? "" }));
}

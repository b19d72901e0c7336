import { printable } from "../terminal/controls.js";
import { keepStart, padEnd, widthOf } from "../terminal/width.js";
import { paragraph, type Block, type View } from "./view.js";

const LEAST_LAST_COLUMN = 20;

/** Aligned columns. The last one takes the room that is left: on a terminal it is cut, or wrapped. */
export function table(rows: readonly (readonly string[])[], view: View, overflow: "cut" | "wrap"): Block {
  const cells = rows.map((row) => row.map(printable));
  const widths: number[] = [];
  for (const row of cells)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, widthOf(cell))));

  return cells.flatMap((row) => {
    const start = row.slice(0, -1).reduce((text, cell, column) => `${text}${padEnd(cell, widths[column] ?? 0)}  `, "");
    const last = row.at(-1) ?? "";
    const width = Math.max(view.width, widthOf(start) + LEAST_LAST_COLUMN);
    const text = view.isTerminal && overflow === "cut" ? keepStart(last, width - widthOf(start)) : last;
    return paragraph(start, text, { ...view, width }).map((line) => line.trimEnd());
  });
}

import type { Env } from "../commands/command.js";
import { printable, shellLine } from "../terminal/controls.js";
import { paintFor, type Colour, type Output, type Paint } from "../terminal/output.js";
import { keepStart, widthOf, wrap } from "../terminal/width.js";

/** Where a report is going, and how its reader calls dbg. */
export interface View {
  paint: Paint;
  isTerminal: boolean;
  /** Code is cut to this many columns. On a terminal, prose is wrapped to it. */
  width: number;
  /** The word that starts dbg in the reader's shell. */
  launcher: string;
  /** What followed `-C`. */
  directory: string | undefined;
}

/** Lines that belong together. */
export type Block = readonly string[];

const PIPE_WIDTH = 160;
const NARROWEST = 40;

export function createView(output: Output, env: Env, directory?: string): View {
  return {
    paint: paintFor(output, env),
    isTerminal: output.isTerminal,
    width: output.isTerminal ? Math.max(output.columns ?? 80, NARROWEST) : PIPE_WIDTH,
    launcher: typedAs(env),
    directory,
  };
}

/** A script that the shell found on the PATH is given its full path, though the reader typed only its name. */
function typedAs({ DBG_LAUNCHER: launcher, PATH: folders = "" }: Env): string {
  return !launcher || folders.split(":").some((folder) => folder.startsWith("/") && `${folder}/dbg` === launcher)
    ? "dbg"
    : launcher;
}

/** A command that the reader can paste. */
export function dbgLine({ launcher, directory }: View, ...words: string[]): string {
  return shellLine([launcher, ...(directory === undefined ? [] : ["-C", directory]), ...words]);
}

/** Packages write their advice with a bare `dbg`. This makes it a command that works where the reader is. */
export function withLauncher(text: string, view: View): string {
  return text.replace(/(?<=`)dbg(?= )|(?<=: )dbg(?= proposals )/g, () => dbgLine(view));
}

/** Prose after a prefix, which may be painted. Only a terminal gets it wrapped, so that `grep` finds a sentence. */
export function paragraph(prefix: string, text: string, view: View, paint = (line: string) => line): Block {
  const indent = widthOf(prefix);
  const lines = view.isTerminal ? wrap(printable(text), view.width - indent) : [printable(text)];
  return lines.map((line, index) => (index === 0 ? prefix : " ".repeat(indent)) + paint(line));
}

/** The blocks that are not empty, with a blank line between them. */
export function page(blocks: readonly Block[]): string {
  const texts = blocks.filter((block) => block.length > 0).map((block) => `${block.join("\n")}\n`);
  return texts.join("\n");
}

export function headline(label: string, colour: Colour, text: string, view: View): Block {
  const { paint } = view;
  return paragraph(`${paint.bold(paint[colour](`${label}:`))} `, text, view, paint.bold);
}

export function notesBlock(notes: readonly string[], view: View): Block {
  return notes.flatMap((note) => paragraph(`${view.paint.cyan("note:")} `, withLauncher(note, view), view));
}

/** The line that stands for the items after the first `most`, if there are any. */
export const andMore = (items: readonly unknown[], most: number, what = "more"): Block =>
  items.length > most ? [`  and ${items.length - most} ${what}`] : [];

/** A command to type, after its purpose. It is never wrapped or cut, so that it can be copied. */
export function step(purpose: string, command: string, view: View): string {
  return `${purpose} ${view.paint.bold(command)}`;
}

export function proposalsLine(view: View, verb: string, id: string, ...flags: string[]): string {
  return dbgLine(view, "proposals", verb, id, ...flags);
}

/** A command that dbg did not run, under the step that it belongs to. */
export const commandRow = (command: string | null, indent: number, view: View): Block =>
  command === null ? [] : [" ".repeat(indent) + view.paint.cyan(`$ ${printable(command)}`)];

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

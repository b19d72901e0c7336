import type { Related } from "@dbg/proposal";

/** Code takes more tokens than prose does, so this errs towards too few characters. */
const CHARACTERS_PER_TOKEN = 3;

/** The most of the budget that one piece may take: the first that must be shown, the second, and any other. */
const SHARES = { pinned: [0.4, 0.2], other: 0.2 };

/** A file of no more characters than this is shown whole. */
const SMALL_FILE = 2400;

/** Something that could go into the context. */
export interface Piece extends Related {
  /** From 0 to 1: how much it bears on the failure. */
  weight: number;
  /** With their endings. */
  lines: readonly string[];
  /** The index of the line to keep, if it must be cut. */
  focus?: number;
  /** All of its file, to be shown in its place if that is small. */
  whole?: readonly string[];
}

export const linesOf = (text: string): string[] => text.replace(/^\uFEFF/, "").match(/[^\n]*\n|[^\n]+/g) ?? [];

/** `text` of code and tests is the file's own, whole lines with no numbers added, so that an edit can quote it. */
export interface Excerpt extends Related {
  text: string;
}

/** Takes the `pinned` pieces, cut if need be, and then in their order those others that there is room for. */
export function fitted(pinned: readonly Piece[], others: readonly Piece[], tokens: number): Excerpt[] {
  const budget = tokens * CHARACTERS_PER_TOKEN;
  const taken: Piece[] = [];
  let left = budget;
  for (const [index, piece] of [...pinned, ...others].entries()) {
    const isPinned = index < pinned.length;
    const room = budget * ((isPinned ? SHARES.pinned[index] : undefined) ?? SHARES.other);
    const { whole } = piece;
    const forms = [
      ...(whole && sizeOf(whole) <= Math.min(room, SMALL_FILE) ? [{ ...piece, line: 1, lines: whole }] : []),
      cut(piece, room),
    ];
    const form = forms.find(
      (one) => one.lines.length > 0 && sizeOf(one.lines) <= left && !taken.some((other) => overlap(one, other)),
    );
    if (!form) continue;
    taken.push(form);
    left -= sizeOf(form.lines);
  }
  return taken.map(({ lines, weight, focus, whole, ...related }) => ({ ...related, text: lines.join("") }));
}

const sizeOf = (lines: readonly string[]): number => lines.reduce((sum, line) => sum + line.length, 0);

/** The whole lines around its focus that fit. */
function cut(piece: Piece, room: number): Piece {
  const { lines, focus = 0, line } = piece;
  let from = focus;
  let to = focus;
  let size = 0;
  const takes = (next: string | undefined): boolean => {
    if (next === undefined || size + next.length > room) return false;
    size += next.length;
    return true;
  };
  for (let before = -1; before < to - from;) {
    before = to - from;
    if (takes(lines[to])) to++;
    if (to > focus && takes(lines[from - 1])) from--;
  }
  return { ...piece, lines: lines.slice(from, to), line: line === null || !isSource(piece) ? line : line + from };
}

const isSource = ({ kind }: Piece): boolean => kind === "code" || kind === "test";

function overlap(one: Piece, other: Piece): boolean {
  if (!isSource(one) || !isSource(other) || one.file !== other.file) return false;
  const start = one.line ?? 1;
  const otherStart = other.line ?? 1;
  return start < otherStart + other.lines.length && otherStart < start + one.lines.length;
}

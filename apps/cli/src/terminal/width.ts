import stringWidth from "fast-string-width";

const ELLIPSIS = "…";

/** The columns that printable text takes: two for a wide character, none for a combining mark or a colour code. */
export function widthOf(text: string): number {
  return stringWidth(text);
}

/** The start of `text`, in at most `width` columns, with an ellipsis where it was cut. */
export function keepStart(text: string, width: number): string {
  const sample = text.slice(0, sampleLength(width));
  if (sample === text && widthOf(text) <= width) return text;
  return width < 1 ? "" : fitting(graphemes(sample), width - 1).join("") + ELLIPSIS;
}

/** The end of `text`, likewise. */
export function keepEnd(text: string, width: number): string {
  const sample = text.slice(-sampleLength(width));
  if (sample === text && widthOf(text) <= width) return text;
  if (width < 1) return "";
  const kept = fitting(graphemes(sample).reverse(), width - 1);
  return ELLIPSIS + kept.reverse().join("");
}

/** Breaks at spaces. A word that is too long, and anything in backticks, stays whole so that it can be copied. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let line = "";
  for (const [word] of text.matchAll(/ *(?:`[^`]*`|\S)+/g)) {
    if (line !== "" && widthOf(line + word) > width) {
      lines.push(line);
      line = word.trimStart();
    } else line += word;
  }
  return [...lines, line];
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** Segmenting a minified line whole would take seconds. Few graphemes have more than eight units to a column. */
function sampleLength(width: number): number {
  return 8 * Math.max(width, 0) + 16;
}

function graphemes(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

function fitting(pieces: readonly string[], width: number): string[] {
  let used = 0;
  const end = pieces.findIndex((piece) => (used += widthOf(piece)) > width);
  return pieces.slice(0, end === -1 ? undefined : end);
}

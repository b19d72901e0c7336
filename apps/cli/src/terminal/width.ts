import stringWidth from "fast-string-width";

/** The columns that printable text takes: two for a wide character, none for a combining mark or a colour code. */
export const widthOf = (text: string): number => stringWidth(text);

/** The start of `text`, in at most `width` columns, with an ellipsis where it was cut. */
export function keepStart(text: string, width: number): string {
  const sample = text.slice(0, sampleLength(width));
  return widthOf(sample) <= width ? sample : cut(graphemesOf(sample), width).join("");
}

/** The end of `text`, likewise. */
export function keepEnd(text: string, width: number): string {
  const sample = text.slice(-sampleLength(width));
  return widthOf(sample) <= width ? sample : cut(graphemesOf(sample).reverse(), width).reverse().join("");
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

/** Segmenting a minified line whole would take seconds. Few graphemes have more than eight units to a column. */
function sampleLength(width: number): number {
  return 8 * Math.max(width, 0) + 16;
}

function cut(graphemes: string[], width: number): string[] {
  let room = width - 1;
  return room < 0 ? [] : [...graphemes.filter((grapheme) => (room -= widthOf(grapheme)) >= 0), "…"];
}

/** The first segmenter takes milliseconds to make, so none is made until a text is cut. */
const graphemesOf = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

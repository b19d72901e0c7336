import truncate from "cli-truncate";
import stringWidth from "string-width";

/** The columns that printable text takes: two for a wide character, none for a combining mark or a colour code. */
export const widthOf = (text: string): number => stringWidth(text);

/** The start of `text`, in at most `width` columns, with an ellipsis where it was cut. */
export const keepStart = (text: string, width: number): string => truncate(text.slice(0, sampleLength(width)), width);

/** The end of `text`, likewise. */
export const keepEnd = (text: string, width: number): string =>
  truncate(text.slice(-sampleLength(width)), width, { position: "start" });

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

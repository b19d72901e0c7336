/** What a terminal obeys rather than shows: controls other than tab and line feed, and marks that reorder text. */
// eslint-disable-next-line no-control-regex
const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

/** Text of several lines, with its control characters spelled out. */
export function printableLines(text: string): string {
  return escapeControls(text.replaceAll("\r\n", "\n"), shortEscape);
}

/** Text for one line, with its control characters spelled out. */
export function printable(text: string): string {
  return printableLines(text).replaceAll("\n", "\\n").replaceAll("\t", "\\t");
}

export function escapeControls(text: string, escape: (character: string) => string): string {
  return text.replace(CONTROLS, escape);
}

export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

function shortEscape(character: string): string {
  return character === "\r" ? "\\r" : unicodeEscape(character).replace("u00", "x");
}

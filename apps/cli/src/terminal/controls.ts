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

function escapeControls(text: string, escape: (character: string) => string): string {
  return text.replace(CONTROLS, escape);
}

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

function shortEscape(character: string): string {
  return character === "\r" ? "\\r" : unicodeEscape(character).replace("u00", "x");
}

/** The one document of `--json`. */
export const toJson = (fields: object): string => printableJson({ schemaVersion: 1, ...fields });

/** JSON allows DEL, C1 controls and direction marks unescaped, and a terminal would act on them. */
export const printableJson = (value: unknown): string =>
  `${escapeControls(JSON.stringify(value, null, 2), unicodeEscape)}\n`;

/** The words for a person to paste. Unlike the runner's, it prints no control character, and so is not for `sh -c`. */
export function shellLine(words: readonly string[]): string {
  return words.map(quote).join(" ");
}

function quote(word: string): string {
  if (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word)) return word;
  if (printable(word) === word) return `'${word.replaceAll("'", `'\\''`)}'`;
  // Only this form can spell a control character without printing it.
  return `$'${[...word].map(spell).join("")}'`;
}

function spell(character: string): string {
  if (character === "'" || character === "\\") return `\\${character}`;
  if (printable(character) === character) return character;
  return Buffer.from(character).toString("hex").replace(/../g, "\\x$&");
}

import { printable } from "./controls.js";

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

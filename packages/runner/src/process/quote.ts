import type { Command } from "./types.js";

export const quote = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

/** The words as any POSIX shell must be given them. */
export const shellLine = (words: readonly string[]): string =>
  words.map((word) => (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : quote(word))).join(" ");

/** A command as it would be typed. A single word is a line for the shell already. */
export const commandLine = (command: Command): string => (command.length === 1 ? command.join("") : shellLine(command));

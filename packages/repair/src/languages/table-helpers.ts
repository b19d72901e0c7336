import { Binding } from "../syntax/node.js";

/** Each line's words, as one group. An underscore stands for the space in an operator of two words. */
export const groups = (lines: readonly string[]): string[][] =>
  lines.map((line) => line.split(" ").map((word) => (/^(not_in|is_not)$/.test(word) ? word.replace("_", " ") : word)));

/** Each line is a pair, and each of the two maps to the other. */
export const bothWays = (pairs: readonly string[]): Map<string, string> =>
  new Map(groups(pairs).flatMap(([one = "", other = ""]) => [[one, other] as const, [other, one] as const]));

/** Each line's operators bind more tightly than those of the line before. */
export const byLevel = (levels: readonly string[]): Map<string, number> =>
  new Map(
    groups(levels).flatMap((operators, level) =>
      operators.map((operator) => [operator, Binding.CONDITIONAL + 1 + level] as const),
    ),
  );

/** Characters that are taken for each other or belong together, as literals. */
export const relatedCharacters: readonly string[][] = [
  "([{<",
  ")]}>",
  "()",
  "[]",
  "{}",
  "<>",
  " \t\n\r",
  "-_ ",
  "+-",
  ".,;:",
  "/\\",
  "?!.",
  "#?&=",
].map((group) => Array.from(group, (character) => JSON.stringify(character)));

import editDistance from "damerau-levenshtein";
import { diceCoefficient } from "dice-coefficient";
import { uniq } from "es-toolkit";

/** How alike two names are, from 0 to 1: by the pairs of letters that they share, and more if one is a typo of the other. */
export function similarity(one: string, other: string): number {
  return Math.max(diceCoefficient(pairsOf(one), pairsOf(other)), isTypo(one, other) ? 0.85 : 0);
}

/** `similarity`, as a trait. */
export const similarityTrait = (one: string, other: string): string =>
  `alike ${Math.floor(3.9 * similarity(one, other))}`;

/** Whether one name is the other in another case, or with one letter added, dropped, changed or swapped with the next. */
export function isTypo(one: string, other: string): boolean {
  if (Math.min(one.length, other.length) < 4 || Math.abs(one.length - other.length) > 1) return false;
  return editDistance(one.toLowerCase(), other.toLowerCase()).steps <= 1;
}

/** The weights were fitted to distinct pairs, with a space at each end of the name. */
function pairsOf(name: string): string[] {
  const padded = ` ${name.toLowerCase()} `;
  return uniq(Array.from(padded.slice(1), (_letter, at) => padded.slice(at, at + 2)));
}

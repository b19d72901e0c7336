import distance from "damerau-levenshtein";

const MOST = 3;

/** The few choices whose names could be a slip for `word`, best first. */
export function nearest<T>(word: string, choices: readonly T[], nameOf: (choice: T) => string): T[] {
  return choices
    .map((choice) => ({ choice, ...distance(word.toLowerCase(), nameOf(choice).toLowerCase()) }))
    .filter(({ similarity }) => similarity >= 0.5)
    .sort((a, b) => a.steps - b.steps)
    .slice(0, MOST)
    .map(({ choice }) => choice);
}

const MOST = 3;

/** The few choices whose names could be a slip for `word`, best first. */
export function nearest<T>(word: string, choices: readonly T[], nameOf: (choice: T) => string): T[] {
  return choices
    .map((choice) => ({ choice, cost: distance(word.toLowerCase(), nameOf(choice).toLowerCase()) }))
    .filter(({ choice, cost }) => cost <= Math.max(word.length, nameOf(choice).length) / 2)
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST)
    .map(({ choice }) => choice);
}

/** Edits from one to the other, where swapping two neighbours is one edit. */
function distance(from: string, to: string): number {
  let earlier: number[] = [];
  let previous = Array.from({ length: to.length + 1 }, (_, at) => at);
  for (let i = 1; i <= from.length; i++) {
    const row = [i];
    for (let j = 1; j <= to.length; j++) {
      const swapped = from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      const replacing = (previous[j - 1] ?? 0) + (from[i - 1] === to[j - 1] ? 0 : 1);
      const swapping = swapped ? (earlier[j - 2] ?? Infinity) + 1 : Infinity;
      row.push(Math.min(replacing, swapping, (previous[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1));
    }
    [earlier, previous] = [previous, row];
  }
  return previous[to.length] ?? 0;
}

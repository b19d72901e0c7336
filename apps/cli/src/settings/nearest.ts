/** The choice that has the most in common with `word`, whatever the case and the separators. */
export function nearest(word: string, choices: readonly string[]): string | undefined {
  const likenessTo = (choice: string): number => likeness(letters(word), letters(choice));
  return choices.toSorted((a, b) => likenessTo(b) - likenessTo(a))[0];
}

function letters(word: string): string[] {
  return [...word.toLowerCase().replace(/^dbg_|[-_ ]/g, "")];
}

/** The share of letters that both have, in order. As a share, it puts "threshold" near the long key that holds it. */
function likeness(first: readonly string[], second: readonly string[]): number {
  let row: number[] = [];
  for (const letter of first) {
    const next: number[] = [];
    for (const [at, other] of second.entries()) {
      next.push(letter === other ? (row[at - 1] ?? 0) + 1 : Math.max(row[at] ?? 0, next[at - 1] ?? 0));
    }
    row = next;
  }
  return (row.at(-1) ?? 0) / (first.length + second.length);
}

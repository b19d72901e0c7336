import type { FileChange } from "@dbg/runner";

/** One run of changed lines, and its file with all of the change but this. */
export interface Hunk {
  file: string;
  line: number;
  without: () => Buffer | null;
}

/** So many equal lines in a row end a hunk. Fewer would split one edit at each closing brace. */
const CONTEXT = 2;
const FURTHEST = 400;

export function hunksOf({ file, before, after }: FileChange): Hunk[] {
  if (!before || !after) return [{ file, line: 1, without: () => before }];
  // One character for each byte, so that any encoding comes back as it was.
  const linesOf = (bytes: Buffer): string[] => bytes.toString("latin1").split(/(?<=\n)/);
  const [old, now] = [linesOf(before), linesOf(after)];
  const hunks: Hunk[] = [];
  for (let [from, to] = [0, 0]; from < old.length || to < now.length;) {
    const [removed, added] = old[from] === now[to] ? [1, 1] : extentOf(old.slice(from), now.slice(to));
    if (old[from] !== now[to]) {
      const lines = [now.slice(0, to), old.slice(from, from + removed), now.slice(to + added)];
      hunks.push({ file, line: to + 1, without: () => Buffer.from(lines.flat().join(""), "latin1") });
    }
    [from, to] = [from + removed, to + added];
  }
  return hunks;
}

/** How many lines of each side pass before the two agree again. */
function extentOf(old: readonly string[], now: readonly string[]): [removed: number, added: number] {
  for (let distance = 1; distance < FURTHEST; distance++) {
    for (let removed = 0; removed <= distance; removed++) {
      const added = distance - removed;
      const next = old.slice(removed, removed + CONTEXT);
      if (next.length > 0 && next.every((line, index) => line === now[added + index])) return [removed, added];
    }
  }
  return [old.length, now.length];
}

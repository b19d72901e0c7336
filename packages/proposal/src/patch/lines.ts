/** Splits as git does, after each line feed only. Every line keeps its ending. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** The text of a hunk's lines before or after the change. */
export function sideOf(hunkLines: string[], side: "old" | "new"): string[] {
  const other = side === "old" ? "+" : "-";
  return hunkLines.filter((line) => !line.startsWith(other)).map((line) => line.slice(1));
}

/** Every line, counted from 1, at which `block` starts. */
export function placesOf(block: string[], lines: string[]): number[] {
  const places: number[] = [];
  for (let start = 0; start + block.length <= lines.length; start++) {
    if (block.every((line, offset) => line === lines[start + offset])) places.push(start + 1);
  }
  return places;
}

import fs from "node:fs";
import path from "node:path";

const BOUNDARY = /[\s'"`:,()‘’]/g;
const LONGEST_PATH = 300;
const MOST_ENDINGS = 200;

/**
 * The files that an error's text names, of those with such an ending. A path may hold spaces, and nothing need mark its
 * start, so the longest reading that is known counts: `my data.json` is not taken for `data.json`.
 */
export function filesNamedIn(
  text: string,
  ending: RegExp,
  cwd: string,
  isKnown: (file: string) => boolean = fs.existsSync,
): string[] {
  const stretches = [...text.matchAll(/\.\w+(?=\.?(?:[\s'"`:,()’]|$))/g)].flatMap(({ 0: found, index }) => {
    const before = text.slice(Math.max(0, index - LONGEST_PATH), index + found.length);
    return ending.test(found) ? before.split(/[\n\0]/).slice(-1) : [];
  });
  const files = [...new Set(stretches)].slice(-MOST_ENDINGS).flatMap((stretch) => {
    const starts = [0, ...[...stretch.matchAll(BOUNDARY)].map(({ index }) => index + 1)];
    return starts.map((start) => path.resolve(cwd, stretch.slice(start))).find((file) => isKnown(file)) ?? [];
  });
  return [...new Set(files)];
}

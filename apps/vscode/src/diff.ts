import { parsePatch, type StructuredPatchHunk } from "diff";

export interface Hunk {
  /** Its first line in the old file, from 0. */
  start: number;
  /** Each line keeps its ending. */
  before: string[];
  after: string[];
}

export interface FileDiff {
  file: string;
  /** As in `git apply`, the path in a `diff --git` starts at the repository's top, and any other at the project. */
  fromTop: boolean;
  /** dbg writes a change to a file that is not UTF-8 in git's binary form. */
  isBinary: boolean;
  hunks: Hunk[];
}

/** Reads the diffs that dbg writes, which never rename a file. */
export function parseDiff(diff: string): FileDiff[] {
  // An empty line ends the part of a file that has no hunks. The parser knows only the short note on a binary file.
  const parts = diff.replace(/^GIT binary patch$/gm, "Binary files differ").split(/(?<=\n)\n/);
  return parts.flatMap(parsePatch).flatMap(({ oldFileName, newFileName, isGit = false, isBinary = false, hunks }) => {
    const name = oldFileName === "/dev/null" ? newFileName : oldFileName;
    return name ? { file: name.slice("a/".length), fromTop: isGit, isBinary, hunks: hunks.map(toHunk) } : [];
  });
}

/** The text with the hunks applied, for display only. Null if their lines are no longer there. */
export function patched(text: string, hunks: Hunk[]): string | null {
  const lines = text.split(/(?<=\n)/).filter(Boolean);
  for (const { start, before, after } of hunks.toReversed()) {
    const fits = (at: number): boolean => before.every((line, index) => lines[at + index] === line);
    const places = fits(start) ? [start] : [...lines.keys()].filter(fits);
    if (places[0] === undefined || places.length > 1) return null;
    lines.splice(places[0], before.length, ...after);
  }
  return lines.join("");
}

function toHunk({ oldStart, lines }: StructuredPatchHunk): Hunk {
  const side = (mark: RegExp): string[] =>
    lines.flatMap((line, at) => (mark.test(line) ? line.slice(1) + (lines[at + 1]?.startsWith("\\") ? "" : "\n") : []));
  return { start: oldStart - 1, before: side(/^[ -]/), after: side(/^[ +]/) };
}

import path from "node:path";
import { parsePatch, type StructuredPatchHunk } from "diff";
import type { Shown } from "./cli/json.js";
import { Problem } from "./problem.js";
import { asOpened, projectRoot, readText, repositoryTop } from "./project.js";

type Choice = Pick<Shown["alternatives"][number], "claim" | "patch" | "checks">;

/** A file as it is on disk, and as the patch would leave it. */
export interface Change {
  file: string;
  before: string;
  after: string;
}

/** A proposal's patch, or one of its alternatives. */
export function choiceOf(proposal: Shown, alternative?: number | null): Choice {
  const { id, title, patch, checks, alternatives } = proposal;
  const choice = alternative ? alternatives[alternative - 1] : patch && { claim: title, patch, checks };
  if (!choice) throw new Problem("no_patch", `Proposal ${id} has no such patch.`);
  return choice;
}

/** What to show in a diff view. It writes nothing. */
export function changesOf(folder: string, proposal: Shown, alternative?: number): Change[] {
  const { patch } = choiceOf(proposal, alternative);
  const root = projectRoot(folder, proposal);
  return parseDiff(patch).map(({ file: name, fromTop, isBinary, hunks }) => {
    if (isBinary) {
      const hint = `Read the change with \`dbg proposals show ${proposal.id}\`. It can still be applied from here.`;
      throw new Problem("not_utf8", `${name} is not UTF-8, so its patch cannot be previewed.`, hint);
    }
    const file = path.join(fromTop ? repositoryTop(root) : root, name);
    const before = readText(file) ?? "";
    const after = patched(before, hunks);
    if (after === null) {
      const hint = "Run Fix a Failing Command again for a patch to the current file.";
      throw new Problem("stale_proposal", `${name} has changed since proposal ${proposal.id} was made.`, hint);
    }
    return { file: asOpened(folder, file), before: withoutMark(before), after: withoutMark(after) };
  });
}

function withoutMark(text: string): string {
  return text.replace(/^\uFEFF/, "");
}

interface Hunk {
  /** Its first line in the old file, from 0. */
  start: number;
  /** Each line keeps its ending. */
  before: string[];
  after: string[];
}

interface FileDiff {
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

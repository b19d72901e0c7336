import { realpathSync } from "node:fs";
import { decodeText, relativeName, repositoryOf } from "@dbg/runner";
import { structuredPatch } from "diff";
import { formatDiff } from "./format.js";
import { placesOf, sideOf, splitLines } from "./lines.js";
import { requireProjectPath } from "./path.js";
import type { FileChange, FilePatch, Hunk, Patch } from "./types.js";

export interface PatchOptions {
  /**
   * The project's root. Give it whenever a person will see the diff: below a repository's top, `git apply` silently
   * skips a `diff --git` whose paths start at the project, so such a project needs other headers.
   */
  root?: string;
}

/** Turns files' bytes before and after into minimal hunks, and a diff for `git apply`. Unchanged files are left out. */
export function createPatch(changes: FileChange[], { root }: PatchOptions = {}): Patch {
  const prefix = root === undefined ? "" : pathInRepository(root);
  const patch: Patch = { diff: "", files: [] };
  for (const change of changes) {
    requireProjectPath(change.file);
    const { before, after } = change;
    if (before && after ? before.equals(after) : before === after) continue;
    const filePatch = diffFile(change);
    patch.files.push(filePatch);
    patch.diff += formatDiff(change, filePatch, prefix);
  }
  return patch;
}

/** Like `git rev-parse --show-prefix`, and empty outside a repository. */
export function pathInRepository(root: string): string {
  const real = realpathSync(root);
  const name = relativeName(repositoryOf(real), real);
  return name && `${name}/`;
}

const CONTEXT = 3;
// The search for the shortest diff is quadratic in its length. Past this many lines, the file was rewritten anyway.
const LONGEST_MINIMAL_DIFF = 2000;

/** Describes one file's change as hunks. */
export function diffFile({ file, before, after }: FileChange): FilePatch {
  const { encoding, texts } = decodeAlike([before, after]);
  const [oldText = "", newText = ""] = texts;
  const oldLines = splitLines(oldText);
  const hunks = hunksBetween(oldText, newText).map((hunk) => {
    const twins = placesOf(sideOf(hunk.lines, "old"), oldLines);
    return twins.length > 1 ? { ...hunk, twins } : hunk;
  });
  return { file, change: before === null ? "create" : after === null ? "delete" : "modify", encoding, hunks };
}

function decodeAlike(sides: (Buffer | null)[]): { encoding: FilePatch["encoding"]; texts: string[] } {
  const decoded = sides.map((bytes) => bytes && decodeText(bytes));
  const [encoding = "utf8", other] = new Set(decoded.flatMap((side) => side?.encoding ?? []));
  if (!other) return { encoding, texts: decoded.map((side) => side?.text ?? "") };
  // Removing a file's only accent changes what it is taken for. Latin-1 holds the bytes of both sides.
  return { encoding: "latin1", texts: sides.map((bytes) => bytes?.toString("latin1") ?? "") };
}

function hunksBetween(oldText: string, newText: string): Hunk[] {
  const patch = structuredPatch("", "", oldText, newText, "", "", {
    context: CONTEXT,
    maxEditLength: LONGEST_MINIMAL_DIFF,
  });
  if (!patch) {
    const lines = [...splitLines(oldText).map((line) => `-${line}`), ...splitLines(newText).map((line) => `+${line}`)];
    return [{ oldStart: 1, newStart: 1, lines }];
  }
  return patch.hunks.map(({ oldStart, newStart, lines }) => ({
    oldStart,
    newStart,
    // The library leaves line feeds out, and follows a line that has none with a backslash's note.
    lines: lines.flatMap((line, at) =>
      line.startsWith("\\") ? [] : lines[at + 1]?.startsWith("\\") ? line : `${line}\n`,
    ),
  }));
}

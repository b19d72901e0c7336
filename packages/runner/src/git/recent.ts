import { parsePatch, type StructuredPatchHunk } from "diff";
import type { Project } from "../sandbox/types.js";
import { decodeText } from "../text.js";
import { listCommits } from "./history.js";
import { readGit } from "./run.js";

/** One run of changed lines, placed in the work tree's file as it is now. */
export interface RecentChange {
  file: string;
  /** The first line that the change wrote. For a pure deletion, the line that now follows the gap. */
  line: number;
  /** How many lines the change wrote; 0 for a pure deletion. */
  count: number;
  /** The lines that stood there before, without line endings. */
  before: string[];
  /** 0 for an uncommitted change, 1 for the newest commit, and so on. */
  age: number;
  /** Null for an uncommitted change. */
  commit: { hash: string; subject: string } | null;
}

const COMMITS = 5;

// Used with plumbing commands, which read few of the user's settings and, unlike `git diff`, never refresh the index.
const DIFF_FLAGS = [
  ...["--patch", "--unified=0", "--inter-hunk-context=0", "--diff-algorithm=histogram", "--find-renames"],
  ...["--no-ext-diff", "--no-textconv", "--no-color", "--src-prefix=a/", "--dst-prefix=b/"],
  ...["--relative", "--ignore-submodules", "--ignore-cr-at-eol"],
];

/**
 * What changed lately, newest first: the uncommitted hunks, then those of the last few commits. Each is placed at
 * today's line numbers, or dropped if its lines have been changed again since. Empty without git or commits.
 */
export async function recentChanges(
  { root }: Project,
  { signal }: { signal?: AbortSignal } = {},
): Promise<RecentChange[]> {
  // Along first parents, so that a merge counts as one change.
  const commits =
    (await listCommits(root, ["--first-parent", `--max-count=${COMMITS}`, "HEAD", "--", "."], signal)) ?? [];
  const [head] = commits;
  if (!head) return [];

  const steps = [
    { commit: null, words: ["diff-index", ...DIFF_FLAGS, head.hash] },
    // A commit without a parent, the root or the edge of a shallow clone, would mark every line as changed.
    ...commits.flatMap(({ hash, subject, parents: [parent] }) =>
      parent ? [{ commit: { hash, subject }, words: ["diff-tree", "-r", ...DIFF_FLAGS, parent, hash] }] : [],
    ),
  ];
  // Quoted names are ASCII, which the parser reads back as UTF-8.
  const outputs = await Promise.all(
    steps.map(({ words }) => readGit(root, ["-c", "core.quotePath=true", ...words, "--"], signal)),
  );

  const changes: RecentChange[] = [];
  /** The diffs between the step at hand and today, oldest first, each by its files' old names. */
  const later: Map<string | null, FileDiff>[] = [];
  for (const [age, { commit }] of steps.entries()) {
    const output = outputs[age];
    // Without this diff, nothing older can be placed.
    if (!output) break;
    const diffs = parseDiff(output);
    for (const { to: file, hunks } of diffs) {
      for (const hunk of hunks) {
        const place = later.reduce(follow, file === null ? null : { file, line: hunk.newStart, count: hunk.newLines });
        if (place) changes.push({ ...place, before: removedBy(hunk), age, commit });
      }
    }
    later.unshift(new Map(diffs.map((diff) => [diff.from, diff])));
  }
  return changes;
}

/** A name is null on the side where the file does not exist. A side with no lines starts at the line after the gap. */
interface FileDiff {
  from: string | null;
  to: string | null;
  hunks: StructuredPatchHunk[];
}

function parseDiff(bytes: Buffer): FileDiff[] {
  const nameOf = (name = "/dev/null"): string | null => (name === "/dev/null" ? null : name.slice("a/".length));
  // One character for each byte until a line stands alone: the files in one diff may differ in their encodings.
  return parsePatch(bytes.toString("latin1")).map(({ oldFileName, newFileName, hunks }) => ({
    from: nameOf(oldFileName),
    to: nameOf(newFileName),
    hunks,
  }));
}

const removedBy = ({ lines }: StructuredPatchHunk): string[] =>
  lines
    .filter((line) => line.startsWith("-"))
    .map((line) => decodeText(Buffer.from(line.slice(1).replace(/\r$/, ""), "latin1")).text);

type Place = Pick<RecentChange, "file" | "line" | "count">;

/** Where some lines stand after one more step; null if it changed or deleted them. */
function follow(place: Place | null, step: ReadonlyMap<string | null, FileDiff>): Place | null {
  const diff = place && step.get(place.file);
  if (!place || !diff) return place;
  if (diff.to === null || diff.hunks.some((hunk) => overwrites(hunk, place))) return null;
  const above = diff.hunks.filter((hunk) => hunk.oldStart + hunk.oldLines <= place.line);
  const shift = above.reduce((sum, hunk) => sum + hunk.newLines - hunk.oldLines, 0);
  return { file: diff.to, line: place.line + shift, count: place.count };
}

function overwrites({ oldStart, oldLines }: StructuredPatchHunk, { line, count }: Place): boolean {
  const refillsGap = count === 0 && oldLines === 0 && oldStart === line;
  return refillsGap || (oldStart < line + count && line < oldStart + oldLines);
}

import type { Project } from "../sandbox/types.js";
import { parseDiff, type FileDiff, type Hunk } from "./diff.js";
import { readGit } from "./run.js";
import type { RecentChange } from "./types.js";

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
  const commits = await listCommits(root, signal);
  const [head] = commits;
  if (!head) return [];

  const steps = [
    { commit: null, words: ["diff-index", ...DIFF_FLAGS, head.hash] },
    // A commit without a parent, the root or the edge of a shallow clone, would mark every line as changed.
    ...commits.flatMap(({ hash, subject, parent }) =>
      parent ? [{ commit: { hash, subject }, words: ["diff-tree", "-r", ...DIFF_FLAGS, parent, hash] }] : [],
    ),
  ];
  const outputs = await Promise.all(steps.map(({ words }) => readGit(root, [...words, "--"], signal)));

  const changes: RecentChange[] = [];
  /** The diffs between the step at hand and today, oldest first, each by its files' old names. */
  const later: Map<string | null, FileDiff>[] = [];
  for (const [age, { commit }] of steps.entries()) {
    const output = outputs[age];
    // Without this diff, nothing older can be placed.
    if (!output) break;
    const diffs = parseDiff(output);
    for (const { to: file, hunks } of diffs) {
      for (const { newStart: line, newCount: count, removed: before } of hunks) {
        const place = later.reduce(follow, file === null ? null : { file, line, count });
        if (place) changes.push({ ...place, before, age, commit });
      }
    }
    later.unshift(new Map(diffs.map((diff) => [diff.from, diff])));
  }
  return changes;
}

interface Commit {
  hash: string;
  parent: string | undefined;
  subject: string;
}

/** The newest commits that touch the project, along first parents, so that a merge counts as one change. */
async function listCommits(root: string, signal?: AbortSignal): Promise<Commit[]> {
  const flags = ["--first-parent", `--max-count=${COMMITS}`, "--encoding=UTF-8", "--format=%x00%H%x00%P%x00%s"];
  const output = await readGit(root, ["rev-list", ...flags, "HEAD", "--", "."], signal);
  return (output?.toString().split("\n") ?? [])
    .filter((line) => line.startsWith("\0"))
    .map((line) => {
      const [, hash = "", parents = "", subject = ""] = line.split("\0");
      return { hash, parent: parents.split(" ")[0] || undefined, subject };
    });
}

type Place = Pick<RecentChange, "file" | "line" | "count">;

/** Where some lines stand after one more step; null if it changed or deleted them. */
function follow(place: Place | null, step: ReadonlyMap<string | null, FileDiff>): Place | null {
  const diff = place && step.get(place.file);
  if (!place || !diff) return place;
  if (diff.to === null || diff.hunks.some((hunk) => overwrites(hunk, place))) return null;
  const above = diff.hunks.filter((hunk) => hunk.oldStart + hunk.oldCount <= place.line);
  const shift = above.reduce((sum, hunk) => sum + hunk.newCount - hunk.oldCount, 0);
  return { file: diff.to, line: place.line + shift, count: place.count };
}

function overwrites({ oldStart, oldCount }: Hunk, { line, count }: Place): boolean {
  const refillsGap = count === 0 && oldCount === 0 && oldStart === line;
  return refillsGap || (oldStart < line + count && line < oldStart + oldCount);
}

import type { Commit } from "@dbg/runner";
import type { Mark } from "./types.js";

/** Tries commits, and remembers them. `mark` gives null once no more can be tried. */
export interface Marker {
  known(commit: string): Mark | undefined;
  mark(commit: string): Promise<Mark | null>;
}

/** When going back in ever longer strides meets no good commit, so many of those that were passed over are tried. */
const MOST_PASSED_OVER = 32;

/** A good commit in a line of commits whose first, the newest, is bad. */
export async function findGood(line: readonly Commit[], marker: Marker): Promise<string | null> {
  const strides = [];
  for (let back = 1; back < line.length - 1; back *= 2) strides.push(line[back]);
  if (line.length > 1) strides.push(line.at(-1));

  for (let more = MOST_PASSED_OVER; more > 0; more -= Number(strides.length === 0)) {
    const commit = strides.shift() ?? beyondOldestBad(line, marker) ?? amidUntried(line.slice(1), marker);
    const mark = commit && (await marker.mark(commit.hash));
    if (!mark) break;
    if (mark === "good") return commit.hash;
  }
  return null;
}

/**
 * The commits that can still be the first bad one: the oldest known to be bad, then those before it that were skipped
 * or not tried. `range` has each commit before its parents, and begins with a bad one.
 */
export async function narrow(range: readonly Commit[], marker: Marker): Promise<Commit[]> {
  for (let candidates = [...range]; ;) {
    const goods = candidates.slice(1).filter(({ hash }) => marker.known(hash) === "good");
    const cleared = ancestry(goods, candidates);
    const bad = candidates.findLast((commit) => !cleared.has(commit.hash) && marker.known(commit.hash) === "bad");
    const open = ancestry(bad ? [bad] : candidates.slice(0, 1), candidates);
    candidates = candidates.filter(({ hash }) => open.has(hash) && !cleared.has(hash));

    const next = amidUntried(candidates.slice(1), marker);
    if (!next || !(await marker.mark(next.hash))) return candidates;
  }
}

function ancestry(tips: readonly Commit[], range: readonly Commit[]): Set<string> {
  const reached = new Set(tips.map(({ hash }) => hash));
  for (const { hash, parents } of range) if (reached.has(hash)) for (const parent of parents) reached.add(parent);
  return reached;
}

/** Where old commits do not build, the good ones lie between those and the bad ones. */
function beyondOldestBad(line: readonly Commit[], marker: Marker): Commit | undefined {
  const oldestBad = line.findLastIndex(({ hash }) => marker.known(hash) === "bad");
  const older = line.slice(1 + Math.max(0, oldestBad));
  const end = older.findIndex(({ hash }) => marker.known(hash));
  return end > 0 ? older[end >> 1] : undefined;
}

/** The middle of the longest stretch that has not been tried, which is also far from commits that do not build. */
function amidUntried(commits: readonly Commit[], marker: Marker): Commit | undefined {
  let longest = { end: -1, length: 0 };
  let length = 0;
  for (const [end, { hash }] of commits.entries()) {
    length = marker.known(hash) ? 0 : length + 1;
    if (length > longest.length) longest = { end, length };
  }
  return commits[longest.end - (longest.length >> 1)];
}

import { DbgError } from "@dbg/core";
import type { Commit, History } from "@dbg/runner";
import type { Job } from "../../session/job.js";
import type { CommitJudge } from "./judge.js";
import type { Bisection, Mark } from "./types.js";

export type Found = Pick<Bisection, "status"> & Partial<Pick<Bisection, "candidates" | "files" | "steps">>;

/** For a good commit on another branch, the commit at which the two part. */
export async function baseOf(ref: string, head: string, history: History): Promise<string> {
  const commit = await history.resolve(ref);
  const base = commit && (await history.mergeBase(commit, head));
  if (base && base !== head) return base;
  const hint = "Name an earlier commit at which the command passes, or leave --good out.";
  if (!commit) throw new DbgError("unknown_ref", `Git knows no commit "${ref}".`, { hint });
  throw new DbgError("not_an_ancestor", `"${ref}" does not come before HEAD.`, { hint });
}

export async function checkGood(good: string, judge: CommitJudge, job: Job): Promise<string> {
  if ((await judge.mark(good)) === "bad") stopBackporting(judge, job);
  if (judge.known(good) === "bad") {
    throw new DbgError("good_commit_fails", `The command fails at ${good.slice(0, 8)} just as it does at HEAD.`, {
      hint: "Name an earlier commit, or leave --good out and dbg looks for one.",
    });
  }
  if (judge.known(good) === "skip") job.notes.push({ code: "good_on_trust", commit: good.slice(0, 8) });
  return good;
}

export async function searchGood(head: string, history: History, judge: CommitJudge, job: Job): Promise<string | null> {
  const line = await history.mainLine(head);
  const anyGood = (): string | undefined => line.find(({ hash }) => judge.known(hash) === "good")?.hash;
  if (await findGood(line, judge)) return anyGood() ?? null;

  judge.isLenient = true;
  if (!anyGood() && judge.hasBackported && job.budget.leftMs > 0) {
    judge.isLenient = false;
    stopBackporting(judge, job);
  }
  const good = anyGood();
  if (!good && (await history.isShallow())) job.notes.push({ code: "shallow_clone" });
  return good ?? null;
}

function stopBackporting(judge: CommitJudge, job: Job): void {
  judge.backportsTests = false;
  job.notes.push({ code: "own_tests" });
}

export async function firstBad(
  good: string,
  head: string,
  history: History,
  judge: CommitJudge,
  job: Job,
): Promise<Found> {
  let candidates = await narrow(await history.between(good, head), judge);
  if (candidates.length > 1 && !judge.isLenient) {
    judge.isLenient = true;
    const fewer = await narrow(candidates, judge);
    if (fewer.length < candidates.length) candidates = fewer;
    else judge.isLenient = false;
  }
  if (judge.isLenient) job.notes.push({ code: "judged_by_tests" });
  candidates = await withChanges(candidates, history);
  const [culprit, ...others] = candidates;
  if (!culprit || others.length > 0) return { status: "ambiguous", candidates };

  for (const parent of culprit.parents) {
    const mark = await judge.mark(parent);
    if (mark === null) return { status: "ambiguous", candidates };
    // A branch can start from a time when the command failed too, before a fix that the good commit has.
    if (mark === "bad") {
      job.notes.push({ code: "came_back", parent: parent.slice(0, 8) });
      return { status: "ambiguous", candidates };
    }
    if (!(await judge.holds(parent))) return { status: "flaky" };
    if (judge.isUntestable(parent)) job.notes.push({ code: "may_be_older" });
  }
  if (culprit.parents.length > 1) job.notes.push({ code: "merge" });
  return { status: "found", candidates, files: await filesChangedBy(culprit, history) };
}

/** A commit that leaves the project's files as a parent has them has broken nothing. */
async function withChanges(commits: readonly Commit[], history: History): Promise<Commit[]> {
  const kept: Commit[] = [];
  for (const commit of commits) {
    const [own, ...before] = await Promise.all(
      [commit.hash, ...commit.parents].map((hash) => history.contentsId(hash)),
    );
    if (!before.includes(own ?? null)) kept.push(commit);
  }
  return kept.length > 0 ? kept : [...commits];
}

async function filesChangedBy({ hash, parents: [parent] }: Commit, history: History): Promise<string[]> {
  const after = await history.tree(hash);
  const before = parent ? await history.tree(parent) : new Map<string, string>();
  return [...new Set([...after.keys(), ...before.keys()])]
    .filter((file) => after.get(file) !== before.get(file))
    .sort();
}

/** Tries commits, and remembers them. `mark` gives null once no more can be tried. */
export interface CommitTester {
  known(commit: string): Mark | undefined;
  mark(commit: string): Promise<Mark | null>;
}

/** When going back in ever longer strides meets no good commit, so many of those that were passed over are tried. */
const MOST_PASSED_OVER = 32;

/** A good commit in a line of commits whose first, the newest, is bad. */
export async function findGood(line: readonly Commit[], tester: CommitTester): Promise<string | null> {
  const strides = [];
  for (let back = 1; back < line.length - 1; back *= 2) strides.push(line[back]);
  if (line.length > 1) strides.push(line.at(-1));

  for (let more = MOST_PASSED_OVER; more > 0; more -= Number(strides.length === 0)) {
    const commit = strides.shift() ?? beyondOldestBad(line, tester) ?? middleUntried(line.slice(1), tester);
    const mark = commit && (await tester.mark(commit.hash));
    if (!mark) break;
    if (mark === "good") return commit.hash;
  }
  return null;
}

/**
 * The commits that can still be the first bad one: the oldest known to be bad, then those before it that were skipped
 * or not tried. `range` has each commit before its parents, and begins with a bad one.
 */
export async function narrow(range: readonly Commit[], tester: CommitTester): Promise<Commit[]> {
  for (let candidates = [...range]; ;) {
    const goods = candidates.slice(1).filter(({ hash }) => tester.known(hash) === "good");
    const cleared = ancestry(goods, candidates);
    const bad = candidates.findLast((commit) => !cleared.has(commit.hash) && tester.known(commit.hash) === "bad");
    const open = ancestry(bad ? [bad] : candidates.slice(0, 1), candidates);
    candidates = candidates.filter(({ hash }) => open.has(hash) && !cleared.has(hash));

    const next = middleUntried(candidates.slice(1), tester);
    if (!next || !(await tester.mark(next.hash))) return candidates;
  }
}

function ancestry(tips: readonly Commit[], range: readonly Commit[]): Set<string> {
  const reached = new Set(tips.map(({ hash }) => hash));
  for (const { hash, parents } of range) if (reached.has(hash)) for (const parent of parents) reached.add(parent);
  return reached;
}

/** Where old commits do not build, the good ones lie between those and the bad ones. */
function beyondOldestBad(line: readonly Commit[], tester: CommitTester): Commit | undefined {
  const oldestBad = line.findLastIndex(({ hash }) => tester.known(hash) === "bad");
  const older = line.slice(1 + Math.max(0, oldestBad));
  const end = older.findIndex(({ hash }) => tester.known(hash));
  return end > 0 ? older[end >> 1] : undefined;
}

/** The middle of the longest stretch that has not been tried, which is also far from commits that do not build. */
function middleUntried(commits: readonly Commit[], tester: CommitTester): Commit | undefined {
  let longest = { end: -1, length: 0 };
  let length = 0;
  for (const [end, { hash }] of commits.entries()) {
    length = tester.known(hash) ? 0 : length + 1;
    if (length > longest.length) longest = { end, length };
  }
  return commits[longest.end - (longest.length >> 1)];
}

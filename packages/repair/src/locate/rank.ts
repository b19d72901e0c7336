import type { RecentChange, TestResult } from "@dbg/runner";
import { scoresOf, weigh } from "../fitted.js";
import type { SourceFile } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import type { CoveredLine } from "./covered-lines.js";
import { signedLines, type Clues } from "./signs.js";

/** A line that may hold the bug, with the nodes on it that a patch may change. */
export interface SuspectLine {
  readonly source: SourceFile;
  readonly line: number;
  readonly nodes: readonly Node[];
  /** From 0 to 1: the fourth root of the chance that it is the faulty line. */
  readonly score: number;
  readonly reasons: readonly string[];
  /** From 0 to 1: the chance that a fault here is a slip that was just made. Where nothing is known, one half. */
  readonly freshness?: number;
}

/**
 * How many times the odds rise for a line that was just written by itself. This is not fitted: a history holds no
 * uncommitted work.
 */
const JUST_WRITTEN = 100;

/** What is left of that to a commit where the failing tests are newer: they never passed, so it broke none of them. */
const BEFORE_THE_TEST = 0.05;

/** A slip may lie in old code too, where no test has looked. */
const LEAST_FRESHNESS = 0.03;

/** Ranks lines by the signs that mark the faulty line in real bugs, and by how recently they were written. */
export function rankSuspects(clues: Clues & { changes: readonly RecentChange[] }): SuspectLine[] {
  const lines = signedLines(clues).map((line) => ({ ...line, change: changeAt(line, clues.changes) }));
  const ofChange = oddsOfChanges(clues.changes, clues.reach.failing);
  const scores = scoresOf(lines.map(({ signs, change }) => weigh("lines", signs) + ofChange(change)));
  return lines
    .map(({ source, line, nodes, reasons, change }, index) => {
      // Without git, each file counts as written at once.
      const ofUnchanged = clues.changes.length > 0 ? 0 : recency({ age: 1, count: source.lineCount });
      const odds = change ? recency(change) : ofUnchanged;
      const freshness = Math.max(LEAST_FRESHNESS, odds ** 2 / (odds ** 2 + 9));
      const score = scores[index] ?? 0;
      return { source, line, nodes, freshness, score, reasons: change ? [...reasons, whenChanged(change)] : reasons };
    })
    .sort((a, b) => b.score - a.score);
}

/** Gives what a line's latest change adds to the log of its odds. */
export function oddsOfChanges(
  changes: readonly RecentChange[],
  failing: readonly TestResult[],
): (change: RecentChange | undefined) => number {
  const isJustWritten = ({ file }: TestResult): boolean => changes.some((one) => one.file === file && !one.commit);
  const ofCommits = failing.length > 0 && failing.every(isJustWritten) ? BEFORE_THE_TEST : 1;
  return (change) => Math.log1p(change ? recency(change) * (change.commit ? ofCommits : 1) : 0);
}

export const whenChanged = ({ commit }: RecentChange): string =>
  `changed ${commit ? `in commit ${commit.hash.slice(0, 7)}` : "since the last commit"}`;

export const changeAt = (
  { source, line }: Pick<CoveredLine, "source" | "line">,
  changes: readonly RecentChange[],
): RecentChange | undefined =>
  changes.find(
    ({ file, line: first, count }) =>
      file === source.path && line >= first - Number(count === 0) && line < first + Math.max(count, 1),
  );

/** A line among hundreds that one change wrote is hardly singled out by it. */
const recency = ({ age, count }: Pick<RecentChange, "age" | "count">): number =>
  JUST_WRITTEN / (1 + age / 2) ** 2 / (1 + count / 10) ** 1.5;

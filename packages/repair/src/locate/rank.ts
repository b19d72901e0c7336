import type { RecentChange } from "@dbg/runner";
import type { Codebase } from "../project/codebase.js";
import type { SourceFile } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import { coveredLines, type CoveredLine } from "./covered-lines.js";
import type { Reach } from "./reach.js";
import { wordsOfFailure, sharedWords } from "./words.js";

/** A line that may hold the bug, with the nodes on it that a patch may change. */
export interface SuspectLine {
  readonly source: SourceFile;
  readonly line: number;
  readonly nodes: readonly Node[];
  /** From 0 to 1. */
  readonly score: number;
  readonly reasons: readonly string[];
}

export interface Clues {
  codebase: Codebase;
  reach: Reach;
  /** The project's own frames of each error, innermost first. */
  stacks: readonly (readonly { file: string; line: number }[])[];
  changes: readonly RecentChange[];
}

/** A reason to suspect a line beyond its coverage, and how much it counts, from 0 to 1. */
interface Sign {
  weight: number;
  reason?: string;
}

/** Coverage leaves this much of the score open, for the other signs to break its many ties. */
const COVERAGE_SHARE = 0.6;

/** Ranks lines by how closely their coverage follows the failure, then by the stack, recent changes and wording. */
export function rankSuspects(clues: Clues): SuspectLine[] {
  const { codebase, reach, stacks } = clues;
  const words = wordsOfFailure(reach, codebase);
  const suspects = coveredLines(codebase, reach, stacks.flat()).map((covered) => {
    const { source, line, nodes, ochiai } = covered;
    const signs = [
      onStack(covered, clues),
      recentlyChanged(covered, clues),
      named(sharedWords(nodes, words)),
      decides(covered),
    ];
    const doubt = signs.reduce((left, { weight }) => left * (1 - weight), 1);
    const score = (COVERAGE_SHARE + (1 - COVERAGE_SHARE) * (1 - doubt)) * ochiai + 0.15 * (1 - doubt) * (1 - ochiai);
    return { source, line, nodes, score, reasons: [covered.reason, ...signs.flatMap(({ reason }) => reason ?? [])] };
  });
  return suspects.sort((a, b) => b.score - a.score);
}

function onStack({ source, line }: CoveredLine, { stacks, codebase }: Clues): Sign {
  const depths = stacks.map((frames) =>
    frames
      .filter(({ file }) => !codebase.whyProtected(file))
      .findIndex((frame) => frame.file === source.path && frame.line === line),
  );
  const depth = Math.min(...depths.filter((found) => found >= 0));
  if (depth === Infinity) return { weight: 0 };
  return { weight: 0.7 / (depth + 1), reason: depth === 0 ? "the error is thrown here" : "on the error's stack" };
}

function recentlyChanged({ source, line }: CoveredLine, { changes }: Clues): Sign {
  const change = changes.find(
    ({ file, line: first, count }) =>
      file === source.path && line >= first - Number(count === 0) && line < first + Math.max(count, 1),
  );
  if (!change) return { weight: 0 };
  // A line among hundreds that one change wrote is hardly singled out by it.
  const weight = 0.8 / (1 + change.age / 3) / Math.sqrt(1 + change.count / 10);
  return {
    weight,
    reason: change.commit ? `changed in commit ${change.commit.hash.slice(0, 7)}` : "changed since the last commit",
  };
}

function named(words: readonly string[]): Sign {
  if (words.length === 0) return { weight: 0 };
  return { weight: Math.min(0.5, 0.25 * words.length), reason: `the failing test is about "${words[0] ?? ""}"` };
}

/** A line with more logic on it has more ways to be wrong. */
function decides({ nodes }: CoveredLine): Sign {
  const logic = nodes.filter(
    ({ operator, kind, slot }) => operator !== null || kind === "call" || kind === "regex" || slot === "condition",
  );
  return { weight: Math.min(0.2, 0.05 * logic.length) };
}

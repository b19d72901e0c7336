import type { Confidence, Remedy } from "@dbg/proposal";
import type { Candidate } from "@dbg/repair";
import type { Changes } from "./run.js";

/** A patch that the user's own command has judged, whoever proposed it. */
export interface Solution {
  readonly changes: Changes;
  readonly remedy: Remedy;
  readonly confidence: Confidence;
  /** Whether the command passes with it. If not, it mends only some tests. */
  readonly isWhole: boolean;
  /** Set if search found it. */
  readonly candidate?: Candidate;
}

export const isFix = (solution: Solution | null, threshold: number): boolean =>
  solution !== null &&
  solution.isWhole &&
  solution.remedy.strategy !== "workaround" &&
  solution.confidence.value >= threshold;

/** One that mends all comes before one that mends some, and a real fix before a workaround. */
export function bestOf(solutions: readonly (Solution | null)[]): Solution | null {
  const rank = ({ isWhole, remedy, confidence }: Solution): number =>
    4 * Number(isWhole) + 2 * Number(remedy.strategy !== "workaround") + confidence.value;
  return solutions.filter((solution) => solution !== null).sort((a, b) => rank(b) - rank(a))[0] ?? null;
}

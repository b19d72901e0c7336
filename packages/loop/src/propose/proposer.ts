import type { Attempt as AttemptRecord, Confidence, Hypothesis, Remedy, Tier, Usage } from "@dbg/proposal";
import type { Candidate } from "@dbg/repair";
import type { Patch } from "../session/types.js";
import type { Verdict } from "../validate/judge.js";

/** Why a proposer has stopped: it has had its time, it has nothing left to try, or it keeps failing alike. */
export type Ending = "out_of_time" | "exhausted" | "repeating";

/** A source of patches. The controller judges each before the proposer goes on, and adds it to `earlier`. */
export interface Proposer {
  /** Null while it can go on. */
  readonly ending: Ending | null;
  /** Whether it is worth the runs of further experiments to tell it more. */
  readonly readsHypotheses?: boolean;
  readonly usage?: Usage | undefined;
  propose(turn: Turn, earlier: readonly Attempt[]): AsyncIterable<Offer>;
}

export interface Turn extends Approach {
  iteration: number;
  /** Whether no iteration follows, so that a proposer must hand over the best that it has. */
  isLast: boolean;
  hypotheses: readonly Hypothesis[];
}

/** `maybe_flaky` says that the failure may come only by chance. */
export type Offer = Draft | NoDraft | "maybe_flaky";

/** A patch that is still to be judged. */
export interface Draft {
  readonly patch: Patch;
  /** Without its checks. */
  readonly remedy: Remedy;
  /** Should it pass them. */
  readonly confidence: Confidence;
  readonly alternatives?: Remedy[];
  /** Set if dbg's own edits made it, with how many were tried. */
  readonly candidate?: Candidate;
  readonly tried?: number;
}

export type NoDraft = Pick<AttemptRecord, "proposer" | "outcome" | "detail">;

export interface Attempt {
  readonly record: AttemptRecord;
  readonly draft?: Draft;
  readonly verdict?: Verdict;
}

/** A draft that is worth handing over. Its remedy has its checks. */
export interface Solution extends Draft {
  readonly outcome: "passed" | "partial" | "unknown";
}

const MOST_IF_NOT_PASSED = 0.35;

/** Whether no better patch need be looked for. */
export const isTrusted = (solution: Solution | undefined, threshold: number): boolean =>
  solution?.outcome === "passed" && solution.remedy.strategy !== "workaround" && solution.confidence.value >= threshold;

/** The best first: one that passes before one that does not, and a real fix before a workaround. */
export function solutionsOf(attempts: readonly Attempt[]): Solution[] {
  const solutions = attempts.flatMap(({ draft, verdict }): Solution[] => {
    if (!draft || !verdict) return [];
    const { outcome, checks, seen } = verdict;
    // What the clock kept from being verified is still a lead, if anything has seen it pass.
    if (outcome === "failed" || outcome === "refused" || (outcome === "unknown" && !draft.candidate && !seen))
      return [];
    const basis =
      outcome === "partial"
        ? "it mends only some of the failing tests"
        : "it passes the quick checks, and was not verified";
    const lowered = { ...draft.confidence, value: Math.min(draft.confidence.value, MOST_IF_NOT_PASSED), basis };
    const confidence = outcome === "passed" ? draft.confidence : lowered;
    return [{ ...draft, outcome, remedy: { ...draft.remedy, checks }, confidence }];
  });
  const rank = ({ outcome, remedy, confidence }: Solution): number =>
    4 * Number(outcome === "passed") + 2 * Number(remedy.strategy !== "workaround") + confidence.value;
  return solutions.sort((a, b) => rank(b) - rank(a));
}

export interface Approach {
  tier: Tier;
  /** From 0 to 3: how much further than at the least to look for context and for lines to edit. */
  expansion: number;
}

const TIERS: readonly (readonly [least: number, tier: Tier])[] = [
  [0.9, "minor_tweaks"],
  [0.7, "alternative_approach"],
  [0.5, "expanded_search"],
];

/** The less the best patch or hypothesis is trusted, the further the next iteration departs from it. */
export function approachAt(confidence: number): Approach {
  const index = TIERS.findIndex(([least]) => confidence >= least);
  return { tier: TIERS[index]?.[1] ?? "fundamental_rethink", expansion: index < 0 ? TIERS.length : index };
}

import type { Confidence } from "@dbg/proposal";
import type { Contrast } from "./contrast.js";
import { plural } from "./report/wording.js";
import type { Findings } from "./retrieve.js";
import type { Screened } from "./screen/screened.js";

const METHOD =
  "A heuristic, not a measured probability: how usual the mistake is and how little the patch disturbs, lowered by other patches that pass and are about as plausible.";

/** The most that rivals can take off, as a share. */
const RIVAL_DOUBT = 0.35;

/** A rival on another line that is this plausible, beside the best, blames other code with as much right. */
const TIE = 0.9;
const MOST_IN_DOUBT = 0.45;

/** How plausible a patch that passes is as the right one, for ranking it against others that pass. */
export const plausibility = (screened: Screened): number => merit(screened) ** 2 * screened.candidate.suspicion;

/** How usual the mistake is, less what the patch disturbs. */
export const merit = ({ candidate, drift, silenced, oddness = 0 }: Screened): number =>
  candidate.likelihood * (1 - 0.3 * Math.sqrt(drift)) * (silenced > 0 ? 0.5 : 1) * (1 - 0.45 * oddness);

/** The promise that a waiting candidate needs in order to be this patch's equal. */
export const promiseOf = (screened: Screened): number => (merit(screened) * screened.candidate.suspicion) ** 2;

export function confidenceIn(
  best: Screened,
  passing: readonly Screened[],
  tried: number,
  contrast: Contrast | null,
  { isPartlyBlind }: Findings,
): Confidence {
  // One that gives the same on every varied input is only another spelling of the best.
  const rivals = passing.filter((rival) => !contrast?.agree(best, rival));
  const support = best.silenced > 0 ? 0 : Math.min(best.witnesses, 3) / 3;
  const usual = 0.95 - (0.65 - 0.2 * support) * (1 - merit(best));
  if (best.mends < 1) {
    return {
      value: rounded(0.45 * usual * best.mends),
      basis: "it mends only some of the failing tests",
      method: METHOD,
    };
  }
  // The strongest rival counts in full, the next by half, and so on: many are only other spellings of one another.
  const contest = rivals.reduce((sum, rival, rank) => sum + plausibility(rival) / plausibility(best) / 2 ** rank, 0);
  const value = usual * (1 - RIVAL_DOUBT * Math.min(1, contest / 1.5));
  if (isPartlyBlind) {
    return {
      value: rounded(Math.min(value, MOST_IN_DOUBT)),
      basis: "it may only offset a bug in source that was not searched",
      method: METHOD,
    };
  }
  const isElsewhere = ({ candidate }: Screened): boolean =>
    candidate.source !== best.candidate.source || candidate.line !== best.candidate.line;
  const tied = rivals.find((rival) => isElsewhere(rival) && plausibility(rival) >= TIE * plausibility(best));
  if (tied) {
    const basis = `an edit to ${tied.candidate.source.path}:${tied.candidate.line} passes too, and nothing favours either`;
    return { value: rounded(Math.min(value, MOST_IN_DOUBT)), basis, method: METHOD };
  }
  const basis =
    passing.length === 0
      ? `the only one of ${plural(tried, "candidate")} to pass`
      : `the most plausible of ${passing.length + 1} that pass the quick checks, among ${plural(tried, "candidate")}`;
  return { value: rounded(value), basis, method: METHOD };
}

const rounded = (value: number): number => Math.round(100 * value) / 100;

import type { Confidence } from "@dbg/proposal";
import { plural } from "./report/wording.js";
import type { Screened } from "./screen/screened.js";

const METHOD =
  "A heuristic, not a measured probability: how usual the mistake is, lowered by other patches that pass and are about as plausible.";

/** The most that rivals can take off, as a share. */
const RIVAL_DOUBT = 0.35;

/** How plausible a patch that passes is as the right one, for ranking it against others that pass. */
export function plausibility({ candidate: { likelihood, suspicion }, drift }: Screened): number {
  return likelihood ** 2 * suspicion * (1 - drift / 2);
}

export function confidenceIn(best: Screened, rivals: readonly Screened[], tried: number): Confidence {
  const usual = 0.4 + 0.55 * best.candidate.likelihood;
  if (best.mends < 1) {
    return {
      value: rounded(0.45 * usual * best.mends),
      basis: "it mends only some of the failing tests",
      method: METHOD,
    };
  }
  // The strongest rival counts in full, the next by half, and so on: many are only other spellings of one another.
  const contest = rivals.reduce((sum, rival, rank) => sum + plausibility(rival) / plausibility(best) / 2 ** rank, 0);
  const basis =
    rivals.length === 0
      ? `the only one of ${plural(tried, "candidate")} to pass`
      : `the most plausible of ${rivals.length + 1} that pass the tests, among ${plural(tried, "candidate")}`;
  return { value: rounded(usual * (1 - RIVAL_DOUBT * Math.min(1, contest / 1.5))), basis, method: METHOD };
}

const rounded = (value: number): number => Math.round(100 * value) / 100;

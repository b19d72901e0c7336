import type { Hypothesis } from "@dbg/proposal";

/** A hypothesis before it has been tried. */
export type Claim = Omit<Hypothesis, "verdict" | "confidence">;

/** What an experiment did. */
export interface Effect {
  /** The share of what was predicted to pass that did. */
  mends: number;
  /** Whether a test that passed now fails. */
  breaks: boolean;
}

/**
 * The most that a confirmed claim is trusted. A forced value shows only that the wrong value comes through its place,
 * and a test that passes alone does not say which other test is at fault.
 */
const CONFIRMED: Record<NonNullable<Claim["experiment"]>, number> = {
  patch: 0.88,
  revert_hunk: 0.88,
  change_setting: 0.88,
  force_condition: 0.85,
  isolate_test: 0.85,
  skip_statement: 0.8,
  force_value: 0.75,
};

/** `prior`, from 0 to 1, is how likely the claim seemed beforehand. With no effect, it is untested. */
export function judged(claim: Claim, effect: Effect | null, prior: number): Hypothesis {
  const rated = (verdict: Hypothesis["verdict"], confidence: number): Hypothesis => ({
    ...claim,
    verdict,
    confidence: Math.round(100 * confidence) / 100,
  });
  if (!effect) return rated("untested", 0.2 + 0.2 * prior);
  if (effect.mends < 1) return rated("refuted", 0.05 * prior + 0.15 * effect.mends);
  const most = CONFIRMED[claim.experiment ?? "patch"];
  return rated("confirmed", most - 0.05 * (1 - prior) - (effect.breaks ? 0.2 : 0));
}

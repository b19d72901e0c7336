import type { Tier } from "@dbg/proposal";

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

import type { Impact, Proposal } from "@dbg/proposal";

const IMPACTS: readonly Impact[] = ["LOW", "MEDIUM", "HIGH", "CRITICAL"];

export const rankOfImpact = (impact: Impact): number => 2 * IMPACTS.indexOf(impact);

export const impactOfRank = (rank: number): Impact => IMPACTS[rank >> 1] ?? "LOW";

/** A failing command counts as a recurring error does. Of equal impact, one with a verified fix ranks higher. */
export function rankOf({ analysis, failure, outcome }: Proposal): number {
  const impact = analysis?.patterns[0].impact ?? (failure && outcome !== "not_reproduced" ? "HIGH" : "MEDIUM");
  return rankOfImpact(impact) + Number(outcome === "fixed");
}

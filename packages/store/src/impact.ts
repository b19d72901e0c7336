import type { Impact, Proposal } from "@dbg/proposal";

const IMPACTS: readonly Impact[] = ["LOW", "MEDIUM", "HIGH", "CRITICAL"];

/** A rank's three digits: the impact, whether it has a verified fix, and the length of its count of occurrences. */
const BASE = 100;

export const rankOfImpact = (impact: Impact): number => BASE ** 2 * IMPACTS.indexOf(impact);

export const impactOfRank = (rank: number): Impact => IMPACTS[Math.floor(rank / BASE ** 2)] ?? "LOW";

/** A failing command counts as a recurring error does. Counts go by powers of two, so that rows seldom change places. */
export function rankOf({ analysis, failure, outcome }: Proposal): number {
  const { impact, count = 0 } = analysis?.patterns[0] ?? {};
  const isFailing = failure && outcome !== "not_reproduced";
  const size = Math.floor(Math.log2(count + 1));
  return rankOfImpact(impact ?? (isFailing ? "HIGH" : "MEDIUM")) + BASE * Number(outcome === "fixed") + size;
}

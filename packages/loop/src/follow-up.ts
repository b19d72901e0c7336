import { followUps, priorOf, type Candidate, type Evidence } from "@dbg/repair";
import type { Screen } from "./screen/screen.js";
import { passes } from "./screen/screened.js";

const BASES_AT_ONCE = 3;
const MOST_BASES = 6;

/** A proposer that learns from the screen: an edit that got the tests further is the base for a second. */
export function secondEdits(screen: Screen, evidence: Evidence): () => Candidate[] {
  const used = new Set<Candidate>();
  return () => {
    const { patches } = screen;
    if (used.size >= MOST_BASES || patches.some(passes)) return [];
    const bases = patches
      .filter(
        ({ candidate, mends, breaks, headway }) =>
          (mends > 0 || headway) && !breaks && candidate.family !== "two-edits" && !used.has(candidate),
      )
      .map(({ candidate, mends, headway = 0 }) => ({
        candidate,
        worth: (10 * mends + Math.log2(1 + headway)) * priorOf(candidate),
      }))
      .sort((a, b) => b.worth - a.worth)
      .slice(0, BASES_AT_ONCE);
    for (const { candidate } of bases) used.add(candidate);
    return bases.flatMap(({ candidate }) => followUps(candidate, evidence));
  };
}

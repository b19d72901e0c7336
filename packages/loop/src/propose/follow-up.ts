import { bothOf, followUps, priorOf, type Candidate } from "@dbg/repair";
import { orderBy } from "es-toolkit";
import { plausibility } from "../screen/confidence.js";
import type { Screen } from "../screen/screen.js";
import { passes, type Screened } from "../screen/screened.js";

const BASES_AT_ONCE = 3;
const MOST_BASES = 6;

/** A proposer that learns from the screen: an edit that got the tests further is the base for a second. */
export function secondEdits(screen: Screen): () => Candidate[] {
  const used = new Set<Candidate>();
  const offered = new Set<string>();
  const isNew = ({ claim }: Candidate): boolean => offered.size < offered.add(claim).size;
  return () => {
    const { patches } = screen;
    if (used.size >= MOST_BASES || patches.some(passes)) return [];
    const helpful = patches
      .filter(({ mends, breaks, headway }) => (mends > 0 || headway) && !breaks)
      .filter(({ candidate }) => candidate.family !== "two-edits" && !used.has(candidate));
    const bases = orderBy(helpful, [worthOf], ["desc"]).slice(0, BASES_AT_ONCE);
    for (const { candidate } of bases) used.add(candidate);
    const pairs = bases.flatMap(({ candidate }) => followUps(candidate, screen.evidence));
    return [...allTogether(patches), ...pairs].filter(isNew);
  };
}

const worthOf = ({ candidate, mends, headway = 0 }: Screened): number =>
  (10 * mends + Math.log2(1 + headway)) * priorOf(candidate);

/** For several bugs, each with tests of its own: the likeliest edit for each, as one candidate. */
function allTogether(patches: readonly Screened[]): Candidate[] {
  const partial = patches
    .filter(({ mended, breaks }) => mended && !breaks)
    .sort((a, b) => plausibility(b) - plausibility(a));
  const mendedSoFar = new Set<string>();
  const [first, ...others] = partial.flatMap(({ candidate, mended = [] }) => {
    if (mended.some((id) => mendedSoFar.has(id))) return [];
    for (const id of mended) mendedSoFar.add(id);
    return candidate;
  });
  return first && others.length > 0 ? [others.reduce((all, other) => bothOf(all, other) ?? all, first)] : [];
}

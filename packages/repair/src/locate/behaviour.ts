import { difference, sum, uniq } from "es-toolkit";
import { rewrittenBy } from "../build/weave.js";
import type { Candidate } from "../candidate.js";
import type { Signs } from "../fitted.js";
import { bodyAround, isDiscarded } from "../syntax/queries.js";
import type { Reach } from "./reach.js";

/** What a candidate changes besides the failure. A right patch leaves the ways of passing tests much as they were. */
export interface SideEffects {
  /** How far the paths of passing tests have moved, from 0 to 1. */
  readonly drift: number;
  /** How many places in its function ran before and now run in no test: behaviour that the patch switches off. */
  readonly silenced: number;
  /** How many passing tests run the edit and still take the very same path. */
  readonly witnesses: number;
}

/** `after` holds the passes over each place, for each test that was run with the candidate. */
export function sideEffectsOf(
  candidate: Candidate,
  after: ReadonlyMap<string, ReadonlyMap<number, number>>,
  reach: Reach,
): SideEffects {
  const rewritten = rewrittenBy(candidate);
  const tests = [...reach.failing, ...reach.passing];
  // What runs only the first time, as behind a cache, is missing from every repeat: go by the edited file alone.
  const counted = reach.places
    .numbersIn(candidate.source)
    .filter((place) => !rewritten.some((node) => reach.places.isInside(place, candidate.source, node)));
  const isCounted = new Set(counted);

  const distances = reach.passing.flatMap(({ id, hits }) => {
    const now = after.get(id);
    if (!now) return [];
    const places = uniq([...hits.keys(), ...now.keys()]).filter((place) => isCounted.has(place));
    const moved = places.filter((place) => now.get(place) !== hits.get(place)).length;
    return [moved === 0 ? Number(changesAction(candidate)) : 0.5 + (0.5 * moved) / places.length];
  });

  // Further away, code that only the wrong values led to falls silent with a right patch too.
  const bodies = candidate.edits.flatMap(({ anchor }) => (anchor ? bodyAround(anchor.node) : []));
  const silenced = counted.filter(
    (place) =>
      bodies.some((body) => reach.places.isInside(place, candidate.source, body)) &&
      !tests.some(({ id, hits }) => (after.get(id) ?? hits).has(place)) &&
      tests.some(({ id, hits }) => after.has(id) && hits.has(place)),
  );
  // An `if` without an `else` has no place that would show that it is now always taken.
  const branch = candidate.edits[0].anchor?.node.closest(
    ({ slot, role }) => slot === "condition" || role === "statement",
  );
  const [, takesElse] = branch?.slot === "condition" && branch.parent?.kind === "if" ? reach.waysOf(branch.parent) : [];
  const isNowAlwaysTaken =
    takesElse !== undefined &&
    tests.some(({ hits }) => takesElse(hits)) &&
    !tests.some(({ id, hits }) => takesElse(after.get(id) ?? hits));
  return {
    witnesses: distances.filter((distance) => distance === 0).length,
    drift: sum(distances) / Math.max(1, reach.passing.length),
    silenced: Number(isNowAlwaysTaken) + silenced.length,
  };
}

/** Whether it drops or replaces a call that is made for its effect. No path shows that, yet every run differs. */
function changesAction({ edits }: Candidate): boolean {
  return edits.some(({ anchor, text }) => {
    if (anchor?.at !== "node") return false;
    const { node } = anchor;
    return node.kind === "expression-statement"
      ? text === ""
      : node.slot === "callee" && node.parent !== null && isDiscarded(node.parent);
  });
}

/** What the form of an edit says about whether it passes by accident. */
export function signsOfEdit({ source, edits, bluntness = 0 }: Candidate): Signs {
  const tokensIn = (texts: string[]): string[] => texts.join(" ").match(/[\w$]+|[^\s\w$(){};]+/g) ?? [];
  const before = tokensIn(edits.map(({ start, end }) => source.text.slice(start, end)));
  const after = tokensIn(edits.map(({ text }) => text));
  return {
    added: Math.log1p(difference(after, before).length),
    removed: Math.log1p(difference(before, after).length),
    bluntness,
  };
}

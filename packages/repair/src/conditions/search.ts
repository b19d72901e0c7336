import { uniqBy } from "es-toolkit";
import type { Atom } from "./atoms.js";
import { and, gives, keyOf, or, type Truth } from "./truth.js";

/** Pairs are made of this many terms, no two of which come to the same in every row. */
const MOST_PAIRED = 90;

/** What a second term, and each test whose end the recording does not predict, leave of a predicate's weight. */
const SECOND_TERM = 0.88;
const UNPREDICTED = 0.9;
const MOST_UNPREDICTED = 3;

/** What a predicate leaves of its weight if it sends a passing test another way, on which that passes too. */
const DETOUR = 0.95;

/** The outcomes of a decision with which a test is known to pass, and to fail. */
export interface Constraint {
  /** For a test that passes as the code is, that way is the first. */
  readonly passesWith: readonly Truth[];
  readonly failsWith: readonly Truth[];
  readonly failsNow: boolean;
}

export interface Problem {
  /** The likeliest first. */
  readonly atoms: readonly Atom[];
  /** The condition as it is. */
  readonly current: Truth;
  readonly constraints: readonly Constraint[];
  /** The rows that the unchanged code comes to, in none of which a predicate may throw. */
  readonly reached: bigint;
  readonly shapes: readonly Shape[];
}

/** How a predicate goes with the condition that is there. `before` keeps that from being worked out. */
export type Shape = "instead" | "and" | "or" | "before";

export interface Solution {
  readonly shape: Shape;
  readonly atoms: readonly [Atom] | readonly [Atom, Atom];
  readonly join: "and" | "or";
  /** What the whole condition then comes to. */
  readonly truth: Truth;
  readonly weight: number;
  /** Whether every test is known to pass with it. */
  readonly isPredicted: boolean;
}

const SHAPES: Record<Shape, (current: Truth, predicate: Truth) => Truth> = {
  instead: (_current, predicate) => predicate,
  and,
  or,
  before: (current, predicate) => and(predicate, current),
};

/** The predicates of one or two terms that mend a failing test and are not known to fail any, the likeliest first. */
export function solve(problem: Problem): Solution[] {
  const paired = uniqBy(problem.atoms, ({ truth }) => keyOf(truth)).slice(0, MOST_PAIRED);
  const judge = judgeOf(problem);

  const solutions = problem.shapes.flatMap((shape) => {
    const attempt = (atoms: Solution["atoms"], join: Solution["join"], predicate: Truth): Solution | [] => {
      const truth = SHAPES[shape](problem.current, predicate);
      const verdict = judge(truth);
      if (!verdict) return [];
      const [first, second] = atoms;
      const weight = verdict.fit * first.weight * (second ? SECOND_TERM * second.weight : 1);
      return { shape, atoms, join, truth, weight, isPredicted: verdict.isPredicted };
    };
    const singles = problem.atoms.flatMap((atom) => attempt([atom], "and", atom.truth));
    const sufficient = new Set(singles.flatMap(({ atoms, isPredicted }) => (isPredicted ? atoms : [])));
    const parts = paired.filter((atom) => !sufficient.has(atom));
    const pairs = parts.flatMap((first, at) =>
      parts.flatMap((second, other) => {
        // The order matters only if the first term keeps the second from throwing.
        if (other === at || (other < at && isTotal(second.truth, problem.reached))) return [];
        return (["and", "or"] as const).flatMap((join) => {
          const predicate = SHAPES[join](first.truth, second.truth);
          const found = attempt([first, second], join, predicate);
          if (Array.isArray(found)) return [];
          const isIdle = [first, second].some(({ truth }) => gives(SHAPES[shape](problem.current, truth), found.truth));
          return isIdle || singlesOut(first, second, predicate) ? [] : found;
        });
      }),
    );
    return [...singles, ...pairs];
  });
  return solutions.sort((a, b) => b.weight - a.weight);
}

const isTotal = ({ yes, no }: Truth, rows: bigint): boolean => ((yes | no) & rows) === rows;

function judgeOf({ constraints, reached }: Problem): (truth: Truth) => { fit: number; isPredicted: boolean } | null {
  const mending = constraints.flatMap(({ failsNow, passesWith }) => (failsNow ? passesWith : []));
  return (truth) => {
    const isGiven = (outcomes: Truth): boolean => gives(truth, outcomes);
    if (!mending.some(isGiven) || !isTotal(truth, reached)) return null;
    let unpredicted = 0;
    let doubts = 0;
    let hasDetour = false;
    for (const { passesWith, failsWith, failsNow } of constraints) {
      const way = passesWith.findIndex(isGiven);
      hasDetour ||= way > 0 && !failsNow;
      if (way >= 0) continue;
      if (failsWith.some(isGiven)) return null;
      unpredicted++;
      // A test that passes neither way needs each at some time, so it speaks against no predicate.
      if (passesWith.length > 0 && ++doubts > MOST_UNPREDICTED) return null;
    }
    return { fit: UNPREDICTED ** doubts * (hasDetour ? DETOUR : 1), isPredicted: unpredicted === 0 };
  };
}

/** Whether two comparisons with literals pin a test's input: two values at once, or a range that holds only one. */
function singlesOut({ bound: one }: Atom, { bound: other }: Atom, { yes, no }: Truth): boolean {
  if (!one || !other) return false;
  if (one.subject !== other.subject) return one.isEquality && other.isEquality;
  const valuesIn = (rows: bigint): number => new Set(one.codes.filter((_code, row) => (rows >> BigInt(row)) & 1n)).size;
  return Math.min(valuesIn(yes), valuesIn(no)) < 2;
}

import type { Candidate } from "../candidate.js";
import { quote } from "../families/guesses.js";
import { likelihoodOf } from "../fitted.js";
import type { Code } from "../syntax/phrase.js";
import { claimAt } from "../syntax/queries.js";
import { atomsOf } from "./atoms.js";
import { decidedBy, isGuard, type Decision } from "./decision.js";
import type { Recorded, Take } from "./recording.js";
import { solve, type Constraint, type Problem, type Shape, type Solution } from "./search.js";
import { keyOf, truthOf, type Truth } from "./truth.js";
import { decode } from "./value.js";

const MOST_CANDIDATES = 12;

/** Of predicates that the recording cannot tell apart. Each is a rival that lowers the confidence in the best. */
const MOST_ALIKE = 3;

/** The best predicate is as likely as a usual term that a family adds. One half as likely is not worth a try. */
const BEST = likelihoodOf(["missing-term", "missing-term: and", "new code seen elsewhere mostly"]);
const SHARE: Record<Shape, number> = { and: 1, before: 1, or: 0.96, instead: 0.9 };
const LEAST_LIKELIHOOD = BEST / 2;

/** A term under this weight compares with a number other than 0. */
const UNUSUAL = 0.75;

/** So many tests on each side of a condition, for each of its terms, bear it out in full. */
const FULL_SUPPORT = 2;

/** Conditions that give the outcomes with which the recorded tests pass, the likeliest first. */
export function synthesise(recorded: Recorded): Candidate[] {
  const { decision } = recorded;
  const problem = problemOf(recorded);
  const solutions = solve(problem);
  const alike = new Map<string, number>();
  const byText = new Map<string, Candidate>();

  const rated = solutions
    .slice(0, 500)
    .map((solution) => ({ solution, likelihood: rate(solution, solutions, problem, decision) }))
    .filter(({ likelihood }) => likelihood >= LEAST_LIKELIHOOD)
    .sort((a, b) => b.likelihood - a.likelihood);
  for (const { solution, likelihood } of rated) {
    const key = keyOf(solution.truth);
    const candidate = candidateOf(solution, likelihood, decision);
    const count = alike.get(key) ?? 0;
    if (count === MOST_ALIKE || byText.has(candidate.edits[0].text)) continue;
    alike.set(key, count + 1);
    if (byText.set(candidate.edits[0].text, candidate).size === MOST_CANDIDATES) break;
  }
  return [...byText.values()];
}

function problemOf({ decision, terms, takes: all }: Recorded): Problem {
  // A test that ends otherwise once it is watched says nothing about the code.
  const isFaithful = ({ test }: Take): boolean =>
    all.some((take) => take.test === test && take.forced === null && take.passed === (test.status === "passed"));
  const takes = all.filter((take) => take.rows.length > 0 && isFaithful(take));
  const rows = [...new Set(takes.flatMap((take) => take.rows))];
  const bits = new Map(rows.map((row, index) => [row, 1n << BigInt(index)]));
  const values = rows.map((row) => row.split(",").map(decode));
  const current = truthOf(values.map(([outcome]) => outcome && outcome.amount === 1));

  const maskOf = (seen: readonly string[]): bigint => seen.reduce((mask, row) => mask | (bits.get(row) ?? 0n), 0n);
  const outcomesOf = ({ rows: seen, forced }: Take): Truth => {
    const mask = maskOf(seen);
    if (forced === null) return { yes: mask & current.yes, no: mask & current.no };
    return forced ? { yes: mask, no: 0n } : { yes: 0n, no: mask };
  };
  const constraints = [...new Set(takes.map(({ test }) => test))].map((test): Constraint => {
    const own = takes.filter((take) => take.test === test);
    // Where the condition itself throws, the outcomes before that are not why the test fails.
    const isTelling = (take: Take): boolean =>
      take.isWhole && (take.forced !== null || (maskOf(take.rows) & ~(current.yes | current.no)) === 0n);
    return {
      passesWith: own.filter(({ passed }) => passed).map(outcomesOf),
      failsWith: own.filter((take) => !take.passed && isTelling(take)).map(outcomesOf),
      failsNow: test.status === "failed",
    };
  });

  const reached = maskOf(takes.flatMap((take) => (take.forced === null ? take.rows : [])));
  const throws = (reached & ~(current.yes | current.no)) !== 0n;
  const shapes: Shape[] = isGuard(decision) ? ["instead"] : throws ? ["before", "instead"] : ["and", "or", "instead"];
  const operands = values.map((row) => row.slice(1));
  return { atoms: atomsOf(decision, terms, operands), current, constraints, reached, shapes };
}

/** Lower for a predicate that few tests bear out, and for one among many that fit as well. */
function rate(solution: Solution, all: readonly Solution[], { constraints }: Problem, decision: Decision): number {
  const { shape, truth, weight, atoms } = solution;
  const needing = (side: keyof Truth): number =>
    constraints.filter(
      ({ passesWith }) => passesWith.length < 2 && (passesWith[0]?.[side] ?? truth[side]) & truth[side],
    ).length;
  const full = FULL_SUPPORT * atoms.length;
  const support = (Math.min(needing("yes"), full) + Math.min(needing("no"), full)) / (2 * full);

  const rivals = all.slice(0, 30).filter((other) => other.isPredicted && other.weight >= 0.9 * weight).length;
  const usual = BEST * SHARE[isGuard(decision) ? "or" : shape];
  // A bound that the project does not have, and that one test alone needs, may be no more than that test's input.
  const pins = atoms.some((atom) => atom.bound && atom.weight < UNUSUAL) && Math.min(needing("yes"), needing("no")) < 2;
  const likelihood = ((pins ? 0.5 : 1) * usual * weight * (0.8 + 0.2 * support)) / Math.max(1, rivals) ** 0.05;
  return Math.round(1000 * likelihood) / 1000;
}

function candidateOf({ shape, atoms, join }: Solution, likelihood: number, decision: Decision): Candidate {
  const { source, node, line, suspicion } = decision;
  const { phrases } = source.language;
  const [first, second] = atoms;
  const predicate = second ? phrases[join](first.code, second.code) : first.code;
  const conditions: Record<Shape, Code> = {
    instead: predicate,
    and: phrases.and(node, predicate),
    or: phrases.or(node, predicate),
    before: phrases.and(predicate, node),
  };
  const before = quote(node.text);
  const after = quote(predicate.text);
  const claim = isGuard(decision)
    ? `${before} should run only if ${after}`
    : `the condition ${before} ${shape === "instead" ? "should be" : "lacks the term"} ${after}`;
  return {
    source,
    edits: [decidedBy(decision, conditions[shape])],
    proposer: "search",
    family: "synthesised-condition",
    claim: claimAt(node, claim),
    likelihood,
    line,
    suspicion,
  };
}

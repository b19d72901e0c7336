import type { Confidence } from "@dbg/proposal";
import type { Evidence } from "../localise/localise.js";
import { plural } from "../wording.js";
import type { Contrast } from "./contrast.js";
import type { Screened } from "./screened.js";

const METHOD =
  "An estimate of how often such a patch is right, fitted to bugs with known fixes. It rises with how usual the mistake is, and falls with the other patches that pass and the amount of code that the failure runs.";

/** Of the logistic model, as `tooling/bench/calibrate.mjs` fits it. docs/benchmarks.md gives the method. */
const WEIGHTS = { base: 2.82, merit: 2.19, rivalry: -0.33, looseness: -0.33, breadth: -0.58 };

/** The bugs that it was fitted to are too few to tell more. */
const MOST = 0.95;
const MOST_UNFITTED = 0.75;
const MOST_LINES = 1000;

/** Under this merit a patch is a lead. So it is under the second, if no more than one test speaks for it. */
const LEAST_MERIT = { any: 0.2, ofOneTest: 0.32 };

/** A rival that is this plausible, beside the best, and blames something else, does so with as much right. */
const TIE = 0.9;
const MOST_IN_DOUBT = 0.45;

/** Families that make up a condition. Any that tells the failing tests from the rest passes, whatever it is about. */
const INVENTING = new Set(["synthesised-condition", "missing-term", "missing-guard"]);

/** How plausible a patch that passes is as the right one, for ranking it against others that pass. */
export const plausibility = (screened: Screened): number => merit(screened) ** 2 * screened.candidate.suspicion;

/** How usual the mistake is, less what the patch disturbs. */
export const merit = ({ candidate, drift, silenced, anomaly = 0 }: Screened): number =>
  candidate.likelihood * (1 - 0.3 * Math.sqrt(drift)) * (silenced > 0 ? 0.5 : 1) * (1 - 0.45 * anomaly);

/** The promise that a waiting candidate needs in order to be this patch's equal. */
export const equalPrior = (screened: Screened): number => (merit(screened) * screened.candidate.suspicion) ** 2;

export function confidenceIn(
  best: Screened,
  passing: readonly Screened[],
  tried: number,
  contrast: Contrast | null,
  { isPartlyBlind, suspects, reach, errors }: Evidence,
): Confidence {
  // A rival that gives the same on varied inputs is another spelling of the best, the more surely the more of them tell.
  const weightOf = (rival: Screened): number =>
    (plausibility(rival) / plausibility(best)) *
    (contrast?.agree(best, rival) ? 1 / (1 + contrast.changedBy(best)) ** 2 : 1);
  const signals = {
    merit: rounded(merit(best)),
    rivalry: rounded(Math.log1p(passing.reduce((sum, rival) => sum + weightOf(rival), 0))),
    looseness: rounded(Math.log1p(passing.length)),
    breadth: rounded(Math.log(Math.min(Math.max(1, suspects.length), MOST_LINES))),
  };
  const odds = Object.entries(signals).reduce(
    (sum, [name, signal]) => sum + WEIGHTS[name as keyof typeof signals] * signal,
    WEIGHTS.base,
  );
  const value = Math.min(MOST, 1 / (1 + Math.exp(-odds)));
  const inDoubt = (basis: string, share = 1): Confidence => ({
    value: rounded(share * Math.min(value, MOST_IN_DOUBT)),
    basis,
    method: METHOD,
    signals,
  });

  if (best.mends < 1) return inDoubt("it mends only some of the failing tests", best.mends);
  if (isPartlyBlind) return inDoubt("it may only offset a bug in source that was not searched");
  if (signals.merit < LEAST_MERIT.any) return inDoubt("it is an unusual edit, or switches behaviour off");
  if (signals.merit < LEAST_MERIT.ofOneTest && reach.failing.length + best.witnesses < 2) {
    return inDoubt("it is an unusual edit that only one test bears out, and may just repeat what that expects");
  }
  const tied = passing.find((rival) => isTie(best, rival, weightOf(rival)));
  if (tied) {
    const { source, line } = tied.candidate;
    return inDoubt(
      `${line === best.candidate.line ? "another" : "an"} edit to ${source.path}:${line} passes too, and nothing favours either`,
    );
  }
  const basis =
    passing.length === 0
      ? `the only one of ${plural(tried, "candidate")} to pass`
      : `the most plausible of ${passing.length + 1} that pass the quick checks, among ${plural(tried, "candidate")}`;
  // The weights were fitted to failing tests, and say little of a patch that only satisfies a checker or a limit.
  if (/^(Finding|TooSlow|TooLarge)$/.test(errors[0]?.type ?? "")) {
    return {
      value: rounded(Math.min(value, MOST_UNFITTED)),
      basis,
      method: `Not calibrated. ${METHOD}`,
      calibrated: false,
    };
  }
  return { value: rounded(value), basis, method: METHOD, signals };
}

function isTie(best: Screened, rival: Screened, weight: number): boolean {
  const [one, other] = [best.candidate, rival.candidate];
  if (one.source !== other.source || one.line !== other.line) return weight >= TIE;
  // Varied inputs change numbers and texts, and never which options are given, so they seldom tell such conditions apart.
  const areInvented = INVENTING.has(one.family) && INVENTING.has(other.family);
  return areInvented && namesIn(one) !== namesIn(other) && plausibility(rival) >= TIE * plausibility(best);
}

const namesIn = ({ edits }: Screened["candidate"]): string =>
  [...new Set(edits[0].text.match(/[A-Za-z_$][\w$]*/g))]
    .filter((name) => !/^(null|undefined|None|is|not|length|len)$/.test(name))
    .sort()
    .join();

const rounded = (value: number): number => Math.round(100 * value) / 100;

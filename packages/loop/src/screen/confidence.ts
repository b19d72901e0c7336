import type { Confidence, Remedy } from "@dbg/proposal";
import { chanceOf, isPlainSlip, signsOfEdit, weigh, type Signs } from "@dbg/repair";
import { mapValues, sumBy } from "es-toolkit";
import type { Evidence } from "../localise/localise.js";
import { keyOf, locationOf } from "../session/code.js";
import { changedLinesIn } from "../session/patch.js";
import { plural } from "../wording.js";
import type { DifferentialTest } from "./differential.js";
import type { Screened } from "./screened.js";

const METHOD =
  "An estimate of how often such a patch is right, fitted to real bugs and to slips. It rises with how usual the mistake is, and falls with the other patches that pass.";

/** The bugs that it was fitted to are too few to tell more. */
const MOST = 0.95;
const MOST_UNFITTED = 0.75;

/** A rival that is this plausible, beside the best, and blames something else, does so with as much right. */
const TIE = 0.8;
const CAP_IF_UNSURE = 0.45;

/** How usual the mistake is, less what the patch disturbs and how easily it passes by accident. */
export const merit = ({ candidate, drift, silenced, anomaly = 0 }: Screened): number =>
  candidate.likelihood *
  (1 - 0.38 * (candidate.bluntness ?? 0)) *
  (1 - 0.3 * Math.sqrt(drift)) *
  (silenced > 0 ? 0.5 : 1) *
  (1 - 0.45 * anomaly);

/** The chance that a patch which passes is the right one, beside others and beside the priors of those that wait. */
export const plausibility = (screened: Screened): number => (merit(screened) * screened.candidate.suspicion) ** 4;

export function confidenceIn(
  best: Screened,
  passing: readonly Screened[],
  tried: number,
  differential: DifferentialTest | null,
  evidence: Evidence,
): Confidence {
  // A rival that gives the same on varied inputs is another spelling of the best, the more surely the more of them tell.
  const weightOf = (rival: Screened): number =>
    (plausibility(rival) / plausibility(best)) *
    (differential?.agree(best, rival) ? 1 / (1 + differential.changedBy(best)) ** 2 : 1);
  const { candidate, witnesses } = best;
  const signals = roundedAll({
    ...signsOfPlace(candidate.suspicion, witnesses),
    breadth: breadthOf(evidence.suspects),
    ...signsOfEdit(candidate),
    merit: Math.log(merit(best)),
    rivalry: Math.log1p(sumBy(passing, weightOf)),
    looseness: Math.log1p(passing.length),
    elsewhere: Math.log1p(passing.filter((rival) => isElsewhere(best, rival)).length),
    alone: Number(!passing.some((rival) => isElsewhere(best, rival))),
    // An error's words, a change or a lesson has named the place already.
    ...(candidate.proposer === "search" ? {} : { breadth: 1, looseness: 0, elsewhere: 0, alone: 1 }),
  });
  const line = weigh("line", {});
  const logOdds = Math.max(weigh("confidence", signals), isPlainSlip(signals) ? line : -Infinity);
  const value = Math.min(MOST, chanceOf(logOdds));
  const rated = (chance: number, basis: string): Confidence => ({
    value: rounded(chance),
    basis,
    method: METHOD,
    signals,
  });
  const capped = (basis: string, share = 1): Confidence => rated(share * Math.min(value, CAP_IF_UNSURE), basis);

  if (best.mends < 1) return capped("it mends only some of the failing tests", best.mends);
  if (evidence.hasUnsearchedCode) return capped("it may only offset a bug in source that was not searched");
  const [only, second] = evidence.reach.failing;
  const written = candidate.edits[0].text;
  const isExpected = only?.error?.expected?.replaceAll('"', "'") === written.replaceAll('"', "'");
  if (isExpected && !second && witnesses === 0 && written.length > 1 && !/^(true|false)$/i.test(written))
    return capped("only one test bears it out, and it just repeats what that expects");
  const tied = passing.find((rival) => isElsewhere(best, rival) && weightOf(rival) >= TIE);
  if (tied) return capped(`an edit to ${keyOf(locationOf(tied.candidate))} passes too, and nothing favours either`);
  const basis =
    passing.length === 0
      ? `the only one of ${plural(tried, "candidate")} to pass`
      : `the most plausible of ${passing.length + 1} that pass the quick checks, among ${plural(tried, "candidate")}`;
  // The weights were fitted to failing tests, and say little of a patch that only satisfies a checker or a limit.
  if (/^(Finding|TooSlow|TooLarge)$/.test(evidence.errors[0]?.type ?? "")) {
    const method = `Not calibrated. ${METHOD}`;
    return { value: rounded(Math.min(value, MOST_UNFITTED)), basis, method, calibrated: false };
  }
  if (logOdds < line) return capped(`${basis}, but such patches too often pass without being right`);
  return rated(value, basis);
}

/** Of a model's or an agent's patch, should it pass. Nothing was screened beside it, so only its place speaks. */
export function confidenceInWritten(diff: Remedy["patch"], author: string, evidence: Evidence): Confidence {
  const changed = changedLinesIn(diff);
  const touched = evidence.suspects.filter(({ source, line }) =>
    changed.some((one) => one.file === source.path && line >= one.line - 1 && line <= one.line + one.removed.length),
  );
  const witnesses = new Set(touched.flatMap(({ nodes }) => nodes.flatMap((node) => evidence.reach.of(node).passing)))
    .size;
  const signals = roundedAll(signsOfPlace(touched[0]?.score ?? 0, witnesses));
  const place = touched[0] ? `suspect ${evidence.suspects.indexOf(touched[0]) + 1}` : "no suspect line";
  return {
    value: rounded(Math.min(MOST, chanceOf(weigh("written", signals)))),
    basis: `not calibrated, as the ${author} wrote it: it changes ${place}, with ${plural(witnesses, "passing test")} there`,
    method:
      "The evidence counts as for dbg's own patches, around the published rate at which agents' passing patches are right. Read the diff.",
    signals,
    calibrated: false,
  };
}

/** What is known of any patch, whoever wrote it. */
const signsOfPlace = (suspicion: number, witnesses: number): Signs => ({
  suspicion: Math.log(Math.max(suspicion, 0.1)),
  witnesses: Math.log1p(witnesses),
});

const isElsewhere = ({ candidate: one }: Screened, { candidate: other }: Screened): boolean =>
  one.source !== other.source || one.line !== other.line;

/** The log of the number of lines over which the suspicion is spread, in effect: its entropy. */
function breadthOf(suspects: Evidence["suspects"]): number {
  const total = sumBy(suspects, ({ score }) => score ** 4);
  return -sumBy(suspects, ({ score }) => (score > 0 ? (score ** 4 / total) * Math.log(score ** 4 / total) : 0));
}

const roundedAll = (signs: Signs): Signs => mapValues(signs, rounded);

const rounded = (value: number): number => Math.round(100 * value) / 100;

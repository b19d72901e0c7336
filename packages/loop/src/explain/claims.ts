import type { Hypothesis } from "@dbg/proposal";
import { isExperiment, isOneHunk, quote, type Candidate, type Experiment } from "@dbg/repair";
import { uniqBy } from "es-toolkit";
import type { Evidence } from "../localise/localise.js";
import type { Solution } from "../propose/proposer.js";
import { passes, type Screened } from "../screen/screened.js";
import { byLine } from "../screen/suspects.js";
import { keyOf, locationOf } from "../session/code.js";
import { allPass } from "../validate/validate.js";
import { plural } from "../wording.js";
import { classAt, classOfSolution } from "./cause-class.js";

const SUSPECTS_CLAIMED = 5;

/** The least confidence in a cause with whose patch the command passes, and the most if only some tests do. */
const PATCHED = { whole: 0.7, partial: 0.6 };

/** A hypothesis before it has been tried. */
export type Claim = Omit<Hypothesis, "verdict" | "confidence">;

/** What an experiment did. */
export interface Effect {
  /** The share of what was predicted to pass that did. */
  mends: number;
  /** Whether a test that passed now fails. */
  breaks: boolean;
}

/**
 * The most that a confirmed claim is trusted. A forced value shows only that the wrong value comes through its place,
 * and a test that passes alone does not say which other test is at fault.
 */
const CONFIRMED: Record<NonNullable<Claim["experiment"]>, number> = {
  patch: 0.88,
  revert_hunk: 0.88,
  change_setting: 0.88,
  force_condition: 0.85,
  isolate_test: 0.85,
  skip_statement: 0.8,
  force_value: 0.75,
};

/** `prior`, from 0 to 1, is how likely the claim seemed beforehand. With no effect, it is untested. */
export function withVerdict(claim: Claim, effect: Effect | null, prior: number): Hypothesis {
  const rated = (verdict: Hypothesis["verdict"], confidence: number): Hypothesis => ({
    ...claim,
    verdict,
    confidence: Math.round(100 * confidence) / 100,
  });
  if (!effect) return rated("untested", 0.2 + 0.2 * prior);
  if (effect.mends < 1) return rated("refuted", 0.05 * prior + 0.15 * effect.mends);
  const most = CONFIRMED[claim.experiment ?? "patch"];
  return rated("confirmed", most - 0.05 * (1 - prior) - (effect.breaks ? 0.2 : 0));
}

/** The claim that a patch makes, which the user's own command has borne out. */
export function ofSolution(solution: Solution, evidence: Evidence): Hypothesis {
  const { remedy, confidence } = solution;
  const isWhole = solution.outcome === "passed";
  const outcome =
    isWhole && allPass(remedy.checks) ? "the command passes" : "some of the failing tests pass, and no other fails";
  return {
    // A run bears out an author's patch, and not its explanation.
    claim: remedy.family === "written" ? `a change at ${keyOf(remedy.cause)} mends it` : remedy.claim,
    prediction: `with that changed, ${outcome}`,
    verdict: "confirmed",
    experiment: remedy.family === "reverted-hunk" ? "revert_hunk" : "patch",
    causeClass: classOfSolution(solution, evidence),
    location: { file: remedy.cause.file, line: remedy.cause.line },
    confidence: isWhole ? Math.max(PATCHED.whole, confidence.value) : PATCHED.partial,
  };
}

/** The verdicts on the experiments that the screen has run, and on the hunks that it has taken back. */
export function ofResults(results: readonly Screened[], evidence: Evidence): Hypothesis[] {
  const informative = results.filter((screened) => isInformative(screened, evidence)).sort((a, b) => b.mends - a.mends);
  // Once a condition is shown to need one outcome, that it does not need the other goes without saying.
  const placeOf = ({ candidate }: Screened): unknown =>
    candidate.family === "forced-condition" ? candidate.edits[0].anchor?.node : candidate;
  return uniqBy(informative, placeOf).map((screened) =>
    withVerdict(claimOf(screened.candidate, evidence), screened, screened.candidate.suspicion),
  );
}

function isInformative({ candidate, mends }: Screened, { reach }: Evidence): boolean {
  if (!isExperiment(candidate)) return isOneHunk(candidate);
  if (mends > 0) return true;
  // That a statement is needed is no news.
  if (candidate.family !== "forced-condition") return false;
  // Nor is it that nothing comes of forcing a branch the way that it goes anyway.
  const branch = candidate.edits[0].anchor?.node.parent;
  const otherWay = Number(candidate.forced === candidate.source.language.tables.booleans[0]);
  const reached = branch ? reach.outcomesOf(branch)[otherWay] : undefined;
  return !reached || reach.failing.length === 0 || reached.failing.length > 0;
}

/** What an experiment, or a patch that takes a hunk back, puts to the test. */
export function claimOf(candidate: Candidate, evidence: Evidence, outcome = "what fails now passes"): Claim {
  const location = locationOf(candidate);
  const experiment = isExperiment(candidate) ? candidate : undefined;
  const [kind, change, usualClass] = termsOf(experiment);
  return {
    claim: candidate.claim,
    prediction: `with ${change}, ${outcome}`,
    experiment: kind,
    probe: experiment?.probe,
    causeClass: classAt(location, evidence) ?? usualClass,
    location,
  };
}

function termsOf(experiment: Experiment | undefined): [Claim["experiment"], change: string, Claim["causeClass"]] {
  const { family, forced = "", edits } = experiment ?? {};
  if (family === "forced-condition") return ["force_condition", `the condition forced to ${forced}`, "logic"];
  if (family === "skipped-statement") return ["skip_statement", "the statement skipped", "logic"];
  if (family !== "forced-value") return ["revert_hunk", "that hunk taken back", "logic"];
  const isRead = ["name", "member", "index"].includes(edits?.[0].anchor?.node.kind ?? "");
  return ["force_value", `it forced to ${quote(forced)}`, isRead ? "data" : "logic"];
}

/** For each of the first suspects where no edit passes: that a small one would. It is refuted if edits were tried. */
export function ofSuspects(results: readonly Screened[], evidence: Evidence): Hypothesis[] {
  const tried = byLine(results.filter(({ candidate }) => !isExperiment(candidate)));
  return evidence.suspects.slice(0, SUSPECTS_CLAIMED).flatMap(({ source, line, score }) => {
    const location = { file: source.path, line };
    const edits = tried.get(keyOf(location)) ?? [];
    if (edits.some(passes)) return [];
    const change = edits.length > 0 ? `among the ${plural(edits.length, "edit")} tried there, one` : "an edit there";
    const claim: Claim = {
      claim: `a small edit to ${quote(source.lineText(line))} at ${keyOf(location)} is all that is needed`,
      prediction: `${change} mends the failure and breaks no test`,
      experiment: "patch",
      causeClass: classAt(location, evidence) ?? "logic",
      location,
    };
    return withVerdict(claim, edits.length > 0 ? { mends: 0, breaks: false } : null, score);
  });
}

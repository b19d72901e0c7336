import type { Breaker, Proposal, Suspect } from "@dbg/proposal";
import { modelAttempts } from "./details.js";
import { excerptBlock } from "./code.js";
import { valuesBlock } from "./values.js";
import { paragraph, type Block, type View } from "./view.js";
import { formatDuration, placeOf, plural } from "./words.js";

const MOST_SUSPECTS = 5;
const MOST_HYPOTHESES = 5;

const WHY_IT_STOPPED: Record<Breaker, string> = {
  max_iterations_reached: "the limit on iterations was reached",
  repeated_failures: "the model or agent kept giving no new patch to try, or could not be asked",
  confidence_below_threshold: "no patch reached the confidence threshold",
  user_intervention_required: "dbg can get no further by itself",
  resource_limits_exceeded: "too little of the time budget was left to try and verify another patch",
};

/** The best suspects, each with its reasons and its code. */
export function suspectBlocks({ suspects }: Proposal, view: View): Block[] {
  if (suspects.length === 0) return [];
  const shown = suspects.slice(0, MOST_SUSPECTS);
  const heading =
    shown.length < suspects.length ? `The first ${shown.length} of ${suspects.length} suspects` : "Suspects";
  return [[view.paint.bold(`${heading}:`)], ...shown.map((suspect, index) => suspectBlock(suspect, index + 1, view))];
}

/** Beside a run's suspects, only those that were put to a test. */
export function hypothesesBlock({ hypotheses, origin }: Proposal, view: View): Block {
  const verdicts = ["confirmed", "refuted", ...(origin.kind === "trace" ? ["untested"] : [])];
  const tested = verdicts.flatMap((wanted) => hypotheses.filter(({ verdict }) => verdict === wanted));
  return tested.slice(0, MOST_HYPOTHESES).flatMap(({ claim, verdict }) => paragraph(`${verdict}: `, claim, view));
}

/** What was tried, and why no more was. */
export function effortBlock(proposal: Proposal, view: View): Block {
  const { tried, iterations, stoppedBy, durationMs } = proposal;
  const families = tried.filter(({ candidates }) => candidates > 0).sort((a, b) => b.candidates - a.candidates);
  const total = families.reduce((sum, { candidates }) => sum + candidates, 0);
  const kinds = families.map(({ family, candidates }) => `${family} (${candidates})`).join(", ");
  const effort =
    total > 0
      ? `Tried ${plural(total, "candidate")} in ${plural(iterations, "iteration")}: ${kinds}.`
      : modelAttempts(proposal).length > 0
        ? "Search tried no candidate."
        : "No candidate was tried.";
  const took = formatDuration(durationMs);
  const ending = stoppedBy ? `Stopped after ${took}: ${WHY_IT_STOPPED[stoppedBy]}.` : `Took ${took}.`;
  return [...paragraph("", effort, view), ...paragraph("", ending, view)];
}

function suspectBlock(suspect: Suspect, rank: number, view: View): Block {
  const { bold, dim } = view.paint;
  return [
    `${rank}. ${bold(placeOf(suspect))}  ${dim(`score ${suspect.score.toFixed(2)}`)}`,
    ...(suspect.reasons.length > 0 ? paragraph("   ", suspect.reasons.join("; "), view) : []),
    ...excerptBlock(suspect.code, suspect.line, view),
    ...valuesBlock(suspect, view),
  ];
}

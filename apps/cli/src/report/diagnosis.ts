import type { Breaker, ChainStep, Proposal, Suspect } from "@dbg/proposal";
import { printable } from "../terminal/controls.js";
import { keepStart, widthOf } from "../terminal/width.js";
import { excerptBlock, shownCode } from "./code.js";
import { modelAttempts } from "./details.js";
import { columns, headed, paragraph, type Block, type View } from "./view.js";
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

const WIDEST_COLUMN = 44;

/** The values on a suspect line in a failing test, beside those in a passing one. */
export function valuesBlock(suspect: Suspect | undefined, view: View): Block {
  if (!suspect?.observed) return [];
  const { failingTest, passingTest, values } = suspect.observed;
  const failed = failingTest === null ? "in the failing run" : `fails: ${failingTest}`;
  const rows = [
    ["last value of", failed, `passes: ${passingTest ?? ""}`],
    ...values.map(({ expression, failing, passing }) => [expression, failing ?? "(no value)", passing ?? "(no value)"]),
  ].map((row) => row.slice(0, passingTest === null ? 2 : 3).map((cell) => keepStart(printable(cell), WIDEST_COLUMN)));
  return headed(columns(rows), view).map((line) => `   ${line}`);
}

const LEAST_CODE = 24;

export function chainBlock({ chain = [] }: Proposal, view: View): Block {
  return chain.length > 0 ? [view.paint.bold("From the cause to the failure:"), ...stepLines(chain, view)] : [];
}

/** Each step's place and code, and under them its value. */
export function stepLines<Step extends ChainStep>(
  steps: readonly Step[],
  view: View,
  more: (step: Step) => string = () => "",
): Block {
  const digits = String(steps.length).length;
  return steps.flatMap((step, index) => {
    const { code, expression, value, remark, passing } = step;
    const start = `  ${String(index + 1).padStart(digits)}. `;
    const place = placeOf(step);
    const room = Math.max(LEAST_CODE, view.width - widthOf(start + place) - 2);
    const asides = [remark, more(step), passing !== undefined && `in a passing test: ${passing}`].filter(Boolean);
    const said = [
      value && `${expression ? `${expression} ` : ""}= ${value}`,
      asides.length > 0 && `(${asides.join("; ")})`,
    ];
    const text = printable(said.filter(Boolean).join("  "));
    return [
      `${start}${view.paint.cyan(place)}  ${keepStart(shownCode(code.trim()), room)}`,
      ...(text ? paragraph(" ".repeat(start.length + 2), text, view) : []),
    ];
  });
}

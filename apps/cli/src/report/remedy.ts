import type { Check, Proposal, Remedy } from "@dbg/proposal";
import { diffBlock } from "./diff.js";
import { andMore, paragraph, type Block, type View } from "./view.js";
import { formatConfidence, formatDuration, placeOf, sentence } from "./words.js";

const MOST_ALTERNATIVES = 3;

export function checksBlock(checks: readonly Check[], view: View): Block {
  const { green, red } = view.paint;
  return checks.flatMap(({ name, passed, detail }) =>
    paragraph(`  ${passed ? green("ok") : red("NO")}  `, detail || name, view),
  );
}

export function confidenceBlock({ confidence, durationMs }: Proposal, view: View): Block {
  if (!confidence) return [];
  const basis = sentence(confidence.basis);
  return paragraph(
    "",
    `Confidence ${formatConfidence(confidence.value)}: ${basis} Took ${formatDuration(durationMs)}.`,
    view,
  );
}

/** Names the alternatives: that they pass too is the best warning that the tests do not settle the matter. */
export function alternativesSummary({ alternatives }: Proposal, view: View): Block {
  if (alternatives.length === 0) return [];
  return [
    ...alternativesLead(alternatives.length, view),
    ...alternatives.slice(0, MOST_ALTERNATIVES).flatMap((remedy, index) => alternativeHeading(remedy, index, view)),
    ...andMore(alternatives, MOST_ALTERNATIVES),
  ];
}

/** Every alternative, with its diff and its own checks. */
export function alternativesInFull({ alternatives }: Proposal, view: View): Block[] {
  if (alternatives.length === 0) return [];
  const narrower = { ...view, width: view.width - 5 };
  const blocks = alternatives.map((remedy, index) => [
    ...alternativeHeading(remedy, index, view),
    ...diffBlock(remedy, narrower).map((row) => `     ${row}`),
    ...checksBlock(remedy.checks, narrower).map((row) => `   ${row}`),
  ]);
  return [alternativesLead(alternatives.length, view), ...blocks];
}

function alternativesLead(count: number, view: View): Block {
  const others = count === 1 ? "1 other patch passes" : `${count} other patches pass`;
  return paragraph("", `${others} too, so the tests do not prove this one right:`, view, view.paint.yellow);
}

function alternativeHeading({ claim, cause }: Remedy, index: number, view: View): Block {
  return paragraph(`${String(index + 1).padStart(3)}. `, `${claim} (${placeOf(cause)})`, view);
}

import type { Proposal } from "@dbg/proposal";
import type { Colour } from "../terminal/output.js";
import {
  alternativesInFull,
  alternativesSummary,
  attemptsBlock,
  checksBlock,
  confidenceBlock,
  confinementBlock,
  kindBlock,
  leadBlock,
  planBlock,
  preventionBlock,
  siblingsBlock,
  testBlock,
} from "./details.js";
import { chainBlock, effortBlock, hypothesesBlock, suspectBlocks, valuesBlock } from "./diagnosis.js";
import { causeBlock, diffBlock } from "./code.js";
import { failureBlock } from "./failure.js";
import { dbgLine, headline, notesBlock, page, paragraph, step, type Block, type View } from "./view.js";
import { commandOf, formatDuration, placeOf } from "./words.js";

/** What a run found: the answer first, then the user's code, then the proof. The caller adds what to type next. */
export function findings(proposal: Proposal, view: View, alternatives: "named" | "in full"): Block[] {
  const { remedy, failure, outcome } = proposal;
  if (outcome === "not_failing") return passing(proposal, view);
  const answer = headline(...labelOf(proposal), proposal.title, view);
  const failing = failureBlock(proposal, view, alternatives === "in full" ? "all" : "some");
  if (!remedy) {
    return [
      answer,
      failing,
      chainBlock(proposal, view),
      ...suspectBlocks(proposal, view),
      hypothesesBlock(proposal, view),
      leadBlock(proposal, view),
      [...kindBlock(proposal, view), ...confinementBlock(proposal, view)],
      planBlock(proposal, view),
      testBlock(proposal, view),
      attemptsBlock(proposal, view),
      failure && proposal.origin.kind === "command" && outcome === "unfixed" && !proposal.plan
        ? effortBlock(proposal, view)
        : [],
      notesBlock(proposal.notes, view),
    ];
  }
  const suspect = proposal.suspects.find(({ file, line }) => file === remedy.cause.file && line === remedy.cause.line);
  return [
    answer,
    causeBlock(remedy.cause, view),
    valuesBlock(suspect, view),
    diffBlock(remedy, view),
    failing,
    chainBlock(proposal, view),
    remedy.checks.length > 0 ? ["With the patch:", ...checksBlock(remedy.checks, view)] : [],
    attemptsBlock(proposal, view),
    [
      ...kindBlock(proposal, view),
      ...confinementBlock(proposal, view),
      ...confidenceBlock(proposal, view),
      ...(outcome === "partial" ? whyPartial(proposal, view) : []),
    ],
    ...(alternatives === "named" ? [alternativesSummary(proposal, view)] : alternativesInFull(proposal, view)),
    siblingsBlock(proposal, view),
    testBlock(proposal, view),
    notesBlock(proposal.notes, view),
    preventionBlock(proposal, view),
  ];
}

/** The report of `dbg locate`, which tries no patch and so has none to account for. */
export function locateReport(proposal: Proposal, view: View, flags: readonly string[] = []): string {
  if (proposal.outcome === "not_failing") return page(passing(proposal, view));
  const [best] = proposal.suspects;
  const kind = proposal.failure?.kind ?? "fails";
  const label = kind === "fails" ? (best ? "located" : "not located") : kind;
  const answer = best ? `the likeliest line is ${placeOf(best)}` : "nothing points at a line of the project's source";
  const took = `Took ${formatDuration(proposal.durationMs)}.`;
  return page([
    headline(label, best && kind === "fails" ? "green" : "yellow", answer, view),
    failureBlock(proposal, view),
    chainBlock(proposal, view),
    ...suspectBlocks(proposal, view),
    hypothesesBlock(proposal, view),
    [...kindBlock(proposal, view), ...confinementBlock(proposal, view)],
    planBlock(proposal, view),
    notesBlock(proposal.notes, view),
    [
      best && proposal.origin.kind === "command"
        ? step(`${took} To search for a patch:`, dbgLine(view, "fix", ...flags, "--", ...proposal.origin.command), view)
        : took,
    ],
  ]);
}

function labelOf({ outcome, failure }: Proposal): [string, Colour] {
  if (outcome === "fixed") return ["fixed", "green"];
  if (outcome === "partial") return ["partial", "yellow"];
  if (outcome === "not_reproduced") return ["not reproduced", "yellow"];
  return failure && failure.kind !== "fails" ? [failure.kind, "yellow"] : ["no fix", "red"];
}

function passing(proposal: Proposal, view: View): Block[] {
  const answer = `${commandOf(proposal)} passes, so there is nothing to fix`;
  return [headline("not failing", "green", answer, view), notesBlock(proposal.notes, view)];
}

function whyPartial({ remedy, stoppedBy, oldFailures, noteData }: Proposal, view: View): Block {
  let reason = "it is not known to mend the failure at its cause";
  if (noteData?.some(({ code }) => code === "takes_back"))
    reason = "it only takes back your uncommitted change, which you may have meant";
  else if (oldFailures && remedy?.checks.every(({ name, passed }) => passed || name === "command"))
    reason = "the old failures remain";
  else if (remedy?.checks.some(({ passed }) => !passed)) reason = "it does not pass every check";
  else if (remedy?.strategy === "workaround") reason = "it is a workaround, which leaves the cause in place";
  else if (stoppedBy === "confidence_below_threshold") reason = "its confidence is under the threshold";
  return paragraph("", `This patch is not called a fix: ${reason}.`, view, view.paint.yellow);
}

import type { Attempt, Check, Proposal, Remedy } from "@dbg/proposal";
import type { Context } from "../commands/command.js";
import { printable, shellLine } from "../terminal/controls.js";
import { keepStart } from "../terminal/width.js";
import { bareDiff, diffBlock } from "./code.js";
import { andMore, commandRow, paragraph, proposalsLine, step, type Block, type View } from "./view.js";
import { formatConfidence, formatDuration, placeOf, plural, sentence } from "./words.js";

const MOST = { siblings: 5, attempts: 6 };

/** What kind of patch it is, who wrote it, and what kind of cause it mends. */
export function kindBlock({ remedy, causeClass }: Proposal, view: View): Block {
  const parts = [
    remedy?.strategy &&
      `Strategy: ${remedy.strategy}${remedy.proposer === remedy.strategy ? "" : `, by ${remedy.proposer.replace("+", " and ")}`}.`,
    causeClass && `Class of the cause: ${causeClass}.`,
  ];
  return parts.some(Boolean) ? paragraph("", parts.filter(Boolean).join(" "), view) : [];
}

/** The attempts of a model or an agent. */
export const modelAttempts = ({ attempts = [] }: Proposal): Attempt[] =>
  attempts.filter(({ proposer }) => /^(model|agent)/.test(proposer));

/** What a model or an agent tried, and what that cost. */
export function attemptsBlock(proposal: Proposal, view: View): Block {
  const written = modelAttempts(proposal);
  const { usage } = proposal;
  const rows = written
    .slice(-MOST.attempts)
    .flatMap(({ iteration, proposer, outcome, detail }) =>
      paragraph(
        `  ${iteration}. `,
        keepStart(`${proposer}, ${outcome.replace("_", " ")}: ${detail.split("\n")[0]}`, 2 * view.width),
        view,
      ),
    );
  const heading =
    written.length > MOST.attempts
      ? `The last ${MOST.attempts} of ${written.length} attempts, by iteration:`
      : "Attempts, by iteration:";
  const tokens =
    usage && usage.requests > 0
      ? [`Tokens: ${usage.inputTokens} in and ${usage.outputTokens} out, over ${plural(usage.requests, "request")}.`]
      : [];
  return [...(rows.length > 0 ? [heading, ...rows] : []), ...tokens];
}

export function leadBlock({ lead }: Proposal, view: View): Block {
  if (!lead) return [];
  return [
    ...paragraph("A lead, not run: ", `${lead.claim} (${placeOf(lead)})`, view),
    bareDiff(lead.patch, view).trimEnd(),
  ];
}

export const confinementBlock = ({ confinement }: Proposal, view: View): Block =>
  confinement ? paragraph("Confinement: ", `${confinement.detail}.`, view) : [];

export function planBlock({ plan = [] }: Proposal, view: View): Block {
  const steps = plan.flatMap(({ description, command }, index) => [
    ...paragraph(`  ${index + 1}. `, description, view),
    ...commandRow(command, 5, view),
  ]);
  return steps.length > 0 ? ["The plan, none of which dbg has carried out:", ...steps] : [];
}

export function siblingsBlock({ siblings = [] }: Proposal, view: View): Block {
  const rows = siblings
    .slice(0, MOST.siblings)
    .map((sibling) => `  ${placeOf(sibling)}  ${keepStart(printable(sibling.text.trim()), view.width / 2)}`);
  const more = andMore(siblings, MOST.siblings);
  return rows.length > 0 ? ["The same mistake may be here too, where no test shows it:", ...rows, ...more] : [];
}

export function testBlock({ test }: Proposal, view: View): Block {
  if (!test) return [];
  return [
    ...paragraph("", sentence(test.detail), view),
    ...checksBlock(test.checks, view),
    ...(test.patch ? ["`git apply` takes it:", bareDiff(test.patch, view).trimEnd()] : []),
    ...(test.command ? [`To run it: ${shellLine(test.command)}`] : []),
  ];
}

export const preventionBlock = ({ prevention }: Proposal, view: View): Block =>
  prevention ? paragraph("Prevention: ", sentence(prevention), view) : [];

/** How to add the test that dbg wrote, which accepting the patch does not do. */
export function testStep({ id, test, remedy }: Proposal, { project, cwd, view }: Context): Block {
  if (!test?.patch) return [];
  const isInRoot = view.directory === undefined && cwd === project.root;
  const apply = shellLine(["git", ...(isInRoot ? [] : ["-C", project.root]), "apply"]);
  const purpose = remedy ? "The test is no part of the patch. To add it:" : "To add the test:";
  return [step(purpose, `${proposalsLine(view, "show", id, "--test")} | ${apply}`, view)];
}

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

import path from "node:path";
import { renderMarkdown, toSarif, type Proposal, type Remedy } from "@dbg/proposal";
import type { Project } from "@dbg/runner";
import type { Context } from "../commands/command.js";
import { printableJson, printableLines } from "../terminal/controls.js";

/** The fields of `dbg fix --json`. `id` is null when the proposal was not stored, as no command would find it. */
export function fixJson(proposal: Proposal, { id, applied }: { id: string | null; applied: boolean }): object {
  const { remedy, confidence } = proposal;
  return {
    id,
    status: proposal.outcome,
    title: proposal.title,
    patch: remedy?.patch.diff ?? null,
    confidence: confidence?.value ?? null,
    confidenceBasis: confidence?.basis ?? null,
    confidenceSignals: confidence?.signals ?? null,
    confidenceCalibrated: confidence ? confidence.calibrated !== false : null,
    proposer: remedy?.proposer ?? null,
    strategy: remedy?.strategy ?? null,
    cause: remedy?.cause ?? null,
    checks: remedy?.checks ?? [],
    alternatives: proposal.alternatives.map(alternativeJson),
    ...diagnosisJson(proposal),
    siblings: proposal.siblings ?? [],
    test: proposal.test ? { ...proposal.test, patch: proposal.test.patch?.diff ?? null } : null,
    lead: proposal.lead ? { ...proposal.lead, patch: proposal.lead.patch.diff } : null,
    prevention: proposal.prevention ?? null,
    attempts: proposal.attempts ?? [],
    usage: proposal.usage ?? null,
    tried: proposal.tried,
    iterations: proposal.iterations,
    stoppedBy: proposal.stoppedBy,
    applied,
  };
}

export const locateJson = (proposal: Proposal): object => ({ status: proposal.outcome, ...diagnosisJson(proposal) });

/** What `fix` and `locate` both give. */
function diagnosisJson(proposal: Proposal): object {
  const {
    failure,
    suspects,
    hypotheses,
    chain = [],
    causeClass = null,
    ifTestIsWrong = [],
    oldFailures = [],
  } = proposal;
  const { related = [], plan = [], confinement = null, notes, noteData = [], durationMs } = proposal;
  const found = { failure, suspects, hypotheses, chain, causeClass, ifTestIsWrong, oldFailures };
  return { ...found, related, plan, confinement, notes, noteData, durationMs };
}

/** For an editor, which must know where the other paths start. */
export const rootJson = ({ cwd }: Project): object => ({ projectRoot: path.posix.relative(`/${cwd}`, "/") || "." });

/** Under `dbg proposals`, `status` is what a person decided, and `outcome` what the run achieved. */
export function summaryJson({ id, status, outcome, title, confidence, createdAt, origin }: Proposal): object {
  return { id, status, outcome, title, confidence: confidence?.value ?? null, createdAt, origin };
}

function alternativeJson({ claim, cause, patch, checks }: Remedy, index: number): object {
  return { number: index + 1, claim, patch: patch.diff, cause, checks };
}

/** A proposal as Markdown or SARIF. Undefined for `text`, which each command words itself. */
export function inFormat(
  proposal: Proposal,
  { project, view, settings }: Context,
  format = settings.format,
): string | undefined {
  if (format === "sarif") return printableJson(toSarif(proposal, project));
  if (format !== "markdown") return undefined;
  const text = `${renderMarkdown(proposal).trimEnd()}\n`;
  // A file gets the text as it is, so that its diff still applies.
  return view.isTerminal ? printableLines(text) : text;
}

import { DbgError } from "@dbg/core";
import type { AuditEntry, Proposal, ProposalStatus, Remedy } from "@dbg/proposal";
import { EXIT, type Answer, type Context } from "../commands/command.js";
import { printable } from "../terminal/controls.js";
import { testStep } from "./details.js";
import { bareDiff, diffBlock } from "./code.js";
import { fixJson, inFormat, rootJson, summaryJson } from "./formats.js";
import { findings } from "./proposal.js";
import { dbgLine, headed, headline, page, proposalsLine, step, table, type Block, type View } from "./view.js";
import { formatConfidence, formatTime } from "./words.js";

const HEADINGS = ["ID", "STATUS", "OUTCOME", "CONF", "MADE", "TITLE"];

export function listReport(proposals: readonly Proposal[], only: ProposalStatus | undefined, view: View): string {
  const [newest] = proposals;
  if (!newest && only) return `No proposal is ${only.replace("_", " ")}.\n`;
  if (!newest) return `${step("No proposals yet. To make one:", dbgLine(view, "fix", "--", "npm", "test"), view)}\n`;

  const rows = proposals.map(({ id, status, outcome, stale, confidence, createdAt, title }) => [
    id,
    status,
    stale ? "stale" : outcome,
    confidence ? formatConfidence(confidence.value) : "-",
    formatTime(createdAt),
    title,
  ]);
  const lines = headed(table([HEADINGS, ...rows], view, "cut"), view);
  return page([lines, [step("To read the newest:", proposalsLine(view, "show", newest.id), view)]]);
}

/** What an accept, a reject or a rollback has just done, with `remedy` if it changed files. */
export function decisionReport(
  { id, status, title }: Proposal,
  remedy: Remedy | null,
  view: View,
  changed: readonly string[],
): string {
  const answer = headline(status.replace("_", " "), "green", remedy?.claim ?? title, view);
  if (!remedy) return page([answer, [`${status === "rejected" ? "" : "It has no patch. "}Your files are unchanged.`]]);

  if (changed.length === 0) return page([answer, ["The patch had been undone already. Your files are unchanged."]]);

  const files = printable(changed.join(", "));
  if (status === "rolled_back") return page([answer, [`Took the patch out of ${files}.`]]);
  return page([
    answer,
    diffBlock(remedy, view),
    [step(`Changed ${files}. To undo:`, proposalsLine(view, "rollback", id), view)],
  ]);
}

/** The patch that the proposal's status concerns. Only the audit trail says whether that was an alternative. */
export function decidedRemedy(
  { status, remedy, alternatives }: Proposal,
  trail: readonly AuditEntry[],
): { alternative: number | null; remedy: Remedy | null } {
  if (status === "open" || status === "rejected") return { alternative: null, remedy: null };
  const alternative = trail.findLast(({ action }) => action === status)?.alternative ?? null;
  return { alternative, remedy: alternative === null ? remedy : (alternatives[alternative - 1] ?? null) };
}

export function auditReport(entries: readonly AuditEntry[], view: View): string {
  if (entries.length === 0) return "Nothing has been recorded yet.\n";
  const rows = entries.map((entry) => [formatTime(entry.at), entry.proposalId, describe(entry)]);
  return page([table(rows, view, "wrap")]);
}

/** One proposal's trail. */
function historyBlock(entries: readonly AuditEntry[], view: View): Block {
  const rows = entries.map((entry) => [`  ${formatTime(entry.at)}`, describe(entry)]);
  return table(rows, view, "wrap");
}

function describe({ action, actor, alternative, reason, detail }: AuditEntry): string {
  const which = alternative === null ? "" : ` (alternative ${alternative})`;
  // These two are what happened to the actor, not what the actor did.
  const link = action === "refused" || action === "interrupted" ? "for" : "by";
  const why = [detail, reason].filter(Boolean).join(" ");
  return `${action.replace("_", " ")} ${link} ${actor}${which}${why ? `: ${why}` : ""}`;
}

/** How the patch stands to the files as they are now. */
interface Fit {
  stale: boolean;
  undone: boolean;
}

/** The report of `dbg fix` again, with every alternative and what has happened since. */
export function showAnswer(proposal: Proposal, trail: readonly AuditEntry[], fit: Fit, context: Context): Answer {
  const { view, settings } = context;
  const { id, status, remedy } = proposal;
  const { alternative } = decidedRemedy(proposal, trail);
  const applied = status === "accepted" && remedy !== null && !fit.undone;
  const warning = fitBlock(proposal, fit, view);
  const standing = `Proposal ${id} is ${view.paint.bold(status.replace("_", " "))}.`;
  return {
    status: EXIT.success,
    json: {
      ...rootJson(context.project),
      ...fixJson(proposal, { id, applied }),
      ...summaryJson(proposal),
      analysis: proposal.analysis,
      ...fit,
      alternative,
      audit: trail,
    },
    text() {
      const format = proposal.analysis && settings.format !== "sarif" ? "markdown" : settings.format;
      const formatted = inFormat(proposal, context, format);
      if (format === "markdown" && warning.length > 0) return `${page([warning])}\n${formatted}`;
      const next = [
        ...testStep(proposal, context),
        ...(warning.length > 0 ? warning : nextSteps(proposal, alternative, view)),
      ];
      return (
        formatted ?? page([...findings(proposal, view, "in full"), [standing, ...historyBlock(trail, view)], next])
      );
    },
  };
}

export function patchAnswer(
  { id, remedy, alternatives }: Proposal,
  alternative: number | undefined,
  view: View,
): Answer {
  const hint = `Run \`dbg proposals show ${id}\` for what was found.`;
  const chosen = alternative === undefined ? remedy : alternatives[alternative - 1];
  if (chosen === null) throw new DbgError("no_patch", `Proposal ${id} has no patch.`, { hint });
  if (chosen === undefined) {
    const message = `Proposal ${id} has no alternative ${alternative}: it has ${alternatives.length || "none"}.`;
    throw new DbgError("unknown_alternative", message, { hint });
  }
  return { status: EXIT.success, json: { id, patch: chosen.patch.diff }, text: () => bareDiff(chosen.patch, view) };
}

export function testAnswer({ id, test }: Proposal, view: View): Answer {
  const patch = test?.patch;
  if (!patch) {
    const hint = test?.detail ?? "dbg writes one for a crash that no test shows, and for an error from --from-error.";
    throw new DbgError("no_patch", `Proposal ${id} has no test.`, { hint });
  }
  return { status: EXIT.success, json: { id, patch: patch.diff }, text: () => bareDiff(patch, view) };
}

function fitBlock({ id, origin }: Proposal, { stale, undone }: Fit, view: View): Block {
  if (undone)
    return [step("The patch has been undone by hand. To record that:", proposalsLine(view, "rollback", id), view)];
  if (!stale) return [];
  const said = view.paint.yellow("It is stale: the patch no longer fits the code, so its checks no longer hold.");
  return origin.command.length > 0
    ? [said, step("For a new one:", dbgLine(view, "fix", "--", ...origin.command), view)]
    : [said];
}

function nextSteps({ id, status, outcome, remedy, alternatives }: Proposal, applied: number | null, view: View): Block {
  if (!remedy) return [];
  if (status === "accepted") {
    const which = applied === null ? "The patch" : `Alternative ${applied}`;
    return [step(`${which} was applied. To undo:`, proposalsLine(view, "rollback", id), view)];
  }
  const purpose = outcome === "fixed" && status === "open" ? "To apply:" : "To apply it anyway:";
  const other = step("To apply an alternative:", proposalsLine(view, "accept", id, "--alternative", "1"), view);
  return [step(purpose, proposalsLine(view, "accept", id), view), ...(alternatives.length > 0 ? [other] : [])];
}

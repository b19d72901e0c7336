import { DbgError } from "@dbg/core";
import type { AuditEntry, Proposal } from "@dbg/proposal";
import type { Answer, Context } from "../commands/command.js";
import { EXIT } from "../exit-status.js";
import { historyBlock } from "./audit.js";
import { decidedRemedy } from "./decision.js";
import { testStep } from "./details.js";
import { bareDiff } from "./diff.js";
import { fixJson, rootJson, summaryJson } from "./json.js";
import { inFormat } from "./formats.js";
import { findings } from "./proposal.js";
import { dbgLine, page, proposalsLine, step, type Block, type View } from "./view.js";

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

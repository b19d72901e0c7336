import type { AuditEntry, Proposal, Remedy } from "@dbg/proposal";
import { printable } from "../terminal/controls.js";
import { diffBlock } from "./diff.js";
import { headline, page, proposalsLine, step, type View } from "./view.js";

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

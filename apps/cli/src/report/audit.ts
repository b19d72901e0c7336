import type { AuditEntry } from "@dbg/proposal";
import { table } from "./table.js";
import { page, type Block, type View } from "./view.js";
import { formatTime } from "./words.js";

export function auditReport(entries: readonly AuditEntry[], view: View): string {
  if (entries.length === 0) return "Nothing has been recorded yet.\n";
  const rows = entries.map((entry) => [formatTime(entry.at), entry.proposalId, describe(entry)]);
  return page([table(rows, view, "wrap")]);
}

/** One proposal's trail. */
export function historyBlock(entries: readonly AuditEntry[], view: View): Block {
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

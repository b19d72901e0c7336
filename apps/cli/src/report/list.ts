import type { Proposal, ProposalStatus } from "@dbg/proposal";
import { headed, table } from "./table.js";
import { dbgLine, page, proposalsLine, step, type View } from "./view.js";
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

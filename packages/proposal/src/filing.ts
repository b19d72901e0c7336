import fs from "node:fs";
import path from "node:path";
import { trimState, writeWhole } from "@dbg/runner";
import { renderMarkdown } from "./markdown/render.js";
import type { Proposal } from "./record.js";

/**
 * Writes a proposal's Markdown into `proposals/` of the state folder, or the folder there for its status, which has no
 * limit. Gives the path.
 */
export function fileProposal(proposal: Proposal, stateDir: string): string {
  const pathIn = (folder: string): string => path.join(stateDir, "proposals", folder, `${proposal.id}.md`);
  const file = pathIn(proposal.status === "accepted" || proposal.status === "rejected" ? proposal.status : "");
  writeWhole(file, renderMarkdown(proposal));
  for (const other of ["", "accepted", "rejected"].map(pathIn)) if (other !== file) fs.rmSync(other, { force: true });
  trimState(stateDir, "proposals", path.basename(file));
  return file;
}

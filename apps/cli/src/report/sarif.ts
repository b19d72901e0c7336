import { toSarif, type Proposal } from "@dbg/proposal";
import type { Context } from "../commands/command.js";
import { escapeControls, unicodeEscape } from "../terminal/controls.js";

export function sarifOf(proposal: Proposal, { project }: Context): string {
  return `${escapeControls(JSON.stringify(toSarif(proposal, project), null, 2), unicodeEscape)}\n`;
}

import { renderMarkdown, type Proposal } from "@dbg/proposal";
import { printableLines } from "../terminal/controls.js";
import type { View } from "./view.js";

/** A file gets the text as it is, so that its diff still applies; a terminal gets it without control characters. */
export function markdownOf(proposal: Proposal, view: View): string {
  const text = `${renderMarkdown(proposal).trimEnd()}\n`;
  return view.isTerminal ? printableLines(text) : text;
}

import { renderMarkdown, toSarif, type Proposal } from "@dbg/proposal";
import type { Context } from "../commands/command.js";
import { printableLines } from "../terminal/controls.js";
import { printableJson } from "../terminal/json.js";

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

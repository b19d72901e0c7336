import { randomUUID } from "node:crypto";
import { stripVTControlCharacters } from "node:util";
import { redactText } from "@dbg/core";
import { ensureStateDir, findProject, writeState } from "@dbg/runner";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { Problem } from "../errors.js";
import { toJson } from "../terminal/json.js";
import type { Outcome } from "./call.js";
import { shorten } from "./shorten.js";

/** The most characters of one answer: about 3,000 tokens. */
export const ANSWER_CAP = 12_000;
const PATCH_CAP = 6000;
const OUTPUT_CAP = 1500;

/** A command's report, then its patch and the end of its program's output, within the cap. */
export function resultOf(
  { outcome, output }: { outcome: Outcome; output: string },
  { directory, json: wantsJson }: { directory: string; json?: boolean | undefined },
): CallToolResult {
  if ("error" in outcome) return errorResult(outcome.error);
  const { report, json } = outcome;
  const saved = (what: string, extension: string, text: string): string => save(what, extension, text, directory);
  // `fix` that was asked to apply its patch, and could not.
  const isError = Boolean(json.error);
  const extras: string[] = [];

  if (wantsJson) {
    const document = { schemaVersion: 1, ...json };
    const text = JSON.stringify(document);
    if (text.length <= ANSWER_CAP) return { content: [{ type: "text", text }], structuredContent: document, isError };
    extras.push(`[The JSON is too long, so this is the report. ${saved("The JSON", "json", toJson(json))}]`);
  }
  if (typeof json.patch === "string") {
    const { patch } = json;
    extras.push(patch.length <= PATCH_CAP ? patch : `[The patch is too long. ${saved("All of it", "patch", patch)}]`);
  }
  const printed = redactText(stripVTControlCharacters(output)).trim();
  if (printed) {
    const heading = printed.length > OUTPUT_CAP ? "The end of the output (run the command for all of it)" : "Output";
    extras.push(`${heading}:\n${printed.slice(-OUTPUT_CAP)}`);
  }
  const room = ANSWER_CAP - extras.join("").length;
  const shown = shorten(report, room, () => saved("The whole report", "txt", report), json.patch ? "\n\n" : "\n");
  return { content: [shown, ...extras].map((text) => ({ type: "text", text })), isError };
}

export function errorResult({ code, message, hint }: Problem["error"]): CallToolResult {
  const fit = (text: string): string => shorten(text, ANSWER_CAP / 8, () => "They are not kept.");
  const error = { code, message: fit(message), hint: hint && fit(hint) };
  return { content: [{ type: "text", text: JSON.stringify({ error }) }], isError: true };
}

/** Says where the text now is. A second run would be slow, and might not say the same. */
function save(what: string, extension: string, text: string, directory: string): string {
  try {
    const file = writeState(ensureStateDir(findProject(directory)), "answers", `${randomUUID()}.${extension}`, text);
    return `${what} is in ${file}`;
  } catch {
    return `${what} could not be saved: run the same command in a terminal.`;
  }
}

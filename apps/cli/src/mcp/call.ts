import { randomUUID } from "node:crypto";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { redactText } from "@dbg/core";
import { ensureStateDir, findProject, writeState } from "@dbg/runner";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { Caller } from "../commands/command.js";
import { callCommand, createContext } from "../context.js";
import { toProblem, type Problem } from "../errors.js";
import type { Interrupts } from "../interrupts.js";
import { createView } from "../report/view.js";
import { flagFor } from "../settings/table.js";
import { toJson } from "../terminal/controls.js";
import type { Output } from "../terminal/output.js";
import { shorten } from "./shorten.js";
import type { Invocation, Tool } from "./tools.js";

interface CallOptions extends Pick<Caller, "session" | "onProgress"> {
  directory: string;
  /** The word that starts dbg in the commands that answers suggest. */
  launcher: string;
  /** The server's. */
  interrupts: Interrupts;
  /** The call's own. */
  signal: AbortSignal;
}

const KEPT_OUTPUT = 16_000;

/** Does a tool's work in this process. Whatever goes wrong is an answer too. */
export async function call(tool: Tool, given: unknown, options: CallOptions): Promise<CallToolResult> {
  const { launcher, interrupts: ofServer, signal, session, onProgress } = options;
  let remarks = "";
  let output = "";
  const stream: Output = { isTerminal: false, columns: undefined, write: (text) => void (remarks += text) };
  let view = createView(stream, { DBG_LAUNCHER: launcher });
  const onOutput = (text: string): void => void (output = (output + text).slice(-KEPT_OUTPUT));
  const interrupts: Interrupts = {
    ...ofServer,
    signal,
    async uninterrupted(work) {
      signal.throwIfAborted();
      return ofServer.uninterrupted(work);
    },
  };
  try {
    const { invocation, json, directory: named = "." } = tool.read(given);
    const { command, flags, operands = [], userCommand = [], input = "" } = invocation;
    const directory = path.resolve(options.directory, named);
    view = { ...view, directory };
    const typed = ["-C", directory, command.name, ...wordsOf(flags)];
    const env = { ...process.env, DBG_LAUNCHER: launcher };
    const context = createContext(
      { command, flags, operands, userCommand, directory, typed },
      { env, stdout: stream, stderr: stream, interrupts, caller: { session, input, onProgress, onOutput } },
      false,
    );
    const { logLevel: _, ...settings } = context.settings;
    const found = await callCommand({ ...context, view, settings: { ...settings, format: "text" } });
    const report = stripVTControlCharacters(found.text() + remarks).trim();
    return resultOf({ report, json: { ...found.json }, output }, directory, json);
  } catch (error) {
    return errorResult(toProblem(error, view).error);
  }
}

/** For a report that suggests the same call in a terminal. */
function wordsOf(flags: Invocation["flags"]): string[] {
  return Object.entries(flags).flatMap(([name, value]) =>
    value === true ? flagFor(name) : [value].flat().map((each) => `${flagFor(name)}=${each}`),
  );
}

/** The most characters of one answer: about 3,000 tokens. */
export const ANSWER_CAP = 12_000;
const PATCH_CAP = 6000;
const OUTPUT_CAP = 1500;

/** A command's report, then its patch and the end of its program's output, within the cap. */
export function resultOf(
  { report, json, output }: { report: string; json: Record<string, unknown>; output: string },
  directory: string,
  wantsJson = false,
): CallToolResult {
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

function errorResult({ code, message, hint }: Problem["error"]): CallToolResult {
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

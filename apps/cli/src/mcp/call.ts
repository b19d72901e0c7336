import { stripVTControlCharacters } from "node:util";
import { callCommand } from "../call.js";
import type { Caller } from "../commands/command.js";
import { createContext } from "../context.js";
import { toProblem, type Problem } from "../errors.js";
import type { Interrupts } from "../interrupts.js";
import { createView } from "../report/view.js";
import type { Output } from "../terminal/output.js";
import type { Invocation } from "./tools.js";

export interface CallOptions extends Pick<Caller, "session" | "onProgress"> {
  directory: string;
  /** The word that starts dbg in the commands that answers suggest. */
  launcher: string;
  /** The server's. */
  interrupts: Interrupts;
  /** The call's own. */
  signal: AbortSignal;
}

export type Outcome = { report: string; json: Record<string, unknown> } | { error: Problem["error"] };

const KEPT_OUTPUT = 16_000;

/** Does a tool's work in this process. `output` is the end of what a program run in place printed. */
export async function call(
  { command, flags, operands = [], userCommand = [], input = "" }: Invocation,
  { directory, launcher, interrupts: ofServer, signal, session, onProgress }: CallOptions,
): Promise<{ outcome: Outcome; output: string }> {
  let remarks = "";
  let output = "";
  const stream: Output = { isTerminal: false, columns: undefined, write: (text) => void (remarks += text) };
  const view = createView(stream, { DBG_LAUNCHER: launcher }, directory);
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
    return { outcome: { report, json: { ...found.json } }, output };
  } catch (error) {
    return { outcome: { error: toProblem(error, view).error }, output };
  }
}

/** For a report that suggests the same call in a terminal. */
function wordsOf(flags: Invocation["flags"]): string[] {
  return Object.entries(flags).flatMap(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
    return value === true ? [flag] : [value].flat().map((each) => `${flag}=${each}`);
  });
}

// One call of a tool. It has a process of its own, so that nothing it runs can reach the protocol's streams.
import { stripVTControlCharacters } from "node:util";
import { callCommand } from "../call.js";
import { commands } from "../commands/index.js";
import { createContext } from "../context.js";
import { toProblem } from "../errors.js";
import { watchInterrupts } from "../interrupts.js";
import { parseArguments, UsageError } from "../parse.js";
import { createView } from "../report/view.js";
import type { Output } from "../terminal/output.js";
import type { Message, Outcome, Request } from "./call.js";

const interrupts = watchInterrupts();
// Only a server that was killed leaves before its calls have ended.
process.once("disconnect", () => process.kill(process.pid, "SIGTERM"));
process.once("message", (request: Request) => {
  void answer(request).then((outcome) => send({ outcome }, () => process.exit(0)));
});

async function answer({ words, directory, launcher }: Request): Promise<Outcome> {
  let report = "";
  const output: Output = {
    isTerminal: false,
    columns: undefined,
    write(text) {
      const progress = /^\[[\d.]+s\] (.*)\n$/.exec(text)?.[1];
      if (progress) send({ progress });
      else report += text;
    },
  };
  const view = createView(output, { DBG_LAUNCHER: launcher }, directory);
  try {
    const request = parseArguments(["-C", directory, ...words], commands);
    if (request.kind !== "run") throw new UsageError("The arguments name nothing to run.", "See the tool's schema.");
    const env = { ...process.env, DBG_LAUNCHER: launcher };
    const context = createContext(request, { env, stdout: output, stderr: output, interrupts }, false);
    const { logLevel: _, ...settings } = context.settings;
    const found = await interrupts.supervise(
      callCommand(request.command, { ...context, view, settings: { ...settings, format: "text" } }),
    );
    const text = found.text();
    return { report: stripVTControlCharacters(text + report).trim(), json: { ...found.json } };
  } catch (error) {
    return { error: toProblem(error, view).error };
  }
}

/** With a callback, a closed channel is no exception. */
function send(message: Message, then = (): void => {}): void {
  process.send?.(message, then);
}

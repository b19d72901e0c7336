import { fork } from "node:child_process";
import type { Problem } from "../errors.js";
import type { Invocation } from "./tools.js";

export interface Request extends Invocation {
  directory: string;
  launcher: string;
}

export type Outcome = { report: string; json: Record<string, unknown> } | { error: Problem["error"] };

export type Message = { progress: string } | { outcome: Outcome };

/** How long a cancelled call has to end its processes and remove its sandboxes. */
const CLEAN_UP_MS = 15_000;
const KEPT_OUTPUT = 16_000;

/** Runs one command of dbg in a process of its own. `output` is the end of what a program run in place printed. */
export function call(
  { stdin, ...request }: Request,
  signal: AbortSignal,
  onProgress: (message: string) => void,
): Promise<{ outcome: Outcome; output: string }> {
  signal.throwIfAborted();
  const child = fork(new URL("mcp-call.js", import.meta.url), { silent: true, execArgv: [] });
  let outcome: Outcome | undefined;
  let output = "";
  let deadline: NodeJS.Timeout | undefined;
  const cancel = (): void => {
    child.kill("SIGTERM");
    deadline = setTimeout(() => child.kill("SIGKILL"), CLEAN_UP_MS);
  };

  signal.addEventListener("abort", cancel);
  child.on("message", (message: Message) => {
    if ("progress" in message) onProgress(message.progress);
    else outcome = message.outcome;
  });
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text: string) => (output = (output + text).slice(-KEPT_OUTPUT)));
    // A process that has escaped may hold the pipe open for ever.
    child.once("exit", () => setTimeout(() => stream?.destroy(), 500));
  }
  child.stdin?.on("error", () => {}).end(stdin);
  child.send(request, () => {});

  return new Promise((resolve, reject) => {
    child.on("error", reject).once("close", (status, killedBy) => {
      signal.removeEventListener("abort", cancel);
      clearTimeout(deadline);
      const message = `dbg ended without an answer (${killedBy ?? `status ${status}`}).`;
      const hint = "Run the same command in a terminal to see why.";
      resolve({ outcome: outcome ?? { error: { code: "no_answer", message, hint } }, output });
    });
  });
}

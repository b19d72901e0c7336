import { spawn, type ChildProcess, type StdioOptions } from "node:child_process";
import { once } from "node:events";
import os from "node:os";
import { commandNotStarted } from "./command.js";
import { OutputBuffer } from "./output.js";
import { drained } from "./run.js";
import type { ProcessUsage } from "./table.js";
import { ProcessTree } from "./tree.js";
import type { Env } from "./types.js";

export interface ForegroundOptions {
  cwd: string;
  /** The whole environment. */
  env: Env;
  /**
   * `inherit` gives the command this process's three streams, and `stderr` does so with its output on stderr. With a
   * function it gets no input, and its output is passed to the function and kept.
   */
  output: "inherit" | "stderr" | ((text: string, stream: "stdout" | "stderr") => void);
  /** Passed on as SIGINT, as a terminal would. The run still gives its result. */
  signal?: AbortSignal | undefined;
  /** Called once the command runs, with a way to look at its processes. */
  onStart?: ((usage: () => ProcessUsage[]) => void) | undefined;
}

export interface ForegroundResult {
  /** As a shell gives it: 128 and the signal's number, if one ended the command. */
  exitCode: number;
  /** Empty unless `output` is a function. */
  output: string;
  durationMs: number;
}

/** How long an interrupted command has to end by itself. */
const GRACE_MS = 3000;

/** Runs a program as its user would, with no limits. When the promise settles, none of its processes is left. */
export async function runInForeground(
  [program, ...args]: readonly [string, ...string[]],
  markerName: string,
  { cwd, env, output, signal, onStart }: ForegroundOptions,
): Promise<ForegroundResult> {
  signal?.throwIfAborted();
  const stdio: StdioOptions =
    typeof output === "function" ? ["ignore", "pipe", "pipe"] : [0, output === "inherit" ? 1 : 2, 2];
  const began = performance.now();
  const child = spawn(program, args, { cwd, env: { ...env, [markerName]: "0." }, stdio, detached: true });
  if (child.pid === undefined) {
    const [error] = (await once(child, "error")) as [NodeJS.ErrnoException];
    throw commandNotStarted(`${program}: ${error.code ?? error.message}`);
  }
  const tree = new ProcessTree(`${markerName}=0.`, child.pid);
  const exited = once(child, "exit");
  const closed = once(child, "close");
  const kept = typeof output === "function" ? keepOutput(child, output) : null;
  let grace: NodeJS.Timeout | undefined;
  const interrupt = (): void => {
    tree.interrupt();
    grace = setTimeout(() => void tree.end(), GRACE_MS);
  };
  signal?.addEventListener("abort", interrupt);
  onStart?.(() => tree.usage());

  const [code, name] = (await exited) as [number | null, NodeJS.Signals];
  const durationMs = performance.now() - began;
  signal?.removeEventListener("abort", interrupt);
  // The first process to end on an interrupt is often a shell, while the program under it is still saying goodbye.
  if (grace) await tree.settled(GRACE_MS);
  clearTimeout(grace);
  await tree.end();
  await drained(closed);
  child.stdout?.destroy();
  child.stderr?.destroy();
  return { exitCode: code ?? 128 + os.constants.signals[name], output: kept?.text() ?? "", durationMs };
}

function keepOutput(child: ChildProcess, pass: (text: string, stream: "stdout" | "stderr") => void): OutputBuffer {
  const kept = new OutputBuffer();
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream]?.setEncoding("utf8").on("data", (text: string) => {
      kept.add(text);
      pass(text, stream);
    });
  }
  return kept;
}

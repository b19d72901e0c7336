import { spawn, type StdioOptions } from "node:child_process";
import { addAbortListener, once } from "node:events";
import os from "node:os";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { commandNotStarted } from "./command.js";
import { OutputBuffer } from "./output.js";
import type { ProcessUsage } from "./table.js";
import { ProcessTree } from "./tree.js";
import type { Env, ProcessResult, RunLimits } from "./types.js";

export interface ProcessOptions extends RunLimits {
  cwd: string;
  /** The whole environment. */
  env: Env;
  /** The name of the variable that marks the run's processes. Names differ by owner, so nested runs keep both marks. */
  markerName: string;
  /** Ends the tree as `signal` does, but the run still gives its result. */
  finish?: AbortSignal;
  onOutput?: () => void;
  onStart?: ForegroundOptions["onStart"];
}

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
const DEFAULT_MAX_OUTPUT_BYTES = 64 * 2 ** 20;
const MEMORY_POLL_MS = 200;
/** How long to wait for pipes that a process out of reach still holds open. */
const DRAIN_MS = 250;
/** A timer set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

let runs = 0;

/** Runs a program under limits. When the promise settles, none of the processes that it started is left. */
export async function runProcess(words: readonly string[], options: ProcessOptions): Promise<ProcessResult> {
  const { signal, finish, timeoutMs } = options;
  const { maxMemoryBytes = defaultMaxMemoryBytes(), maxOutputBytes = DEFAULT_MAX_OUTPUT_BYTES } = options;
  let stop: (limit: ProcessResult["limit"]) => void = () => {};
  const stopped = new Promise<ProcessResult["limit"]>((resolve) => (stop = resolve));
  let printed = 0;
  const { child, tree, began, end } = await start(words, options, (text) => {
    options.onOutput?.();
    printed += Buffer.byteLength(text);
    if (printed > maxOutputBytes) stop("output");
  });

  const stopWithoutLimit = (): void => stop(null);
  child.once("exit", stopWithoutLimit);
  const listeners = [signal, finish].map((one) => one && addAbortListener(one, stopWithoutLimit));
  const clock = setTimeout(() => stop("time"), Math.min(Math.max(timeoutMs, 0), LONGEST_TIMER_MS));
  const gauge = setInterval(() => tree.residentBytes() > maxMemoryBytes && stop("memory"), MEMORY_POLL_MS);

  const limit = await stopped;
  const durationMs = performance.now() - began;
  clearTimeout(clock);
  clearInterval(gauge);
  for (const listener of listeners) listener?.[Symbol.dispose]();
  const output = await end();
  signal?.throwIfAborted();
  return { exitCode: limit ? null : child.exitCode, limit, output, durationMs };
}

/** Runs a program as its user would, with no limits. When the promise settles, none of its processes is left. */
export async function runInForeground(
  words: readonly string[],
  options: ForegroundOptions & { markerName: string },
): Promise<ForegroundResult> {
  const { child, tree, began, end } = await start(words, options, options.output);
  let grace: NodeJS.Timeout | undefined;
  const interrupt = (): void => {
    tree.interrupt();
    grace = setTimeout(() => void tree.end(), GRACE_MS);
  };
  const listener = options.signal && addAbortListener(options.signal, interrupt);

  const [code, name] = (await once(child, "exit")) as [number | null, NodeJS.Signals];
  const durationMs = performance.now() - began;
  listener?.[Symbol.dispose]();
  // The first process to end on an interrupt is often a shell, while the program under it is still saying goodbye.
  if (grace) await tree.settled(GRACE_MS);
  clearTimeout(grace);
  return { exitCode: code ?? 128 + os.constants.signals[name], output: await end(), durationMs };
}

/** Starts a program in a session of its own. `end` kills what is left of its tree, and gives the output that was kept. */
async function start(
  [program = "", ...args]: readonly string[],
  { cwd, env, markerName, signal, onStart }: Pick<ProcessOptions, "cwd" | "env" | "markerName" | "signal" | "onStart">,
  output: ForegroundOptions["output"],
) {
  signal?.throwIfAborted();
  const mark = `${++runs}.`;
  const stdio: StdioOptions =
    typeof output === "function" ? ["ignore", "pipe", "pipe"] : [0, output === "inherit" ? 1 : 2, 2];
  const began = performance.now();
  const child = spawn(program, args, { cwd, env: { ...env, [markerName]: mark }, stdio, detached: true });
  if (child.pid === undefined) {
    const [error] = (await once(child, "error")) as [NodeJS.ErrnoException];
    throw commandNotStarted(`${program}: ${error.code ?? error.message}`);
  }
  const tree = new ProcessTree(`${markerName}=${mark}`, child.pid);
  const closed = new Promise((resolve) => child.once("close", resolve));
  const kept = new OutputBuffer();
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream]?.setEncoding("utf8").on("data", (text: string) => {
      kept.add(text);
      if (typeof output === "function") output(text, stream);
    });
  }
  onStart?.(() => tree.usage());

  const end = async (): Promise<string> => {
    await tree.end();
    child.kill("SIGKILL");
    // After a stall the timer comes first; the next turn lets the event loop read what already waits in the pipes.
    await Promise.race([closed, sleep(DRAIN_MS, null, { ref: false }).then(() => nextTurn())]);
    child.stdout?.destroy();
    child.stderr?.destroy();
    return kept.text();
  };
  return { child, tree, began, end };
}

/** Half of the machine or the container, and at most 8 GiB. */
function defaultMaxMemoryBytes(): number {
  return Math.min(os.totalmem() / 2, (process.constrainedMemory() || Infinity) / 2, 8 * 2 ** 30);
}

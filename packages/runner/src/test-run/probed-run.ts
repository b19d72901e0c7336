import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Command, Env } from "../process/types.js";
import { entryPath, writeSources } from "../sandbox/preloads.js";
import type { Sandbox, SandboxResult, SandboxRunOptions } from "../sandbox/types.js";
import { followJournals, type Entry } from "./journals.js";
import { PLAN_VARIABLE, type Plan } from "./protocol.js";
import * as PYTHON_PROBE from "./python/sources.js";

const POLL_MS = 15;
/** Each look opens every journal, and a large suite has thousands. So the pause after one is this many times its cost. */
const PAUSE_FACTOR = 30;

/** Something to start in a sandbox. */
export interface Launch {
  command: Command;
  cwd?: string;
  env?: Env;
  /** The ids of the tests that it holds, if they are known. */
  tests?: readonly string[];
}

export interface ProbedRun {
  /** Null when the watcher ended the run. */
  result: SandboxResult | null;
  entries: Entry[];
}

/** Called again and again during a run with the new entries, if any, and once after it. True ends the run. */
export type Watcher = (entries: readonly Entry[]) => boolean;

/** Runs one command with the probe in all its processes, and reads what they wrote. */
export async function runProbed(
  sandbox: Sandbox,
  launch: Launch,
  plan: Plan,
  options: SandboxRunOptions,
  watcher: Watcher,
): Promise<ProbedRun> {
  const folder = await mkdtemp(join(sandbox.scratch, "probe-"));
  const readMore = followJournals(folder);
  const batches: Entry[][] = [];
  const poll = (): boolean => {
    const entries = readMore();
    if (entries.length > 0) batches.push(entries);
    return watcher(entries);
  };

  const stop = new AbortController();
  const enough = new Error("The watcher has seen enough.");
  let nextPollAt = 0;
  const timer = setInterval(() => {
    const startedAt = performance.now();
    if (stop.signal.aborted || startedAt < nextPollAt) return;
    try {
      if (poll()) stop.abort(enough);
    } catch (error) {
      stop.abort(error);
    }
    nextPollAt = startedAt + Math.min(1000, PAUSE_FACTOR * (performance.now() - startedAt));
  }, POLL_MS);

  try {
    const planFile = join(folder, "plan.json");
    await writeFile(planFile, JSON.stringify(plan));
    const result = await sandbox
      .run(launch.command, {
        ...options,
        cwd: launch.cwd ?? options.cwd,
        env: { ...launch.env, ...options.env, [PLAN_VARIABLE]: planFile },
        preloads: [...(options.preloads ?? []), entryPath("node-probe"), pythonProbe(sandbox)],
        signal: options.signal ? AbortSignal.any([options.signal, stop.signal]) : stop.signal,
      })
      .catch((error: unknown) => {
        if (error === enough) return null;
        throw error;
      });
    poll();
    return { result, entries: batches.flat() };
  } finally {
    clearInterval(timer);
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** The script that starts the Python probe. It is written once for each sandbox, so that its bytecode is kept. */
function pythonProbe({ scratch }: Sandbox): string {
  const folder = join(scratch, "python-probe");
  const script = join(folder, "_dbg_preload.py");
  if (!existsSync(script)) writeSources(folder, PYTHON_PROBE);
  return script;
}

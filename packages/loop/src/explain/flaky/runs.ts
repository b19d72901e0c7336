import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { TestRunOptions } from "@dbg/runner";
import { ownCodePolicy, type Job } from "../../session/job.js";
import type { Observation } from "../../session/observe.js";
import { UNCHANGED } from "../../session/types.js";

const SLOWDOWN_UNDER_LOAD = 5;
const THREADS_PER_CORE = 3;

/** One way to run the command. */
export interface Setting extends Pick<TestRunOptions, "conditions" | "env" | "only"> {
  /** Completes "It fails…". */
  label: string;
  isLoaded?: boolean;
}

/** Gives the run with some number under a setting, which it makes only once. Null when the budget has ended. */
export type RunUnder = (setting: Setting, index: number) => Promise<Observation | null>;

export const AS_IT_IS: Setting = { label: "as it is" };

/** Runs go one at a time, since a run beside another is a run under load. */
export function runsFor(job: Job): RunUnder {
  const made = new Map<string, Observation>();
  let slowestMs: number | undefined;

  return async ({ label, isLoaded, only, ...options }, index) => {
    const key = JSON.stringify([options, only, isLoaded, index]);
    if (made.has(key) || job.budget.leftMs === 0) return made.get(key) ?? null;
    job.emit({ type: "stage", stage: "reproduce", message: `Run ${index + 1} ${label}` });
    const isUsual = label === AS_IT_IS.label;
    const timeoutMs = slowestMs && (5 * slowestMs + 5000) * (isLoaded ? SLOWDOWN_UNDER_LOAD : 1);
    const known = [...made.values()][0]?.tests;
    const policy = { ...ownCodePolicy(job), ...options, timeoutMs, known, isOutsideBudget: isUsual };
    const watch = (): Promise<Observation> => job.session.run(UNCHANGED, only ? { tests: only } : "whole", policy);
    const seen = await (isLoaded ? underLoad(watch) : watch());
    if (seen.isCut) return null;
    if (seen.limit === null && isUsual) slowestMs = Math.max(slowestMs ?? 0, seen.durationMs);
    made.set(key, seen);
    return seen;
  };
}

/** Keeps every core busy during a run. Threads, unlike processes, cannot outlive dbg. */
async function underLoad<T>(job: () => Promise<T>): Promise<T> {
  const spin = (): Worker => new Worker("for (;;);", { eval: true, execArgv: [] }).on("error", () => {});
  const threads = Array.from({ length: THREADS_PER_CORE * availableParallelism() }, spin);
  try {
    await Promise.all(threads.map((thread) => new Promise((go) => thread.once("online", go).once("exit", go))));
    return await job();
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}

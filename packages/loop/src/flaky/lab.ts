import type { TestRunOptions } from "@dbg/runner";
import { observe, type Observation } from "../observe.js";
import type { Run } from "../run.js";
import { underLoad } from "./load.js";

/** Until a run has ended by itself, one may take this much of the budget. */
const FIRST_RUN_SHARE = 0.15;
const SLOWDOWN_UNDER_LOAD = 5;

/** One way to run the command. */
export interface Setting extends Pick<TestRunOptions, "conditions" | "env" | "only"> {
  /** Completes "It fails…". */
  label: string;
  isLoaded?: boolean;
}

/** Gives the run with some number under a setting, which it makes only once. Null when the budget has ended. */
export type Lab = (setting: Setting, index: number) => Promise<Observation | null>;

export const AS_IT_IS: Setting = { label: "as it is" };

/** Runs go one at a time, since a run beside another is a run under load. */
export function labFor(run: Run): Lab {
  const made = new Map<string, Observation>();
  let slowestMs: number | undefined;

  return async ({ label, isLoaded, ...options }, index) => {
    const key = JSON.stringify([options, isLoaded, index]);
    if (made.has(key) || run.leftMs === 0) return made.get(key) ?? null;
    run.emit({ type: "stage", stage: "reproduce", message: `Run ${index + 1} ${label}` });
    const patienceMs = slowestMs === undefined ? FIRST_RUN_SHARE * run.budgetMs : 5 * slowestMs + 5000;
    const seen = await run.withSandbox(new Map(), (sandbox) => {
      const limits = run.limits(patienceMs * (isLoaded ? SLOWDOWN_UNDER_LOAD : 1));
      const watch = (): Promise<Observation> =>
        observe(sandbox, { command: run.command }, { ...limits, ...options }, run);
      return isLoaded ? underLoad(watch) : watch();
    });
    if (seen.limit === "time" && run.leftMs === 0) return null;
    if (seen.limit === null && label === AS_IT_IS.label) slowestMs = Math.max(slowestMs ?? 0, seen.durationMs);
    made.set(key, seen);
    return seen;
  };
}

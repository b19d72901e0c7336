import type { Reach } from "@dbg/repair";
import { runTrials, type Trial, type TrialOptions, type TrialOutcome, type TrialRun } from "@dbg/runner";
import type { Job } from "../session/job.js";
import type { Patch, RunPolicy } from "../session/types.js";

/** Tries variants of a woven build inside one run of the tests. `until` is a moment of the budget's clock. */
export type TryTrials = (trials: readonly Trial[], how: How) => Promise<TrialRun>;
type How = Pick<TrialOptions, "baseline" | "bail" | "slack"> & { until: number };
type Base = { reach: Pick<Reach, "build">; failure: { policy: RunPolicy } };

/** Lends the means to run trials on a build, which is laid over the instrumented source. */
export function withTrials<T>(
  build: Patch,
  base: Base,
  job: Job,
  use: (tryTrials: TryTrials) => Promise<T>,
): Promise<T> {
  const { reach, failure } = base;
  const { processes } = failure.policy;
  const entry = processes?.length ? { processes } : { command: job.command };
  return job.session.withSandbox(new Map([...reach.build, ...build]), failure.policy, (sandbox, options) =>
    use((trials, { until, ...how }) => {
      const timeoutMs = Math.min(until - job.budget.elapsedMs, job.budget.leftMs);
      return runTrials(sandbox, entry, trials, { ...options, ...how, timeoutMs });
    }),
  );
}

/** For a single run of trials. */
export const outcomesOf = (
  trials: readonly Trial[],
  how: How,
  build: Patch,
  base: Base,
  job: Job,
): Promise<TrialOutcome[]> =>
  withTrials(build, base, job, async (tryTrials) => (await tryTrials(trials, how)).outcomes);

/** False for a trial that the run did not get to. */
export const wasRun = (outcome: TrialOutcome | undefined): boolean =>
  !!outcome && outcome.passed.length + outcome.failed.length > 0;

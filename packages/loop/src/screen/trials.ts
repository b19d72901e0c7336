import type { Reach } from "@dbg/repair";
import { runTrials, type Trial, type TrialOptions, type TrialRun } from "@dbg/runner";
import type { Job } from "../session/job.js";
import type { Patch, RunPolicy } from "../session/types.js";

/** Tries variants of a woven build inside one run of the tests. `until` is a moment of the budget's clock. */
export type TryTrials = (
  trials: readonly Trial[],
  how: Pick<TrialOptions, "baseline" | "bail" | "slack"> & { until: number },
) => Promise<TrialRun>;

/** Lends the means to run trials on a build, which is laid over the instrumented source. */
export function withTrials<T>(
  build: Patch,
  { reach, failure }: { reach: Pick<Reach, "build">; failure: { policy: RunPolicy } },
  job: Job,
  use: (tryTrials: TryTrials) => Promise<T>,
): Promise<T> {
  const { processes } = failure.policy;
  const entry = processes?.length ? { processes } : { command: job.command };
  return job.session.withSandbox(new Map([...reach.build, ...build]), failure.policy, (sandbox, options) =>
    use((trials, { until, ...how }) => {
      const timeoutMs = Math.min(until - job.budget.elapsedMs, job.budget.leftMs);
      return runTrials(sandbox, entry, trials, { ...options, ...how, timeoutMs });
    }),
  );
}

import { inParallel, type Job } from "../session/job.js";
import { UNCHANGED, type Patch } from "../session/types.js";
import { shareMended, type Failure } from "./failure.js";
import type { Count } from "./statistics.js";

/** The unchanged code runs at least so often, and then on until it has failed enough for a rate to be known. */
const SAMPLE = { fewestRuns: 20, mostRuns: 100, enoughFailures: 5, share: 0.2 };

/** The same failure as one that comes only sometimes, with how often it does when it is run just as a patch is. */
export async function asFlaky(failure: Failure, job: Job): Promise<Failure> {
  if (failure.sample) return failure;
  job.emit({ type: "stage", stage: "reproduce", message: "Measuring how often the command fails" });
  const { budget } = job;
  const until = budget.elapsedMs + SAMPLE.share * budget.leftMs;
  const isEnough = ({ runs, failures }: Count): boolean =>
    (runs >= SAMPLE.fewestRuns && failures >= SAMPLE.enoughFailures) ||
    runs >= SAMPLE.mostRuns ||
    (runs > 0 && budget.elapsedMs > until);
  const sample = await countFailures(UNCHANGED, failure, isEnough, job);
  job.notes.push({ code: "flaky" });
  return {
    ...failure,
    kind: "flaky",
    sample,
    count: { runs: 1 + sample.runs, failures: 1 + sample.failures },
    policy: { ...failure.policy },
    obstacle: failure.obstacle ?? (sample.failures === 0 ? { code: "too_rare" } : null),
  };
}

/** Runs a failure's scope again and again, until that is enough or the budget ends. */
export async function countFailures(
  patch: Patch,
  failure: Failure,
  isEnough: (count: Count) => boolean,
  job: Job,
): Promise<Count> {
  const count = { runs: 0, failures: 0 };
  const { scope, policy } = failure;
  await inParallel(Array.from({ length: policy.jobs }), policy.jobs, async () => {
    while (!isEnough(count)) {
      const seen = await job.session.run(patch, scope, policy);
      if (seen.isCut) return;
      count.runs++;
      count.failures += Number(shareMended(seen, failure) < 1);
    }
  });
  return count;
}

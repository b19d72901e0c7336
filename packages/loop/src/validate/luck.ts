import { countFailures } from "../failure/flaky.js";
import { passesNeeded, rateOf, type Count } from "../failure/statistics.js";
import type { Job } from "../session/job.js";
import { UNCHANGED, type Patch } from "../session/types.js";
import type { Fix } from "./judge.js";
import type { CheckResult } from "./validate.js";

/** A patch that only makes a frequent failure rarer must not get by on a few passes. */
const FEWEST_PASSES = 20;

/** A failure that is only suspected of varying gets so many further runs, as far as they fit into this time. */
const IF_MAYBE_FLAKY = { runs: 6, ms: 4000 };

/** Whether a patch passes too often in a row for luck. A steady failure gives a result only if it does not. */
export async function notLuck(
  { patch, failure, policy, tried }: Pick<Fix, "patch" | "failure" | "policy" | "tried">,
  job: Job,
): Promise<CheckResult[]> {
  const { sample, scope, scopeMs, mayBeFlaky, baseline } = failure;
  const untilFailure = async (state: Patch, most: number): Promise<Count> => {
    const isEnough = ({ runs, failures }: Count): boolean => failures > 0 || runs >= most;
    const how = { ...policy, isOutsideBudget: !sample };
    const count = await countFailures(state, { ...failure, policy: how }, isEnough, job);
    if (!isEnough(count)) throw job.budget.exhausted("luck was ruled out");
    return count;
  };
  const verdict = (passed: boolean, detail: string): CheckResult[] => [{ name: "not_luck", passed, detail }];

  // With a scope, the failing tests have passed twice already.
  const again = mayBeFlaky
    ? Math.min(IF_MAYBE_FLAKY.runs, Math.ceil(IF_MAYBE_FLAKY.ms / scopeMs))
    : Number(scope === "whole" && baseline.runners.length === 0);
  const needed = sample ? Math.max(FEWEST_PASSES, passesNeeded(sample, tried)) : again;
  if (sample)
    job.emit({ type: "stage", stage: "validate", message: `Running the patch ${needed} times, to rule out luck` });
  const patched = await untilFailure(patch, needed);
  if (patched.failures > 0) return verdict(false, `it passed by chance, and failed again within ${patched.runs} runs`);
  if (!sample) return [];

  // A failure that comes with the hour, or with the machine's load, may have gone away by itself meanwhile.
  const after = await untilFailure(UNCHANGED, needed);
  if (after.failures === 0) return verdict(false, "afterwards, the command was not seen to fail without it either");
  const rest = Math.ceil(100 * rateOf(patched).interval.high);
  const without = `without it, ${sample.failures} of ${sample.runs} failed`;
  return verdict(true, `${needed} runs in a row pass, so it now fails under ${rest}% of the time; ${without}`);
}

import type { Job } from "../session/job.js";
import { notesOn, passedIds } from "../session/observe.js";
import { AS_THE_USER, UNCHANGED, type RunPolicy } from "../session/types.js";
import { baselineOf, requireScript } from "./baseline.js";
import type { Failure } from "./failure.js";
import { asFlaky, countFailures } from "./flaky.js";
import { failureByLimits } from "./limits.js";
import { narrowFailure } from "./narrow.js";

/** A command that passes is run so often in all, as far as the further runs fit into this time. */
const WHILE_PASSING = { runs: 4, ms: 6000 };

/** Once something hints at chance, the scope is run again so often, as far as that fits into this time. */
const IF_MAYBE_FLAKY = { fewest: 2, most: 8, ms: 4000 };

/** Runs the unchanged command until it is known how it fails. A number is how often it passed, and never failed. */
export async function reproduce(job: Job): Promise<Failure | number> {
  let seen = await baselineOf(AS_THE_USER, job);
  requireScript(seen);
  job.notes.push(...notesOn(seen, job.options));
  if (!seen.passed) return narrowFailure(seen, job);

  const overLimit = await failureByLimits(seen, job);
  if (overLimit) return overLimit;
  const spareMs = Math.min(WHILE_PASSING.ms, job.budget.leftMs / 2);
  const more = Math.min(WHILE_PASSING.runs - 1, Math.floor(spareMs / seen.durationMs));
  for (let runs = 1; runs <= more; runs++) {
    seen = await job.session.run(UNCHANGED, "whole", AS_THE_USER);
    if (seen.isCut) return runs;
    if (!seen.passed)
      return asFlaky({ ...(await narrowFailure(seen, job)), count: { runs: runs + 1, failures: 1 } }, job);
  }
  return 1 + more;
}

/**
 * Looks again after a surprise: a candidate that passed and then did not, or passing tests that a patch `broke`. Where
 * the result has another `baseline` or `policy`, all that was learnt from the old one is void.
 */
export async function reexamine(failure: Failure, broke: readonly string[], job: Job): Promise<Failure> {
  if (failure.kind !== "fails" || failure.baseline.limit !== null) return failure;
  const { baseline, policy, scope, scopeMs } = failure;
  if (broke.length > 0 && scope !== "whole") {
    const passesUnchanged = async (how: RunPolicy): Promise<boolean> => {
      const seen = await job.session.run(UNCHANGED, { tests: broke }, how);
      const passed = passedIds(seen);
      return seen.isCut === true || broke.every((id) => passed.has(id));
    };
    if (await passesUnchanged(policy))
      return { ...failure, priorityTests: [...(failure.priorityTests ?? []), ...broke] };
    if (await passesUnchanged({ ...policy, ...AS_THE_USER, confine: undefined }))
      return narrowFailure(baseline, job, broke);
    const now = baseline.isRecalled
      ? await job.session.run(UNCHANGED, "whole", { ...AS_THE_USER, isOutsideBudget: true })
      : null;
    return now && !now.passed && !now.isCut ? narrowFailure(now, job) : failure;
  }
  if (failure.mayBeFlaky) return failure;
  const runs = Math.max(
    IF_MAYBE_FLAKY.fewest,
    Math.min(IF_MAYBE_FLAKY.most, Math.floor((IF_MAYBE_FLAKY.ms * policy.jobs) / scopeMs)),
  );
  const { failures, runs: made } = await countFailures(UNCHANGED, failure, (count) => count.runs >= runs, job);
  return failures < made ? asFlaky(failure, job) : { ...failure, mayBeFlaky: true };
}

import type { Proposal } from "@dbg/proposal";
import { localise } from "../localise/localise.js";
import type { LocateOptions } from "../options.js";
import { conclude } from "../report/conclude.js";
import { screenExperiments } from "../screen/experiments.js";
import { withJob } from "../session/job.js";
import { keepFailure, triage } from "./triage.js";

/** Ranks the lines that may cause a command's failure, and tests hypotheses about them. It proposes nothing. */
export function locate(options: LocateOptions): Promise<Proposal> {
  return withJob(options, async (job) => {
    const failure = await triage(job);
    if ("outcome" in failure) return failure;
    const evidence = await localise(failure, job);
    if (evidence.failure.kind === "flaky") keepFailure(evidence.failure, job);
    const { results } = await screenExperiments(evidence, job);
    const stoppedBy = evidence.failure.obstacle ? "user_intervention_required" : null;
    return { ...(await conclude(evidence, { results, attempts: [], iterations: 0, stoppedBy }, job)), lead: undefined };
  });
}

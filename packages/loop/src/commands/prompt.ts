import type { Proposal } from "@dbg/proposal";
import { hypothesise } from "../explain/hypothesise.js";
import { localise } from "../localise/localise.js";
import type { FixOptions } from "../options.js";
import { authorsOf, checkAuthors } from "../propose/authors.js";
import { approachAt } from "../propose/proposer.js";
import { screenExperiments } from "../screen/experiments.js";
import { withJob } from "../session/job.js";
import { triage } from "./triage.js";

/** The first brief that `fix` would give a model or an agent, which is sent nowhere. Without a failure, `fix`'s answer. */
export async function promptFor(given: FixOptions): Promise<string | Proposal> {
  const options = given.model || given.agent ? given : { ...given, model: "openai/any" };
  checkAuthors(options, { needsKey: false });
  return withJob(options, async (job) => {
    const failure = await triage(job);
    if ("outcome" in failure) return failure;
    const evidence = await localise(failure, job);
    const screen = await screenExperiments(evidence, job);
    const hypotheses = await hypothesise({ results: screen.results, mayRun: true }, evidence, job);
    const turn = { ...approachAt(hypotheses[0]?.confidence ?? 0), iteration: 1, isLast: false, hypotheses };
    return (await authorsOf(screen)[0]?.brief(turn, [])) ?? "";
  });
}

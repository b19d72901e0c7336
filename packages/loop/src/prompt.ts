import type { Proposal } from "@dbg/proposal";
import { Authors, checkAuthors } from "./authors/authors.js";
import { Reproduction } from "./detect.js";
import { experimentsFor, hypothesise } from "./hypothesise/hypothesise.js";
import type { FixOptions } from "./options.js";
import { refusal } from "./refusal.js";
import { retrieve } from "./retrieve.js";
import { Run } from "./run.js";
import { Screen } from "./screen/screen.js";
import { approachAt } from "./tiers.js";
import { triage } from "./triage/triage.js";

/** The first brief that `fix` would give a model or an agent, which is sent nowhere. Without a failure, `fix`'s answer. */
export async function promptFor(given: FixOptions): Promise<string | Proposal> {
  const options = given.model || given.agent ? given : { ...given, model: "openai/any" };
  checkAuthors(options, { needsKey: false });
  return Run.over(options, async (run) => {
    const reproduction = await triage(run);
    if (!(reproduction instanceof Reproduction)) return reproduction;
    const findings = await retrieve(reproduction, run);
    const screen = new Screen(findings, reproduction, run);
    const mayExperiment = refusal(reproduction, run) === null && !run.obstacle;
    if (mayExperiment) await screen.round(experimentsFor(findings));

    const { results } = screen;
    const hypotheses = await hypothesise({ reproduction, findings, results, solution: null, mayExperiment }, run);
    const turn = { iteration: 1, ...approachAt(hypotheses[0]?.confidence ?? 0), hypotheses, results, lead: null };
    return (await Authors.of(reproduction, findings, run)?.brief(turn)) ?? "";
  });
}

import type { Hypothesis } from "@dbg/proposal";
import { EXPERIMENT, forcedConditions, type Candidate } from "@dbg/repair";
import type { Reproduction } from "../detect.js";
import { skipsStatement } from "../report/suspects.js";
import type { Findings } from "../retrieve.js";
import type { Run } from "../run.js";
import type { Screened } from "../screen/screened.js";
import type { Solution } from "../solution.js";

const MOST_HYPOTHESES = 5;

/** The experiments that share a run with the first candidates. */
export const experimentsFor = ({ suspects }: Findings): Candidate[] => forcedConditions(suspects);

export interface Known {
  reproduction: Reproduction;
  findings: Findings;
  /** What the screen has seen so far. */
  results: readonly Screened[];
  solution: Solution | null;
  /** False when no changed code may run. */
  mayExperiment: boolean;
}

/** Ranked claims about the cause, each with its verdict. It is called again as more is known. */
export async function hypothesise({ reproduction, results, solution }: Known, _run: Run): Promise<Hypothesis[]> {
  return hypothesesFrom(
    reproduction.kind === "flaky" ? [] : results,
    solution?.isWhole ? solution.candidate : undefined,
  );
}

function hypothesesFrom(results: readonly Screened[], chosen: Candidate | undefined): Hypothesis[] {
  // That a statement is needed is no news.
  const all = results.filter(
    ({ candidate, mends }) => candidate.proposer === EXPERIMENT && (mends === 1 || !skipsStatement(candidate)),
  );
  // Once a condition is shown to need one outcome, that it does not need the other goes without saying.
  const settled = new Set(
    all.flatMap(({ candidate, mends }) => (mends === 1 ? [candidate.edits[0].anchor?.node] : [])),
  );
  const experiments = all.filter(
    ({ candidate, mends }) => mends === 1 || !settled.has(candidate.edits[0].anchor?.node),
  );
  experiments.sort(
    (a, b) => Number(b.mends === 1) - Number(a.mends === 1) || b.candidate.suspicion - a.candidate.suspicion,
  );
  const tested = experiments.map(({ candidate, mends }): Hypothesis => ({
    claim: candidate.claim,
    prediction: `with ${skipsStatement(candidate) ? "the statement skipped" : `the condition forced to ${candidate.edits[0].text}`}, what fails now passes`,
    verdict: mends === 1 ? "confirmed" : "refuted",
  }));
  const proven: Hypothesis[] = chosen
    ? [{ claim: chosen.claim, prediction: "with that changed, the command passes", verdict: "confirmed" }]
    : [];
  return [...proven, ...tested].slice(0, MOST_HYPOTHESES);
}

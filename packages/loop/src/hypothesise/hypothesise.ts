import type { Hypothesis } from "@dbg/proposal";
import { EXPERIMENT, forcedConditions, type Candidate } from "@dbg/repair";
import type { Reproduction } from "../detect.js";
import type { Findings } from "../retrieve.js";
import type { Run } from "../run.js";
import { passes, type Screened } from "../screen/screened.js";
import type { Solution } from "../solution.js";
import { expectedValues } from "./forced-values.js";
import { ofResults, ofSolution, ofSuspects } from "./from-edits.js";
import { Lab } from "./lab.js";
import { experimentAlone } from "./own-runs.js";

const HYPOTHESES = { fewest: 3, most: 5, ofOneKind: 2 };

/** The verdicts of the experiments with runs of their own, which are made once for a failure. */
const triedAlone = new WeakMap<Findings, Promise<Hypothesis[]>>();

/** The experiments that share a run with the first candidates. */
export const experimentsFor = (findings: Findings): Candidate[] =>
  isOfBehaviour(findings) ? [...forcedConditions(findings.suspects), ...expectedValues(findings)] : [];

/** What a checker finds, or how long a command takes, is not put to the test by whether tests pass. */
const isOfBehaviour = ({ diagnostics = [], isOverLimit }: Findings): boolean =>
  diagnostics.length === 0 && !isOverLimit;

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
export async function hypothesise(known: Known, run: Run): Promise<Hypothesis[]> {
  const { reproduction, findings, solution, mayExperiment } = known;
  // One run of a command that fails by chance confirms and refutes nothing.
  const isSteady = reproduction.kind !== "flaky";
  const results = isSteady ? known.results : [];
  const isMended = solution?.isWhole ?? results.some((one) => passes(one) && one.candidate.proposer !== EXPERIMENT);
  if (isSteady && mayExperiment && !isMended && isOfBehaviour(findings) && !triedAlone.has(findings))
    triedAlone.set(findings, experimentAlone(results, new Lab(reproduction, findings, run)));
  const alone = isSteady ? ((await triedAlone.get(findings)) ?? []) : [];

  const patched = solution ? [ofSolution(solution, findings, run)] : [];
  const tried = [...(solution?.isWhole ? [] : patched), ...ofResults(results, findings), ...alone];
  const isPatched = ({ location }: Hypothesis): boolean =>
    patched.some((own) => own.location?.file === location?.file && own.location?.line === location?.line);
  const guesses = ofSuspects(results, findings).filter((guess) => !isPatched(guess));
  return ranked(solution?.isWhole ? patched : [], tried, guesses);
}

const surestFirst = (a: Hypothesis, b: Hypothesis): number => (b.confidence ?? 0) - (a.confidence ?? 0);

/** What is `proven` stays first. Claims of many kinds come before more of one kind, and `guesses` only fill up. */
function ranked(proven: Hypothesis[], tried: Hypothesis[], guesses: Hypothesis[]): Hypothesis[] {
  const taken = [...proven];
  const take = (hypotheses: readonly Hypothesis[], most: number, ofOneKind = Infinity): void => {
    for (const next of hypotheses.toSorted(surestFirst)) {
      const isNew = !taken.some(({ claim }) => claim === next.claim);
      const alike = taken.filter(({ experiment }) => experiment === next.experiment).length;
      if (isNew && taken.length < most && alike < ofOneKind) taken.push(next);
    }
  };
  const having = (verdict: Hypothesis["verdict"], among = tried): Hypothesis[] =>
    among.filter((one) => one.verdict === verdict);

  take(having("confirmed"), HYPOTHESES.most, HYPOTHESES.ofOneKind);
  take(having("refuted"), HYPOTHESES.most, 1);
  take(having("confirmed"), HYPOTHESES.most);
  take(having("refuted"), HYPOTHESES.most, HYPOTHESES.ofOneKind);
  take(having("refuted", [...tried, ...guesses]), HYPOTHESES.fewest);
  take(having("untested", [...tried, ...guesses]), HYPOTHESES.fewest);

  const ceiling = proven[0]?.confidence ?? 1;
  const others = taken.slice(proven.length).sort(surestFirst);
  return [...proven, ...others.map((one) => ({ ...one, confidence: Math.min(one.confidence ?? 0, ceiling) }))];
}

import type { Hypothesis } from "@dbg/proposal";
import { EXPERIMENT } from "@dbg/repair";
import type { Evidence } from "../localise/localise.js";
import type { Solution } from "../propose/proposer.js";
import { isOfBehaviour } from "../screen/experiments.js";
import { passes, type Screened } from "../screen/screened.js";
import type { Job } from "../session/job.js";
import { ofResults, ofSolution, ofSuspects } from "./claims.js";
import { experimentAlone } from "./experiments.js";

const HYPOTHESES = { fewest: 3, most: 5, ofOneKind: 2 };

/** The verdicts of the experiments with runs of their own, which are made once for a failure. */
const triedAlone = new WeakMap<Evidence, Promise<Hypothesis[]>>();

export interface Known {
  /** What the screen has seen so far. */
  results: readonly Screened[];
  solution?: Solution | undefined;
  /** Whether experiments may have runs of their own. */
  mayRun: boolean;
}

/** Ranked claims about the cause, each with its verdict. It is called again as more is known. */
export async function hypothesise(known: Known, evidence: Evidence, job: Job): Promise<Hypothesis[]> {
  const { failure } = evidence;
  const solution = known.solution?.outcome === "unknown" ? undefined : known.solution;
  const isWhole = solution?.outcome === "passed";
  const mayExperiment = known.mayRun && !failure.obstacle;
  // One run of a command that fails by chance confirms and refutes nothing.
  const isSteady = failure.kind !== "flaky";
  const results = isSteady ? known.results : [];
  // An edit that passes explains nothing unless it is offered, and `locate` offers none.
  const isMended = isWhole || (solution && results.some((one) => passes(one) && one.candidate.proposer !== EXPERIMENT));
  if (isSteady && mayExperiment && !isMended && isOfBehaviour(evidence) && !triedAlone.has(evidence))
    triedAlone.set(evidence, experimentAlone(results, evidence, job));
  const alone = isSteady ? ((await triedAlone.get(evidence)) ?? []) : [];

  const patched = solution ? [ofSolution(solution, evidence)] : [];
  const tried = [...(isWhole ? [] : patched), ...ofResults(results, evidence), ...alone];
  const isPatched = ({ location }: Hypothesis): boolean =>
    patched.some((own) => own.location?.file === location?.file && own.location?.line === location?.line);
  const guesses = ofSuspects(results, evidence).filter((guess) => !isPatched(guess));
  return ranked(isWhole ? patched : [], tried, guesses);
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

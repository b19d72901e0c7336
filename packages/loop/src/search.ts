import type { Confidence, Remedy } from "@dbg/proposal";
import { proposersFor, type Candidate } from "@dbg/repair";
import type { Ending } from "./breakers.js";
import { synthesisedConditions } from "./conditions.js";
import { promiseOf } from "./confidence.js";
import type { Reproduction } from "./detect.js";
import { secondEdits } from "./follow-up.js";
import { experimentsFor } from "./hypothesise/hypothesise.js";
import { patternOf } from "./lessons/after-fix.js";
import { Memory } from "./lessons/memory.js";
import { FirstRound } from "./lessons/round.js";
import { DEFAULTS } from "./options.js";
import { remedyOf } from "./report/remedy.js";
import type { Findings } from "./retrieve.js";
import type { Run } from "./run.js";
import { Screen } from "./screen/screen.js";
import type { Screened } from "./screen/screened.js";
import { isFix, type Solution } from "./solution.js";
import { buildOf, Validator, type Best, type Confirmed } from "./validate.js";

/** Iterations that go on after a patch has passed that is not trusted, to find one that is. */
const FURTHER_ITERATIONS = 3;

/** Beside a patch that is trusted, a candidate is still tried if it promises this share as much. */
const RIVAL_PROMISE = 0.6;

/** A patch that a person has turned down is not applied unasked at the default threshold. */
const MOST_IF_REJECTED = 0.4;

/** The proposers that need no model, with the checks that their candidates go through. */
export class Search {
  ending: Ending | null = null;
  private readonly screen: Screen;
  private readonly validator: Validator;
  private readonly proposers: (() => Candidate[] | Promise<Candidate[]>)[];
  private readonly memory: Memory;
  private readonly remembered: FirstRound;
  private best: Best | null = null;
  private further = 0;

  constructor(
    reproduction: Reproduction,
    private readonly findings: Findings,
    private readonly run: Run,
  ) {
    this.screen = new Screen(findings, reproduction, run);
    this.validator = new Validator(this.screen, findings, reproduction, run);
    this.proposers = [
      ...proposersFor(findings),
      secondEdits(this.screen, findings),
      synthesisedConditions(this.screen, findings, run),
    ];
    this.screen.lanes.add(experimentsFor(findings));
    this.memory = new Memory(run.options.lessons ?? []);
    this.remembered = new FirstRound(this.memory, findings, reproduction, run);
  }

  /** The most plausible patch with which the command passes. */
  get solution(): Solution | null {
    return this.best ? this.solutionOf(this.best) : this.remembered.solution;
  }

  /** Of patches and experiments alike. */
  get results(): Screened[] {
    const { results } = this.validator;
    const again = new Set(results.map(({ candidate }) => candidate));
    return [...this.remembered.results.filter(({ candidate }) => !again.has(candidate)), ...results];
  }

  /** One round, on further lines if it may `widen`. False if it could try nothing, and `ending` then says why. */
  async iterate({ widen }: { widen: boolean }): Promise<boolean> {
    const { screen, validator, remembered, run } = this;
    const threshold = run.options.confidenceThreshold ?? DEFAULTS.confidenceThreshold;
    const hasRecalled = await remembered.tryOnce();
    if (hasRecalled && isFix(remembered.solution, threshold)) return true;

    const candidates = hasRecalled ? remembered.promising : [];
    const wantsMore = (widen || screen.lanes.size === 0) && screen.wantsMore && !screen.isOutOfTime;
    if (wantsMore) for (const propose of this.proposers) candidates.push(...(await propose()));
    if (screen.isOutOfTime) this.ending = "out_of_time";
    else if (candidates.length + screen.lanes.size === 0) this.ending = "exhausted";
    if (this.ending) return hasRecalled;

    run.emit({ type: "stage", stage: "search", message: "Trying edits" });
    await screen.round(this.memory.discounted(candidates, this.findings));
    this.best = (await validator.best()) ?? this.best;
    if (this.best && isFix(this.solution, threshold)) {
      await screen.seekRivals(RIVAL_PROMISE * promiseOf(this.best.screened));
      this.best = (await validator.best()) ?? this.best;
    }
    if (this.best && this.further++ >= FURTHER_ITERATIONS) this.ending = "exhausted";
    return true;
  }

  /** The best there is, even one that mends only some tests, with the other patches that pass. */
  async finish(): Promise<{ solution: Solution | null; alternatives: Remedy[] }> {
    const { remembered, run } = this;
    const remediesOf = (rivals: Confirmed[]): Remedy[] =>
      rivals.map((rival) => ({
        ...remedyOf(rival, run.snapshot),
        pattern: patternOf(buildOf(rival.screened.candidate), this.findings.codebase, run),
      }));
    if (!this.best && remembered.solution)
      return { solution: remembered.solution, alternatives: remediesOf(await remembered.alternatives()) };

    const best = this.best ?? (await this.validator.bestPartial());
    const rivals = best?.verdict.mends === "all" ? await this.validator.alternativesTo(best) : [];
    return {
      solution: best && this.solutionOf(this.validator.rated(best)),
      alternatives: remediesOf(rivals),
    };
  }

  private solutionOf(best: Best): Solution {
    const { screened, confidence, verdict } = best;
    const { candidate } = screened;
    return {
      changes: buildOf(candidate),
      remedy: remedyOf(best, this.run.snapshot),
      confidence: this.memory.wasRejected(candidate) ? rejected(confidence) : confidence,
      isWhole: verdict.mends === "all",
      candidate,
    };
  }
}

const rejected = (confidence: Confidence): Confidence => ({
  ...confidence,
  value: Math.min(confidence.value, MOST_IF_REJECTED),
  basis: "this same patch was rejected before",
});

import type { Lesson } from "@dbg/proposal";
import type { Candidate } from "@dbg/repair";
import type { Reproduction } from "../detect.js";
import { remedyOf } from "../report/remedy.js";
import type { Findings } from "../retrieve.js";
import type { Run } from "../run.js";
import { Screen } from "../screen/screen.js";
import type { Screened } from "../screen/screened.js";
import type { Solution } from "../solution.js";
import { buildOf, Validator, type Best, type Confirmed } from "../validate.js";
import type { Memory } from "./memory.js";

const MOST_CANDIDATES = 40;

/** The remembered edits, tried by themselves before any search, and by the same checks. */
export class FirstRound {
  /** The most plausible of them with which the command passes. */
  solution: Solution | null = null;
  private readonly screen: Screen;
  private readonly validator: Validator;
  private best: Best | null = null;
  private isOver = false;

  constructor(
    private readonly memory: Memory,
    private readonly findings: Findings,
    reproduction: Reproduction,
    private readonly run: Run,
  ) {
    this.screen = new Screen(findings, reproduction, run);
    this.validator = new Validator(this.screen, findings, reproduction, run);
  }

  get results(): Screened[] {
    return this.validator.results;
  }

  /** Those that a search should go on with: the ones that helped, and the ones that this round did not get to. */
  get promising(): Candidate[] {
    const helped = this.results.filter(({ mends, headway, breaks }) => (mends > 0 || headway) && !breaks);
    return [...helped.map(({ candidate }) => candidate), ...this.screen.lanes.together, ...this.screen.lanes.alone];
  }

  /** False, having run nothing, if no lesson fits a suspect line or the round is over. */
  async tryOnce(): Promise<boolean> {
    if (this.isOver) return false;
    this.isOver = true;
    const lessons = this.memory.candidates(this.findings);
    if (lessons.size === 0 || this.screen.isOutOfTime) return false;

    this.run.emit({ type: "stage", stage: "search", message: "Trying remembered edits" });
    await this.screen.round([...lessons.keys()].slice(0, MOST_CANDIDATES));
    this.best = await this.validator.best();
    const lesson = this.best && lessons.get(this.best.screened.candidate);
    this.solution = this.best && lesson ? this.solutionOf(this.best, lesson) : null;
    return true;
  }

  async alternatives(): Promise<Confirmed[]> {
    return this.best ? this.validator.alternativesTo(this.best) : [];
  }

  private solutionOf(best: Best, { id, strategy }: Lesson): Solution {
    const { candidate } = best.screened;
    const remedy = remedyOf(best, this.run.snapshot);
    return {
      changes: buildOf(candidate),
      // A remembered edit undoes no commit here, whatever it did where it was learnt.
      remedy: { ...remedy, strategy: strategy === "rollback" || !strategy ? remedy.strategy : strategy },
      // The model of confidence was fitted to searches that had looked for rivals.
      confidence: {
        ...best.confidence,
        basis: `${best.confidence.basis}; it repeats the accepted patch ${id}`,
        calibrated: false,
      },
      isWhole: best.verdict.mends === "all",
      candidate,
    };
  }
}

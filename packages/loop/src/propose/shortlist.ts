import type { Confidence } from "@dbg/proposal";
import { patchOf, resultOf } from "@dbg/repair";
import { sortBy, uniqBy } from "es-toolkit";
import { thresholdOf } from "../options.js";
import { confidenceIn, merit, plausibility } from "../screen/confidence.js";
import { DifferentialTest } from "../screen/differential.js";
import type { Screen } from "../screen/screen.js";
import type { Screened } from "../screen/screened.js";
import type { Memory } from "./lessons/memory.js";
import { patternOf } from "./lessons/pattern.js";
import type { Attempt, Draft } from "./proposer.js";
import { remedyOfEdit } from "./remedy.js";

const MOST_OFFERED_AT_ONCE = 8;
const MOST_ALTERNATIVES = 3;

/** A patch that is not trusted is offered only with this merit and confidence, and until rejected ones have had so many runs or so long. */
const LEADS = { leastMerit: 0.1, leastConfidence: 0.15, most: 3, ms: 5000 };

/** Beside a patch that is trusted, a candidate is still tried if it promises this share as much. */
const RIVAL_PRIOR = 0.2;

/** A patch that a person has turned down is not applied unasked at the default threshold. */
const MOST_IF_REJECTED = 0.4;

/** The candidates that got through the screen. Each offer costs a run of the whole command, so they are ranked first. */
export class Shortlist {
  private differential: DifferentialTest | null = null;
  private compared = 0;

  constructor(
    readonly screen: Screen,
    readonly memory: Memory,
  ) {}

  /**
   * Offers the most plausible until one stands. With `evenLeads` also one that is not trusted, and failing that the one
   * that mends the most. Gives whether one stood.
   */
  async *offer(
    earlier: readonly Attempt[],
    evenLeads: boolean,
    adapt = (draft: Draft): Draft => draft,
  ): AsyncGenerator<Draft, boolean> {
    const { screen } = this;
    const threshold = thresholdOf(screen.job.options);
    const isTrusted = (best: Screened): boolean => this.confidenceIn(best).value >= threshold;
    for (let offered = 0; offered < MOST_OFFERED_AT_ONCE; offered++) {
      let [best] = await this.ranked();
      if (best && offered === 0 && isTrusted(best)) {
        await screen.seekRivals(RIVAL_PRIOR * plausibility(best));
        [best] = await this.ranked();
      }
      best ??= this.bestPartial();
      if (!best) break;
      const mayLead = evenLeads && offered < LEADS.most;
      if (!(best.mends === 1 && isTrusted(best)) && !(mayLead && this.isLead(best, earlier))) break;
      yield adapt(this.draftOf(best));
      const { outcome } = earlier.at(-1)?.verdict ?? {};
      // The screen may have held only some of the failing tests, and then the next may mend them all.
      if (outcome !== "failed" && !(outcome === "partial" && best.mends === 1)) {
        this.noteDecidingInput(best);
        return true;
      }
      for (const same of screen.patches.filter(({ mends }) => mends > 0))
        if (resultOf(same.candidate) === resultOf(best.candidate)) screen.dismiss(same);
    }
    return false;
  }

  private isLead(best: Screened, earlier: readonly Attempt[]): boolean {
    const rejections = earlier.filter(({ verdict }) => verdict?.broke.length).length;
    const isAffordable = rejections * this.screen.evidence.failure.baseline.durationMs < LEADS.ms;
    const isWorthALook = this.confidenceIn(best).value >= LEADS.leastConfidence * best.mends;
    return isAffordable && isWorthALook && merit(best) * Math.sqrt(best.mends) >= LEADS.leastMerit;
  }

  private async ranked(): Promise<Screened[]> {
    const { evidence, job, runMs, spareMs } = this.screen;
    const shortlist = this.standing();
    if (shortlist.length <= this.compared || spareMs <= 0) return shortlist;
    this.compared = shortlist.length;
    const until = job.budget.elapsedMs + Math.min(3 * runMs + 2000, spareMs);
    this.differential = await DifferentialTest.of(shortlist, evidence, until, job);
    for (const screened of shortlist) screened.anomaly = this.differential?.anomalyOf(screened);
    return this.standing();
  }

  /** The most plausible first. Of two with the same result, one. */
  private standing(): Screened[] {
    return uniqBy(this.screen.passing, ({ candidate }) => resultOf(candidate));
  }

  private bestPartial(): Screened | undefined {
    const partial = this.screen.patches.filter(({ mends, breaks }) => mends > 0 && !breaks);
    return partial.sort((a, b) => b.mends - a.mends || plausibility(b) - plausibility(a))[0];
  }

  /** Those that behave otherwise come first: they are worth a person's look more than other spellings are. */
  private rivalsOf(best: Screened): Screened[] {
    const others = this.standing().filter((other) => other !== best);
    return sortBy(others, [(rival) => this.differential?.agree(best, rival) ?? false]);
  }

  private confidenceIn(best: Screened): Confidence {
    const { patches, evidence } = this.screen;
    const confidence = confidenceIn(best, this.rivalsOf(best), patches.length, this.differential, evidence);
    if (!this.memory.wasRejected(best.candidate)) return confidence;
    const value = Math.min(confidence.value, MOST_IF_REJECTED);
    return { ...confidence, value, basis: "this same patch was rejected before" };
  }

  private draftOf(best: Screened): Draft {
    const { evidence, job, patches } = this.screen;
    const { candidate } = best;
    const detail = "it passes the tests that were seen to reach it; the whole command was not run with it";
    const rivals = evidence.failure.kind === "flaky" ? [] : this.rivalsOf(best).slice(0, MOST_ALTERNATIVES);
    const alternatives = rivals.map((rival) => ({
      ...remedyOfEdit(rival.candidate, job.snapshot),
      checks: [{ name: "quick_checks", passed: true, detail }],
      pattern: patternOf(patchOf(rival.candidate), evidence.codebase, job),
    }));
    const remedy = remedyOfEdit(candidate, job.snapshot);
    const confidence = this.confidenceIn(best);
    return { patch: patchOf(candidate), remedy, confidence, alternatives, candidate, tried: patches.length };
  }

  private noteDecidingInput(best: Screened): void {
    const notes = this.rivalsOf(best)
      .slice(0, MOST_ALTERNATIVES)
      .flatMap((rival) => this.differential?.decidingInput(best, rival) ?? []);
    this.screen.job.notes.push(...notes.slice(0, 1));
  }
}

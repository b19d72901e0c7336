import { priorOf, proposersFor, type Candidate } from "@dbg/repair";
import { clamp } from "es-toolkit";
import { experimentsFor } from "../screen/experiments.js";
import type { Screen } from "../screen/screen.js";
import { passes } from "../screen/screened.js";
import { synthesisedConditions } from "./conditions.js";
import { secondEdits } from "./follow-up.js";
import type { Attempt, Ending, Offer, Proposer, Turn } from "./proposer.js";
import type { Shortlist } from "./shortlist.js";

/** These always get their turn: as many of the likeliest candidates as could each have a run in this time. */
const LIKELIEST = { ms: 5000, fewest: 10, most: 300 };

/** So do those that the first round points to. Less likely ones are tried only while search has cost less than this. */
const CHEAP_MS = 7000;

/** Proposes recent changes taken back, and small edits. They share runs, so that each is weighed against the others. */
export class Search implements Proposer {
  ending: Ending | null = null;
  private readonly screen: Screen;
  private readonly wide: (() => Candidate[])[];
  private readonly learning: (() => Candidate[] | Promise<Candidate[]>)[];
  private rounds = 0;
  private hasWarnedOfFlakiness = false;

  constructor(private readonly shortlist: Shortlist) {
    const { screen } = shortlist;
    this.screen = screen;
    this.wide = proposersFor(screen.evidence);
    this.learning = [secondEdits(screen), synthesisedConditions(screen)];
  }

  async *propose(turn: Turn, earlier: readonly Attempt[]): AsyncIterable<Offer> {
    const { screen, shortlist } = this;
    const before = screen.patches.length;
    if (this.rounds === 0) {
      screen.queue.add(experimentsFor(screen.evidence));
      await this.refill({ ...turn, expansion: 1 });
    }
    if (this.ending) return;

    screen.job.emit({ type: "stage", stage: "search", message: "Trying edits" });
    await screen.round([], screen.job.options.thorough ? 2 ** this.rounds : 1);
    this.rounds++;
    if (screen.looksFlaky && !this.hasWarnedOfFlakiness) {
      this.hasWarnedOfFlakiness = true;
      yield "maybe_flaky";
      if (screen.unrepeatable)
        screen.job.notes.push({ code: "not_repeatable", reason: screen.unrepeatable.replace(/\.$/, "") });
    }
    if (this.rounds === 1 && this.isCheap && !screen.patches.some(passes)) await screen.retryLikeliest();

    let stands = yield* shortlist.offer(earlier, false);
    if (!stands) await this.refill(turn);
    if (!stands && (this.ending || turn.isLast)) stands = yield* shortlist.offer(earlier, true);
    const detail = `none of ${screen.patches.length - before} small edits gives a patch that is trusted`;
    if (stands) this.ending ??= "exhausted";
    else yield { proposer: "search", outcome: "failed", detail };
  }

  private get isCheap(): boolean {
    return this.screen.job.options.thorough === true || this.screen.spentMs < CHEAP_MS;
  }

  /** Lines up the next round, or ends the search. */
  private async refill({ expansion }: Turn): Promise<void> {
    const { screen, rounds, isCheap } = this;
    const { evidence, queue } = screen;
    const isWide = isCheap && screen.wantsMore && (expansion > 0 || queue.size === 0);
    if (!isCheap) queue.keepFrom(this.leastLikelyPrior());
    const sources = [...(isWide ? this.wide : []), ...(isCheap || rounds === 1 ? this.learning : [])];
    for (const source of screen.isOutOfTime ? [] : sources) {
      const candidates = this.shortlist.memory.discounted(await source(), evidence);
      queue.add(isCheap ? candidates : candidates.sort((a, b) => priorOf(b) - priorOf(a)).slice(0, LIKELIEST.most));
    }
    if (screen.isOutOfTime) this.ending = "out_of_time";
    else if (queue.size === 0) this.ending = "exhausted";
  }

  private leastLikelyPrior(): number {
    const { queue, results, runMs, evidence } = this.screen;
    const count = clamp((LIKELIEST.ms * evidence.failure.policy.jobs) / runMs, LIKELIEST.fewest, LIKELIEST.most);
    const priors = [...results.map(({ candidate }) => candidate), ...queue.together, ...queue.alone].map(priorOf);
    return priors.sort((a, b) => b - a)[Math.floor(count)] ?? 0;
  }
}

import { EXPERIMENT, priorOf, proposersFor, type Candidate } from "@dbg/repair";
import type { Evidence } from "../localise/localise.js";
import { inParallel, type Job } from "../session/job.js";
import { runMsOf, screenAlone } from "./alone.js";
import { screenBatch, type Limits } from "./batch.js";
import { plausibility } from "./confidence.js";
import { CandidateQueue, reachOf } from "./queue.js";
import { passes, type Screened } from "./screened.js";

/** Candidates in one build: in a round of scale 1, and at most. */
const FIRST_BATCH = 600;
const LARGEST_BATCH = 5000;

/** Of this many of the likeliest candidates, those that ran out of steps get so many times more. */
const SECOND_CHANCES = 200;
const SECOND_CHANCE_SLACK = 100;

/** Where more than this share of many candidates passes, it is likelier that the test passes by chance. */
const TOO_MANY = { share: 0.15, of: 20 };

/** The quick checks that candidates meet first. They work through what waits in rounds, the most promising first. */
export class Screen {
  readonly results: Screened[] = [];
  readonly queue: CandidateQueue;
  readonly runMs: number;
  /** Why a failing test cannot be repeated inside one run, if one cannot. */
  unrepeatable: string | undefined;
  /** The time that its runs have taken. */
  spentMs = 0;
  private readonly jobs: number;

  /** `reservedMs` of the budget is for others. */
  constructor(
    readonly evidence: Evidence,
    readonly job: Job,
    private readonly reservedMs = 0,
  ) {
    const { loaded } = evidence.failure;
    // Where only the runtimes' hooks confine, a file that no guarded process loaded may run in one that has none.
    const needsGuard = job.snapshot.confinement.name === "hooks" && loaded.length > 0 && !evidence.diagnostics;
    this.queue = new CandidateQueue(evidence, needsGuard ? new Set(loaded) : undefined);
    this.runMs = runMsOf(evidence);
    this.jobs = evidence.failure.policy.jobs;
  }

  /** One round of edits to some lines of patched code. The recent changes are not of that code, so none is taken back. */
  static async searchOnce(
    evidence: Evidence,
    suspects: Evidence["suspects"],
    job: Job,
    reservedMs = 0,
  ): Promise<Screen> {
    const screen = new Screen({ ...evidence, suspects, changes: [] }, job, reservedMs);
    await screen.round(firstCandidates(screen.evidence));
    return screen;
  }

  /** The results of candidates that are meant as patches. */
  get patches(): Screened[] {
    return this.results.filter(({ candidate }) => candidate.proposer !== EXPERIMENT);
  }

  /** The patches that pass, the most plausible first. */
  get passing(): Screened[] {
    return this.patches.filter(passes).sort((a, b) => plausibility(b) - plausibility(a));
  }

  get spareMs(): number {
    return this.job.budget.leftMs - this.reservedMs;
  }

  get isOutOfTime(): boolean {
    return this.spareMs < this.runMs;
  }

  /** Whether the next round has room for more candidates than are waiting. */
  get wantsMore(): boolean {
    return this.queue.together.length < 2 * this.jobs * LARGEST_BATCH;
  }

  get looksFlaky(): boolean {
    const { patches } = this;
    const isLoose = patches.length >= TOO_MANY.of && patches.filter(passes).length > TOO_MANY.share * patches.length;
    return isLoose || this.unrepeatable !== undefined;
  }

  /** A round has `scale` times the room and the time of the smallest. */
  async round(candidates: readonly Candidate[], scale = 1): Promise<void> {
    this.queue.add(candidates);
    const taken = this.queue.together.slice(0, this.jobs * Math.min(FIRST_BATCH * scale, LARGEST_BATCH));
    await this.shareRuns(taken, (3 * this.runMs + 2000) * scale);
    // Runs of their own are expensive. They go only to candidates that promise about as much as any that waits or passes.
    const [next] = this.queue.together;
    const [best] = this.passing;
    const bar = Math.max(best ? plausibility(best) / 2 : 0, next ? priorOf(next) : 0);
    await this.runEach(bar, best ? this.runMs : (2 * this.runMs + 1000) * scale);
  }

  /** A short round for the candidates that promise at least so much, which could rival a patch that is trusted. */
  async seekRivals(leastPrior: number): Promise<void> {
    const taken = this.queue.together.filter((candidate) => priorOf(candidate) >= leastPrior);
    await this.shareRuns(taken.slice(0, this.jobs * FIRST_BATCH), this.runMs + 1000);
    if (!this.evidence.failure.sample) await this.runEach(leastPrior, this.runMs + 1000);
  }

  /**
   * For when nothing passes. A fix gets past the assertion that failed, and may then run far longer than the bug did.
   * And with two bugs, an edit that fails its first test may be half of the fix.
   */
  async retryLikeliest(): Promise<void> {
    const likeliest = this.results.toSorted((a, b) => priorOf(b.candidate) - priorOf(a.candidate));
    const outOfSteps = likeliest.slice(0, SECOND_CHANCES).filter((one) => one.outOfSteps);
    await this.tryAgain(outOfSteps, { slack: SECOND_CHANCE_SLACK });
    const cutShort = likeliest
      .slice(0, FIRST_BATCH)
      .filter(({ candidate, mends }) => mends === 0 && reachOf(candidate, this.evidence).failing.length > 1);
    if (!this.patches.some(passes)) await this.tryAgain(cutShort, { thorough: true });
  }

  /** Takes back a pass that the user's own command denied. */
  dismiss(screened: Screened): void {
    this.results[this.results.indexOf(screened)] = { ...screened, breaks: true };
  }

  private async tryAgain(earlier: readonly Screened[], how: Pick<Limits, "slack" | "thorough">): Promise<void> {
    const { results } = this;
    const limits = { ...this.slice(2 * this.runMs + 1000), ...how };
    const shared = earlier.flatMap(({ candidate }) => (this.queue.canShare(candidate) ? candidate : []));
    await this.runTimed(batchesOf(shared, this.jobs), async (batch) => {
      const { screened } = await screenBatch(batch, this.evidence, limits, this.job);
      for (const result of screened.filter(({ mends, headway }) => mends > 0 || headway)) {
        const index = results.findIndex(({ candidate }) => candidate === result.candidate);
        if (result.mends >= (results[index]?.mends ?? 0)) results[index] = result;
      }
    });
  }

  /** So much time for starting candidates, and as much again for finishing those that mend something. */
  private slice(ms: number): Limits {
    const { elapsedMs } = this.job.budget;
    return {
      until: elapsedMs + Math.min(ms, 0.75 * this.spareMs),
      finishBy: elapsedMs + Math.min(2 * ms, this.spareMs),
    };
  }

  private async shareRuns(taken: readonly Candidate[], ms: number): Promise<void> {
    const limits = this.slice(ms);
    await this.runTimed(batchesOf(taken, this.jobs), async (batch) => {
      const { screened, alone, unrepeatable } = await screenBatch(batch, this.evidence, limits, this.job);
      const tried = screened.map(({ candidate }) => candidate);
      // A batch that got nowhere in its time would get no further in the next round.
      this.queue.remove(tried, tried.length + alone.length > 0 ? alone : batch, unrepeatable.keys());
      this.record(screened);
      this.unrepeatable ??= [...unrepeatable.values()][0];
    });
  }

  private async runEach(leastPrior: number, allowedMs: number): Promise<void> {
    const { budget } = this.job;
    const until = budget.elapsedMs + Math.min(allowedMs, this.spareMs);
    let bar = leastPrior;
    const tried: Candidate[] = [];
    await this.runTimed(this.queue.alone, async (candidate) => {
      if (budget.elapsedMs > until || priorOf(candidate) < bar) return;
      const screened = await screenAlone(candidate, this.evidence, this.job);
      if (!screened) return;
      tried.push(candidate);
      this.record([screened]);
      if (passes(screened) && candidate.proposer !== EXPERIMENT) bar = Math.max(bar, plausibility(screened) / 2);
    });
    this.queue.remove(tried);
  }

  private async runTimed<T>(items: readonly T[], run: (item: T) => Promise<void>): Promise<void> {
    const { elapsedMs } = this.job.budget;
    await inParallel(items, this.jobs, run);
    this.spentMs += this.job.budget.elapsedMs - elapsedMs;
  }

  private record(screened: readonly Screened[]): void {
    for (const result of screened) this.results.push(result);
    const { patches } = this;
    this.job.emit({ type: "tried", candidates: patches.length, passing: patches.filter(passes).length });
  }
}

export const firstCandidates = (evidence: Evidence): Candidate[] =>
  proposersFor(evidence).flatMap((propose) => propose());

/** Deals candidates out in turn, so that every batch gets some of the first. A batch is worth a start from a hundred. */
function batchesOf(candidates: readonly Candidate[], most: number): Candidate[][] {
  const batches = Math.min(most, Math.ceil(candidates.length / 100));
  return Array.from({ length: batches }, (_, batch) => candidates.filter((_one, index) => index % batches === batch));
}

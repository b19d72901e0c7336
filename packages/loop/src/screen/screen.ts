import { EXPERIMENT, priorOf, type Candidate } from "@dbg/repair";
import { promiseOf } from "../confidence.js";
import { repeat, type Reproduction } from "../detect.js";
import { sampleOf } from "../flaky/luck.js";
import type { Count } from "../flaky/statistics.js";
import type { Findings } from "../retrieve.js";
import type { Run } from "../run.js";
import { screenAlone } from "./alone.js";
import { Lanes, reachOf } from "./lanes.js";
import { dependsOnOrder } from "./order.js";
import { screenRepeatedly } from "./repeatedly.js";
import { passes, useless, type Screened } from "./screened.js";
import { screenTogether, type Limits } from "./together.js";

/** Candidates in one build: in the first round, and at most. Each round has twice the last one's room and time. */
const FIRST_BATCH = 600;
const LARGEST_BATCH = 5000;

/** Of this many of the likeliest candidates, those that ran out of steps get so many times more. */
const SECOND_CHANCES = 200;
const SECOND_CHANCE_SLACK = 100;

/** Runs of the unchanged command that tell a test with state from one that fails by chance. */
const RUNS_AGAINST_CHANCE = 8;

/** Runs of the command that are kept back to verify a patch: for a steady failure, and for one that is not. */
const RUNS_TO_VERIFY = { steady: 4, flaky: 60 };

/** The quick checks that candidates meet first. They work through what waits in rounds, the most promising first. */
export class Screen {
  readonly results: Screened[] = [];
  readonly lanes: Lanes;
  private rounds = 0;
  private doubted = false;
  /** Set once the failure is known to come only sometimes. */
  private sample: Count | undefined;

  constructor(
    private readonly findings: Findings,
    private readonly reproduction: Reproduction,
    private readonly run: Run,
  ) {
    this.lanes = new Lanes(findings);
  }

  /** The results of candidates that are meant as patches. */
  get patches(): Screened[] {
    return this.results.filter(({ candidate }) => candidate.proposer !== EXPERIMENT);
  }

  get isOutOfTime(): boolean {
    const { covered, reach } = this.findings;
    const passingMs = reach.passing.reduce((sum, { durationMs }) => sum + durationMs, 0);
    // Screening runs only the tests that it needs.
    return this.spareMs < Math.min(this.commandMs, Math.max(300, (covered?.durationMs ?? Infinity) - passingMs));
  }

  /** Whether the next round has room for more candidates than are waiting. */
  get wantsMore(): boolean {
    return this.lanes.together.length < 2 * this.run.jobs * LARGEST_BATCH;
  }

  async round(candidates: readonly Candidate[]): Promise<void> {
    const scale = 2 ** this.rounds++;
    await this.startOverIfFlaky();
    this.lanes.add(candidates);
    const taken = this.lanes.together.slice(0, this.run.jobs * Math.min(FIRST_BATCH * scale, LARGEST_BATCH));
    await this.shareRuns(taken, (3 * this.commandMs + 2000) * scale);
    await this.startOverIfFlaky();
    const isAtALoss = (): boolean => scale === 1 && !this.sample && !this.patches.some(passes);
    if (isAtALoss()) await this.doubtTheStepLimit();
    if (isAtALoss()) await this.doubtTheOrder();
    if (isAtALoss()) await this.tryOtherTests();
    if (this.sample?.failures !== 0) await this.runPromising(scale);
  }

  /**
   * What single runs said is void once the failure turns out to be flaky. Each candidate then gets whole runs, since
   * the failure may need the other tests. True the one time that this happens.
   */
  async startOverIfFlaky(): Promise<boolean> {
    const { reproduction, run } = this;
    if (this.sample || reproduction.kind !== "flaky") return false;
    this.sample = await sampleOf(reproduction, run);
    run.notes.add("The command is flaky, so each candidate needed many runs. To find out why it is: `dbg flaky`.");
    run.needsWholeRuns = true;
    this.lanes.stopSharing(this.results.splice(0).map(({ candidate }) => candidate));
    return true;
  }

  /** Takes back a pass that was luck, so that it holds no other candidate back. */
  dismiss(screened: Screened): void {
    const index = this.results.indexOf(screened);
    if (index >= 0) this.results[index] = useless(screened.candidate);
  }

  /** A short round for the candidates that promise at least so much, which could rival a patch that is trusted. */
  async seekRivals(leastPromise: number): Promise<void> {
    const { lanes, run } = this;
    const taken = lanes.together
      .filter((candidate) => priorOf(candidate) >= leastPromise)
      .slice(0, run.jobs * FIRST_BATCH);
    await this.shareRuns(taken, this.commandMs + 1000);
    if (!this.sample) await this.runEach(leastPromise, this.commandMs + 1000);
  }

  /** A fix gets past the assertion that failed, and may then run far longer than the bug did. */
  private doubtTheStepLimit(): Promise<void> {
    const cutShort = this.likeliest(SECOND_CHANCES).filter(({ outOfSteps }) => outOfSteps);
    return this.tryAgain(cutShort, { slack: SECOND_CHANCE_SLACK });
  }

  /** With two bugs, an edit that fails its first test may be half of the fix. */
  private tryOtherTests(): Promise<void> {
    const cutShort = this.likeliest(FIRST_BATCH).filter(
      ({ candidate, mends }) => mends === 0 && reachOf(candidate, this.findings).failing.length > 1,
    );
    return this.tryAgain(cutShort, { thorough: true });
  }

  private likeliest(count: number): Screened[] {
    return this.results.toSorted((a, b) => priorOf(b.candidate) - priorOf(a.candidate)).slice(0, count);
  }

  private async tryAgain(earlier: readonly Screened[], how: Pick<Limits, "slack" | "thorough">): Promise<void> {
    const { run, results } = this;
    const limits = { ...this.slice(2 * this.commandMs + 2000), ...how };
    await run.inParallel(dealt(earlier, run.jobs), async (batch) => {
      const candidates = batch.map(({ candidate }) => candidate);
      const { screened } = await screenTogether(candidates, this.findings, limits, run);
      for (const result of screened.filter(({ mends, headway }) => mends > 0 || headway)) {
        const index = results.findIndex(({ candidate }) => candidate === result.candidate);
        if (result.mends >= (results[index]?.mends ?? 0)) results[index] = result;
      }
    });
  }

  /** So much time for starting candidates, and as much again for finishing those that mend something. */
  private slice(ms: number): Limits {
    const { run, spareMs } = this;
    return { until: run.elapsedMs + Math.min(ms, 0.75 * spareMs), finishBy: run.elapsedMs + Math.min(2 * ms, spareMs) };
  }

  /** What was learnt by running tests apart is void if they depend on each other. */
  private async doubtTheOrder(): Promise<void> {
    if (this.isOutOfTime || !(await dependsOnOrder(this.findings, this.reproduction, this.run))) return;
    this.run.notes.add(
      "A failing test depends on the tests before it, so each candidate got a whole run, which is slower.",
    );
    this.run.needsWholeRuns = true;
    this.lanes.stopSharing(this.results.splice(0).map(({ candidate }) => candidate));
  }

  /** The time that is left for screening, when enough is kept back to verify and explain what it finds. */
  get spareMs(): number {
    const runs = RUNS_TO_VERIFY[this.sample ? "flaky" : "steady"];
    return (
      this.run.leftMs -
      this.run.reservedMs -
      Math.min(runs * this.commandMs + 500, 0.4 * (this.run.budgetMs - this.run.reservedMs))
    );
  }

  get commandMs(): number {
    const { first } = this.reproduction;
    return first.limit === null ? first.durationMs : (this.findings.covered ?? first).durationMs;
  }

  private async shareRuns(taken: readonly Candidate[], ms: number): Promise<void> {
    const { lanes, run } = this;
    const batches = dealt(taken, Math.min(run.jobs, Math.ceil(taken.length / 100)));
    const limits = this.slice(ms);

    const reasons = await run.inParallel(batches, async (batch) => {
      const { screened, alone, unrepeatable } = await screenTogether(batch, this.findings, limits, run);
      lanes.settle(
        screened.map(({ candidate }) => candidate),
        alone,
        unrepeatable.keys(),
      );
      this.record(screened);
      return [...unrepeatable.values()];
    });
    const [reason] = reasons.flat();
    if (reason === undefined || this.doubted) return;
    this.doubted = true;
    await repeat(this.reproduction, RUNS_AGAINST_CHANCE, run);
    if (this.reproduction.kind === "flaky") return;
    this.reproduction.isDoubted = true;
    run.notes.add(
      `A failing test cannot be repeated inside one run (${reason.replace(/\.$/, "")}), so candidates got a run each, which is slower.`,
    );
  }

  /** Runs of their own are dear. They go only to candidates that promise about as much as any that waits or passes. */
  private runPromising(scale: number): Promise<void> {
    const [next] = this.lanes.together;
    const passing = this.patches.filter(passes);
    const bar = passing.reduce((most, passed) => Math.max(most, promiseOf(passed) / 2), next ? priorOf(next) : 0);
    return this.runEach(bar, passing.length > 0 ? this.commandMs : (2 * this.commandMs + 1000) * scale);
  }

  private async runEach(leastPromise: number, allowedMs: number): Promise<void> {
    const { lanes, run } = this;
    const until = run.elapsedMs + Math.min(allowedMs, this.spareMs);
    let bar = leastPromise;
    const tried: Candidate[] = [];
    await run.inParallel(lanes.alone, async (candidate) => {
      if (run.elapsedMs > until || priorOf(candidate) < bar) return;
      const deadline = run.elapsedMs + this.spareMs;
      const once = (): Promise<Screened | null> =>
        screenAlone(candidate, this.findings, this.reproduction, deadline, run);
      const screened = await (this.sample ? screenRepeatedly(once, this.sample) : once());
      if (!screened) return;
      tried.push(candidate);
      this.record([screened]);
      if (passes(screened) && candidate.proposer !== EXPERIMENT) bar = Math.max(bar, promiseOf(screened) / 2);
    });
    lanes.settle(tried);
  }

  private record(screened: readonly Screened[]): void {
    for (const result of screened) this.results.push(result);
    this.reproduction.patchesTried += screened.filter(({ candidate }) => candidate.proposer !== EXPERIMENT).length;
    const { patches } = this;
    this.run.emit({ type: "tried", candidates: patches.length, passing: patches.filter(passes).length });
  }
}

/** Deals items out in turn, so that every hand gets some of the first. */
const dealt = <T>(items: readonly T[], hands: number): T[][] =>
  Array.from({ length: Math.min(hands, items.length) }, (_, hand) =>
    items.filter((_item, index) => index % hands === hand),
  );

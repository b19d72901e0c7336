import { STEP_LIMIT, TIMEOUT, type LoopEvent, type LoopPlan, type TrialPlan } from "./protocol.js";
import type { TestResult, Trial, TrialOptions, TrialOutcome, TrialRun } from "./types.js";

const STEP_FACTOR = 50;
/** Also the limit of a test that never ended, and so gives no measure. */
const STEP_FLOOR = 20_000;
const DEPTH_FACTOR = 2;
const DEPTH_FLOOR = 200;
const TIME_FACTOR = 10;
const PASSING_TIME_FLOOR_MS = 250;
/** A failing test may have stopped well before its slow part. */
const FAILING_TIME_FLOOR_MS = 1000;
/** A verdict counts only once a control has followed it, so a slow test must not go long without one. */
const CONTROL_EVERY = { trials: 16, ms: 1000 };

export type Verdict = Omit<Extract<LoopEvent, { event: "verdict" }>, "event">;

interface TestState {
  baseline: TestResult;
  /** The trials with no verdict yet. */
  open: Set<number>;
  verdicts: Map<number, Verdict>;
  /** State has leaked in it, so a control follows each trial to find the culprits. */
  leaks: boolean;
}

/** Which trials have met which tests, over all the runs that it takes. */
export class TrialLedger {
  /** Grows with everything learnt. A run that leaves it as it was is not worth repeating. */
  changes = 0;
  readonly #tests = new Map<string, TestState>();
  readonly #unrepeatable = new Map<string, string>();
  /** Under `bail`, the trials that have failed a test. */
  #rejected = new Set<number>();
  #reported = 0;

  constructor(
    private readonly trials: readonly Trial[],
    private readonly options: TrialOptions,
  ) {
    const baselines = new Map(options.baseline.map((test) => [test.id, test]));
    trials.forEach(({ tests }, trial) => {
      for (const id of tests) {
        const baseline = baselines.get(id);
        if (!baseline || baseline.status === "skipped") this.#unrepeatable.set(id, "It did not run in the baseline.");
        else this.#stateOf(baseline).open.add(trial);
      }
    });
  }

  pendingTests(): string[] {
    return [...this.#tests.keys()].filter((id) => this.isPending(id));
  }

  isPending(id: string): boolean {
    for (const trial of this.#tests.get(id)?.open ?? []) if (!this.#rejected.has(trial)) return true;
    return false;
  }

  /** What is left to do, for the tests in `among` or for all. */
  plan(among?: readonly string[]): TrialPlan {
    const held = among && new Set(among);
    const tests: Record<string, LoopPlan> = {};
    for (const [id, { baseline, open, leaks }] of this.#tests) {
      const trials = [...open].filter((trial) => !this.#rejected.has(trial));
      if (trials.length === 0 || held?.has(id) === false) continue;
      tests[id] = {
        trials,
        controlEvery: leaks
          ? 1
          : Math.min(CONTROL_EVERY.trials, Math.ceil(CONTROL_EVERY.ms / (baseline.durationMs + 1)) + 1),
        ...expectations(baseline, this.options.slack ?? 1),
      };
    }
    return { picks: this.trials.map(({ picks }) => picks), tests };
  }

  record(id: string, verdicts: readonly Verdict[]): void {
    const state = this.#tests.get(id);
    if (!state) return;
    for (const verdict of verdicts) {
      const { trial, passed } = verdict;
      if (state.open.delete(trial)) this.changes++;
      if (state.verdicts.get(trial)?.passed === false) this.#rejected.delete(trial);
      if (passed === false && this.options.bail) this.#rejected.add(trial);
      state.verdicts.set(trial, verdict);
    }
  }

  markLeaking(id: string): void {
    const state = this.#tests.get(id);
    if (!state || state.leaks) return;
    state.leaks = true;
    this.changes++;
  }

  /** Declares tests unrepeatable, and forgets what they said. */
  giveUp(ids: readonly string[], reason: string): void {
    for (const id of ids) {
      if (!this.#tests.delete(id)) continue;
      this.#unrepeatable.set(id, reason);
      this.changes++;
    }
    const standing = [...this.#tests.values()];
    const stillFails = (trial: number): boolean =>
      standing.some(({ verdicts }) => verdicts.get(trial)?.passed === false);
    this.#rejected = new Set([...this.#rejected].filter(stillFails));
  }

  reportProgress(): void {
    if (!this.options.onProgress) return;
    const isDone = ({ tests }: Trial, trial: number): boolean =>
      this.#rejected.has(trial) || !tests.some((id) => this.#tests.get(id)?.open.has(trial));
    const done = this.trials.filter(isDone).length;
    if (done <= this.#reported) return;
    this.#reported = done;
    this.options.onProgress(done);
  }

  results(): Omit<TrialRun, "brokenBuild"> {
    this.reportProgress();
    const outcomes = this.trials.map(({ tests }, trial) => {
      const outcome: TrialOutcome = { passed: [], failed: [], hits: new Map() };
      for (const id of new Set(tests)) {
        const verdict = this.#tests.get(id)?.verdicts.get(trial);
        if (!verdict) continue;
        if (verdict.passed === null) (outcome.unseen ??= []).push(id);
        else (verdict.passed ? outcome.passed : outcome.failed).push(id);
        const [callsBefore = Infinity] = this.#tests.get(id)?.baseline.hits.values() ?? [];
        if ((verdict.calls ?? 0) > callsBefore)
          outcome.headway = (outcome.headway ?? 0) + (verdict.calls ?? 0) - callsBefore;
        if (verdict.fails) outcome.fails ??= verdict.fails;
        if (verdict.outOfSteps) outcome.outOfSteps = true;
        if (verdict.values?.length) outcome.values = new Map(verdict.values);
        if (verdict.hits) outcome.hits.set(id, new Map(verdict.hits));
      }
      return outcome;
    });
    return { outcomes, unrepeatable: this.#unrepeatable };
  }

  #stateOf(baseline: TestResult): TestState {
    const state = this.#tests.get(baseline.id) ?? { baseline, open: new Set(), verdicts: new Map(), leaks: false };
    this.#tests.set(baseline.id, state);
    return state;
  }
}

function expectations(
  { status, error, steps, durationMs }: TestResult,
  slack: number,
): Omit<LoopPlan, "trials" | "controlEvery"> {
  const endless =
    error?.type === STEP_LIMIT || error?.type === TIMEOUT || error?.message === "Maximum call stack size exceeded";
  // The duration of a test that its runner timed out is the runner's limit, not the test's need.
  const timedOut = endless || /\btime(d )?out\b/i.test(error?.message ?? "");
  const failed = status === "failed";
  return {
    failure: failed ? { type: error?.type ?? "Error", message: error?.message ?? "" } : null,
    maxSteps: Math.max(slack * STEP_FLOOR, endless ? 0 : steps * STEP_FACTOR),
    maxDepth: Math.max(slack * DEPTH_FLOOR, endless ? 0 : steps * DEPTH_FACTOR),
    timeoutMs: (failed ? FAILING_TIME_FLOOR_MS : PASSING_TIME_FLOOR_MS) + (timedOut ? 0 : durationMs * TIME_FACTOR),
  };
}

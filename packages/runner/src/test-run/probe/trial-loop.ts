import { join } from "node:path";
import { PROCESS_EXIT, REJECTED_FILE, STEP_LIMIT, TIMEOUT, type LoopPlan } from "../protocol.js";
import { now } from "./clock.js";
import { summariseError } from "./describe-error.js";
import { appendText, readText } from "./files.js";
import { queue, write } from "./journal.js";
import { plan, runFolder, stopHere } from "./plan.js";
import type { Repeatable } from "./repeat.js";
import { Repeater, type Outcome } from "./repeater.js";
import { reserveSites, setVariant, wasAsked } from "./runtime.js";

/** Stack traces are worth switching off only in a test that is this quick and has this many trials. */
const QUICK_MS = 20;
const MANY_TRIALS = 10;
/** The time to wait at the end of a loop for a test that looked idle to turn out not to be. */
const IDLE_RECHECK_MS = 100;
const FIRST_RUN_SLACK = 10;

type Failure = LoopPlan["failure"];

const picks = plan?.trials?.picks ?? [];
const rejectedFile = join(runFolder, REJECTED_FILE);
let fresh = true;

/** Whether this run loops over trials, in place of running each test once. */
export const inTrials: boolean = Boolean(plan?.trials);

/** Runs a test once for each of its trials, with controls between, and writes the verdicts. Never rejects. */
export async function loopOverTrials(test: Repeatable): Promise<void> {
  const loop = plan?.trials?.tests[test.id];
  if (!loop) return;
  const rejected = readRejected();
  const trials = loop.trials.filter((trial) => !rejected.has(trial));
  if (trials.length === 0) return;

  if (fresh) reserveSites(picks.flat().reduce((count, [site]) => Math.max(count, site + 1), 0));
  const wasFresh = fresh;
  fresh = false;
  write({ event: "loop", id: test.id, fresh: wasFresh });

  const repeater = new Repeater(test, loop);
  try {
    const result = await new TrialLoop(repeater, loop, test, wasFresh).run(trials);
    if (result === true) return write({ event: "done" });
    write(result === false || !wasFresh ? { event: "leaked" } : { event: "unrepeatable", reason: result });
  } catch (error) {
    write({ event: "unrepeatable", reason: `Its runner cannot repeat it: ${summariseError(error).message}` });
  } finally {
    repeater.close();
  }
  stopHere();
}

class TrialLoop {
  /** How every control must end. */
  #expected: (outcome: Outcome) => boolean = () => false;
  /** Whether the unchanged code is itself cut off, which makes a control slow. */
  #controlIsCutOff = false;
  /** The sites that the first run in this process came to. */
  #reachable = new Set<number>();
  /** Trials that failed since the last control. */
  #failed: number[] = [];
  /** Trials that were failed for having nothing left to wait for. */
  #idle = new Map<number, Outcome>();

  constructor(
    private readonly repeater: Repeater,
    private readonly loop: LoopPlan,
    private readonly test: Repeatable,
    private readonly fresh: boolean,
  ) {}

  /** True when done, false if state leaked, or the reason why the test cannot be repeated. */
  async run(trials: readonly number[]): Promise<boolean | string> {
    const problem = await this.#calibrate(trials);
    if (problem) return problem;
    if (!(await this.#tryAll(trials))) return false;
    if (this.#idle.size === 0) return true;

    // A test that looked idle and then ended after all was waiting for something out of sight.
    await this.repeater.pause(IDLE_RECHECK_MS);
    const misjudged = [...this.#idle].filter(([, outcome]) => outcome.endedLate).map(([trial]) => trial);
    this.#failed = [...this.#idle.keys()].filter((trial) => !misjudged.includes(trial));
    this.#shareFailures();
    this.repeater.waitsWhenIdle = true;
    return this.#tryAll(misjudged);
  }

  /** Learns how the unchanged code ends, and which shortcuts leave that as it is. */
  async #calibrate(trials: readonly number[]): Promise<string | null> {
    const { repeater, loop } = this;
    const sites = trials.flatMap((trial) => (picks[trial] ?? []).map(([site]) => site));
    for (const site of sites) setVariant(site, 0);
    repeater.waitsWhenIdle = !isCutOff(loop.failure);

    // On its own, a test may pay for set-up that an earlier one paid for in the baseline. One that fails may hang.
    const first = await this.#control(loop.failure ? 1 : FIRST_RUN_SLACK);
    this.#reachable = new Set(sites.filter(wasAsked));
    const asBaseline = sameFailure(first.failure, loop.failure);
    // A message may hold a time or a path. After other tests' trials, though, any difference is suspect.
    if (!sameKind(first.failure, loop.failure) || (!asBaseline && !this.fresh && !isCutOff(first.failure))) {
      return `Run on its own, it ${describe(first.failure)}; in the baseline it ${describe(loop.failure)}.`;
    }

    const startedAt = now();
    const second = await this.#control();
    const quick = now() - startedAt < QUICK_MS;
    const steady = sameFailure(first.failure, second.failure);
    if (!steady && (asBaseline || !sameKind(first.failure, second.failure))) {
      return `Run twice unchanged, it first ${describe(first.failure)}, then ${describe(second.failure)}.`;
    }
    this.#expected = ({ failure }) => (steady ? sameFailure : sameKind)(failure, first.failure);
    this.#controlIsCutOff = isCutOff(first.failure);
    repeater.waitsWhenIdle = (first.lookedIdle || second.lookedIdle) && !this.#controlIsCutOff;

    // Inline snapshots find their place through the stack.
    if (quick && trials.length >= MANY_TRIALS && !/\.stack|StackTrace|InlineSnapshot/.test(this.test.source)) {
      repeater.stackless = true;
      repeater.stackless = this.#expected(await this.#control());
    }
    return null;
  }

  async #tryAll(trials: readonly number[]): Promise<boolean> {
    let sinceControl = 0;
    for (const [index, trial] of trials.entries()) {
      const { failure } = await this.#try(trial);
      // Code that was cut off halfway is the likeliest to have left something behind.
      const suspect = isCutOff(failure) && !this.#controlIsCutOff;
      if (++sinceControl < this.loop.controlEvery && !suspect && index < trials.length - 1) continue;
      if (!this.#expected(await this.#control())) return false;
      queue({ event: "held" });
      this.#shareFailures();
      sinceControl = 0;
    }
    return true;
  }

  async #try(trial: number): Promise<Outcome> {
    const chosen = picks[trial] ?? [];
    write({ event: "try", trial });
    for (const [site, variant] of chosen) setVariant(site, variant);
    const outcome = await this.repeater.runOnce();
    // Code that ran only the first time, as behind a cache, never saw the variant. Its failure is not the trial's.
    const unseen = !chosen.some(([site]) => wasAsked(site)) && chosen.some(([site]) => this.#reachable.has(site));
    for (const [site] of chosen) setVariant(site, 0);

    const passed = unseen ? null : outcome.failure === null;
    const [calls] = isCutOff(outcome.failure) ? [] : outcome.hits.values();
    queue({
      event: "verdict",
      trial,
      passed,
      ...(passed
        ? { hits: [...outcome.hits] }
        : { calls, outOfSteps: outcome.failure?.type === STEP_LIMIT || undefined, fails: this.#compare(outcome) }),
      ...(outcome.values.size > 0 && { values: [...outcome.values] }),
    });
    if (passed === false && outcome.lookedIdle && !this.repeater.waitsWhenIdle) this.#idle.set(trial, outcome);
    else if (passed === false) this.#failed.push(trial);
    return outcome;
  }

  #compare(outcome: Outcome): "alike" | "otherwise" | "elsewhere" | undefined {
    if (!this.loop.failure) return undefined;
    if (this.#expected(outcome)) return "alike";
    return outcome.failure?.type === this.loop.failure.type ? "otherwise" : "elsewhere";
  }

  #control(slack: number = 1): Promise<Outcome> {
    write({ event: "try", trial: null });
    return this.repeater.runOnce(slack);
  }

  #shareFailures(): void {
    if (plan?.bail && this.#failed.length > 0) appendText(rejectedFile, `${this.#failed.join("\n")}\n`);
    this.#failed = [];
  }
}

function readRejected(): Set<number> {
  return new Set(readText(rejectedFile)?.split("\n").slice(0, -1).map(Number));
}

function isCutOff(failure: Failure): boolean {
  return failure !== null && [STEP_LIMIT, TIMEOUT, PROCESS_EXIT].includes(failure.type);
}

function sameFailure(a: Failure, b: Failure): boolean {
  return a?.type === b?.type && a?.message === b?.message;
}

/** Each runner has its own words for a test that does not end, so being cut off is like any failure. */
function sameKind(a: Failure, b: Failure): boolean {
  if (a === null || b === null) return a === b;
  return a.type === b.type || isCutOff(a) || isCutOff(b);
}

function describe(failure: Failure): string {
  return failure
    ? `failed with ${failure.type}: ${failure.message.replace(/\s+/g, " ").trim().slice(0, 120)}`
    : "passed";
}

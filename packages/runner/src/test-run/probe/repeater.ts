import { onProcessEvent } from "../../hooks/intercept.js";
import { orElse } from "../../or-else.js";
import { PROCESS_EXIT, STEP_LIMIT, TIMEOUT, type LoopPlan } from "../protocol.js";
import { Activity } from "./activity.js";
import { clearImmediate, clearTimeout, now, setImmediate, setTimeout } from "./clock.js";
import { summariseError } from "./describe-error.js";
import { write } from "./journal.js";
import type { Repeatable } from "./repeat.js";
import { allowSteps, drain, listen } from "./runtime.js";
import { drainValues } from "./values.js";

const POLL_MS = 2;
/** A longer gap between polls was spent computing, or waiting for a busy machine. It does not count as waiting. */
const LONGEST_GAP_MS = 10;
const HEARTBEAT_MS = 250;

/** How one repetition of a test ended. */
export interface Outcome {
  failure: LoopPlan["failure"];
  hits: Map<number, number>;
  values: Map<number, string>;
  /** At some point it had not ended, and yet had nothing to wait for that could be seen. */
  lookedIdle: boolean;
  /** Set if it ends after it was given up. */
  endedLate: boolean;
}

/** The repeater whose test is now running. */
let active: Repeater | null = null;
let installed = false;

/** Runs a test again and again, and keeps whatever a run does from the process, its runner and the next run. */
export class Repeater {
  /** Wait out the whole time limit for a test that looks idle. */
  waitsWhenIdle = true;
  /** Capture no stack traces, which are most of the cost of a failure. */
  stackless = false;

  readonly #activity = new Activity();
  readonly #undo: (() => void)[] = [];
  #outcome = newOutcome();
  /** Stops waiting for the part of the test that is running. */
  #release: () => void = () => {};
  #poll: NodeJS.Timeout | undefined;

  constructor(
    private readonly test: Repeatable,
    private readonly limits: LoopPlan,
  ) {
    Repeater.#activate(this);

    const { realm } = test;
    const { _stdout, _stderr } = realm.console as { _stdout?: object; _stderr?: object };
    for (const stream of new Set([process.stdout, process.stderr, _stdout, _stderr])) {
      if (stream) this.#replace(stream, "write", discard);
    }
    for (const each of new Set([process, realm.process])) {
      this.#replace(each, "exit", (): never => {
        this.#interrupt({ type: PROCESS_EXIT, message: "The test called process.exit()." });
        throw new Error("process.exit() was called in a trial.");
      });
    }
  }

  /** `slack` multiplies the limits. */
  async runOnce(slack: number = 1): Promise<Outcome> {
    const maxSteps = this.limits.maxSteps * slack;
    const timeoutMs = this.limits.timeoutMs * slack;
    const outcome = (this.#outcome = newOutcome());
    const { Error: RealmError } = this.test.realm;
    const depths = [Error.stackTraceLimit, RealmError.stackTraceLimit] as const;
    if (this.stackless) Error.stackTraceLimit = RealmError.stackTraceLimit = 0;

    const repetition = this.test.repeat();
    this.#activity.begin();
    drain(new Map());
    drainValues(new Map());
    allowSteps(maxSteps, this.limits.maxDepth * slack);
    await this.#settle(repetition.run, timeoutMs);
    allowSteps(maxSteps);
    await this.#settle(repetition.cleanUp, timeoutMs);

    // Node reports unhandled rejections when the turn ends. Work that was put off to "soon" gets its turn too.
    await new Promise((resolve) => setImmediate(resolve));
    if (this.#activity.hasImminentTimer()) await this.pause(1);
    this.#activity.end();

    drain(outcome.hits);
    drainValues(outcome.values);
    allowSteps(maxSteps);
    [Error.stackTraceLimit, RealmError.stackTraceLimit] = depths;
    this.#outcome = newOutcome();
    return outcome;
  }

  pause(ms: number): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, ms));
  }

  close(): void {
    active = null;
    allowSteps(Infinity);
    this.#activity.close();
    for (const undo of this.#undo) undo();
  }

  /** Waits until `part` ends, is interrupted, has nothing left to wait for, or is out of time. */
  #settle(part: () => unknown, timeoutMs: number): Promise<void> {
    const outcome = this.#outcome;
    return new Promise((resolve) => {
      let polledAt = now();
      let beatAt = now();
      let waitedMs = 0;
      let waiting = true;
      const release = (this.#release = (): void => {
        waiting = false;
        clearImmediate(firstCheck);
        clearTimeout(this.#poll);
        resolve();
      });
      const check = (): void => {
        waitedMs += Math.min(LONGEST_GAP_MS, now() - polledAt);
        polledAt = now();
        if (polledAt - beatAt > HEARTBEAT_MS) {
          beatAt = polledAt;
          write({ event: "alive" });
        }
        const idle = this.#activity.isIdle();
        outcome.lookedIdle ||= idle;
        if ((idle && !this.waitsWhenIdle) || waitedMs > timeoutMs) return this.#giveUp();
        // Unreferenced, so that Node says `beforeExit` if nothing else is left.
        this.#poll = setTimeout(check, POLL_MS).unref();
      };
      const firstCheck = setImmediate(check);
      const ended = (failure: Outcome["failure"]): void => {
        if (!waiting) return void (outcome.endedLate = true);
        outcome.failure ??= failure;
        release();
      };
      this.#activity.run(part).then(
        () => ended(null),
        (error: unknown) => ended(summarise(error)),
      );
    });
  }

  #interrupt(failure: Outcome["failure"]): void {
    this.#outcome.failure ??= failure;
    // Called from within the test's own code, which must unwind before the next part starts.
    this.#release();
  }

  #giveUp(): void {
    this.#interrupt({ type: TIMEOUT, message: "The test did not end." });
  }

  #replace(target: object, key: string, value: unknown): void {
    const own = Object.getOwnPropertyDescriptor(target, key);
    // A spy that a suite-wide hook has put there is what the test asserts on.
    if (isSpy(own?.value) || !Reflect.set(target, key, value)) return;
    this.#undo.push(() => (own ? Reflect.defineProperty(target, key, own) : Reflect.deleteProperty(target, key)));
  }

  /** The listeners stay for good, because what a trial leaves behind may throw after its loop has ended. */
  static #activate(repeater: Repeater): void {
    active = repeater;
    if (installed) return;
    installed = true;
    listen({
      onFirstCount: () => {},
      onLimit: ({ message }) => {
        if (active) active.#interrupt({ type: STEP_LIMIT, message });
      },
    });
    onProcessEvent((name, error) => {
      if (name === "uncaughtException" || name === "unhandledRejection") {
        if (Activity.isLeftOver()) return true;
        if (active) active.#interrupt(summarise(error));
        return active !== null;
      }
      if (name !== "beforeExit" || !active) return false;
      if (active.#activity.hasTimer()) active.#poll?.ref();
      else active.#giveUp();
      return true;
    });
  }
}

function newOutcome(): Outcome {
  return { failure: null, hits: new Map(), values: new Map(), lookedIdle: false, endedLate: false };
}

function summarise(error: unknown): Outcome["failure"] {
  return orElse(() => summariseError(error), { type: "Error", message: "" });
}

function isSpy(value: unknown): boolean {
  return typeof value === "function" && ("mock" in value || "isSinonProxy" in value);
}

function discard(...args: unknown[]): boolean {
  const callback = args.at(-1);
  if (typeof callback === "function") void Promise.resolve().then(() => void callback());
  return true;
}

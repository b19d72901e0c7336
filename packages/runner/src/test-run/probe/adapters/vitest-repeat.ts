/**
 * vitest keeps fixtures and their clean-up to itself, so a test cannot be repeated faithfully from outside. Instead
 * its own `repeats` loop is set to go on for ever, and held at a gate after each iteration until the next is asked for.
 */
import { Activity } from "../activity.js";
import { setImmediate } from "../clock.js";
import { readText } from "../files.js";
import type { Repeatable, Repetition } from "../repeat.js";
import { loopOverTrials } from "../trial-loop.js";
import { asThrown, before, type Realm, type Runner, type Task } from "./vitest-runner.js";

interface Latch {
  isOpen: boolean;
  opened: Promise<void>;
  open(): void;
}

/** One iteration of vitest's loop. */
interface Iteration {
  bodyEnded: Latch;
  hooksEnded: Latch;
  /** Lets vitest go on to the next iteration, or leave the test. */
  gate: Latch;
}

/** What vitest's time limits would do if they ran out, for the bodies and hooks that are running. */
const timeouts = new Set<() => void>();
let lastTurn: Promise<void> = Promise.resolve();

export function loopInPlaceOfRunning(runner: Runner, realm: Realm, wantedId: (test: Task) => string | undefined): void {
  takeOverTimeouts(realm);
  const drivers = new Map<Task, Driver>();

  const own = runner.onBeforeRunTask;
  runner.onBeforeRunTask = async (test, ...rest) => {
    const previous = lastTurn;
    const done = newLatch();
    lastTurn = done.opened;
    // Concurrent tests must loop one after another, as all of them share the switches.
    await previous;
    const id = wantedId(test);
    if (!id || test.mode === "skip") test.mode = "skip";
    await own?.call(runner, test, ...rest);
    if (!id || test.mode === "skip") return done.open();

    // Nobody reads the results, and sending and printing them is slow.
    runner.onTaskUpdate = () => Promise.resolve();
    if (realm.__vitest_index__) realm.__vitest_index__.chai.config.showDiff = false;
    const driver = new Driver(test, id, realm);
    drivers.set(test, driver);
    void loopOverTrials(driver).then(() => {
      driver.finish();
      done.open();
    });
    await driver.started;
  };
  before(runner, "onBeforeTryTask", (test) => drivers.get(test)?.onStart());
  before(runner, "onTaskFinished", (test) => drivers.get(test)?.onBodyEnded());
  // This is where snapshots are written.
  runner.onAfterRunSuite = undefined;
}

class Driver implements Repeatable {
  readonly source: string;
  readonly started: Promise<void>;
  readonly #test: Task;
  /** The iteration that vitest is in. It begins as one that has ended, with vitest at its gate. */
  #iteration: Iteration = newIteration();

  constructor(
    test: Task,
    readonly id: string,
    readonly realm: Realm,
  ) {
    this.#test = test;
    // vitest hides the body.
    this.source = readText(test.file.filepath) ?? "";
    test.retry = 0;
    test.repeats = Number.MAX_SAFE_INTEGER;
    this.#iteration.hooksEnded.open();
    this.started = this.#iteration.gate.opened;
  }

  repeat(): Repetition {
    const iteration = newIteration();
    let abandoned = false;
    return {
      run: async (): Promise<void> => {
        const last = this.#iteration;
        await this.#force(last.hooksEnded);
        this.#iteration = iteration;
        last.gate.open();
        await iteration.bodyEnded.opened;
        // Ending now would read as having ended by itself, late.
        if (abandoned) return new Promise(() => {});
        if (!this.#test.fails) this.#throwFailure();
      },
      cleanUp: async (): Promise<void> => {
        abandoned = true;
        await this.#force(iteration.bodyEnded);
        await iteration.hooksEnded.opened;
        // A mock that lives longer than the test would add up the calls of all its iterations.
        this.realm.__vitest_index__?.vi.clearAllMocks();
        if (!this.#test.fails) this.#throwFailure();
        else if (this.#test.result?.state !== "fail") throw new Error("Expect test to fail");
      },
    };
  }

  onStart(): void {
    const test = this.#test;
    Activity.join();
    Object.assign(test.result ?? {}, { state: "run", errors: undefined });
    test.promises = undefined;
    // vitest resets the count of assertions only for the global `expect`.
    if (test.context._local) test.context.expect.setState({ assertionCalls: 0 });
  }

  onBodyEnded(): void {
    const iteration = this.#iteration;
    iteration.bodyEnded.open();
    // These run last to first, after all hooks.
    (this.#test.onFinished ??= []).unshift(() => {
      iteration.hooksEnded.open();
      return iteration.gate.opened;
    });
  }

  finish(): void {
    const test = this.#test;
    // The first keeps vitest from starting the test; the second makes it leave the loop.
    test.mode = "skip";
    if (test.result) test.result.pending = true;
    this.#iteration.gate.open();
  }

  #throwFailure(): void {
    const { result } = this.#test;
    // An iteration that skips itself must not end vitest's loop.
    if (result?.pending) Object.assign(result, { pending: false, state: "pass", errors: undefined });
    if (result?.state === "fail") throw asThrown(result.errors?.[0]);
  }

  /** Gets vitest past a body or hook that has been given up, by letting its time limit run out. */
  async #force(latch: Latch): Promise<void> {
    if (!latch.isOpen) await new Promise((resolve) => setImmediate(resolve));
    if (!latch.isOpen) for (const expire of [...timeouts]) expire();
    await latch.opened;
  }
}

/** vitest arms its time limits with timers that it keeps under a symbol, and takes them as each test is declared. */
function takeOverTimeouts(realm: Realm): void {
  const key = Object.getOwnPropertySymbols(realm).find(({ description }) => description === "vitest:SAFE_TIMERS");
  const timers =
    key && (Reflect.get(realm, key) as Record<"setTimeout" | "clearTimeout", (...args: unknown[]) => unknown>);
  if (!timers) return;
  const { setTimeout, clearTimeout } = timers;
  timers.setTimeout = (callback, ...rest) => {
    if (!String(callback).includes("rejectTimeoutError")) return setTimeout(callback, ...rest);
    timeouts.add(callback as () => void);
    return callback;
  };
  timers.clearTimeout = (timer) => timeouts.delete(timer as () => void) || clearTimeout(timer);
}

function newIteration(): Iteration {
  return { bodyEnded: newLatch(), hooksEnded: newLatch(), gate: newLatch() };
}

function newLatch(): Latch {
  let resolve = (): void => {};
  const latch: Latch = {
    isOpen: false,
    opened: new Promise((settle) => (resolve = settle)),
    open(): void {
      latch.isOpen = true;
      resolve();
    },
  };
  return latch;
}

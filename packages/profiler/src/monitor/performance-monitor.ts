import path from "node:path";
import { createHistogram, monitorEventLoopDelay, performance } from "node:perf_hooks";
import { DbgError, redactText } from "@dbg/core";
import { findProject, orElse, Records, secretsIn, trimPrograms, type Project } from "@dbg/runner";
import { baselineOf, driftOf, savedTimings, timingOf, type Drift, type Timing, type Timings } from "./timings.js";

export interface MonitorOptions {
  /** The program's name in `dbg report`. By default that of the project's folder. */
  name?: string | undefined;
  /** A folder of the project whose `.dbg/` keeps the runs. By default the current one. */
  cwd?: string | undefined;
  /** Whether to watch the event loop's delay, which costs a timer every 10 ms. True by default. */
  eventLoop?: boolean | undefined;
  /** Whether to `save()` as the process exits. */
  saveOnExit?: boolean | undefined;
  /** Expected medians in milliseconds, by operation. They take the place of those from earlier runs. */
  baselines?: Readonly<Record<string, number>> | undefined;
}

/** Names may be data, such as URLs, so memory is constant only with a bound on them. */
const MOST_OPERATIONS = 500;
const OTHER = "(other)";
const KEPT_RUNS = 100;
const LOOP_RESOLUTION_MS = 10;

interface Operation {
  histogram: ReturnType<typeof createHistogram>;
  errors: number;
}

/** Times operations, in memory that does not grow with the number of calls. */
export class PerformanceMonitor {
  readonly #options: MonitorOptions;
  readonly #operations = new Map<string, Operation>();
  readonly #loop: ReturnType<typeof monitorEventLoopDelay> | undefined;
  readonly #id = Records.newId();
  readonly #startedAt = new Date();

  constructor(options: MonitorOptions = {}) {
    this.#options = { ...options, cwd: path.resolve(options.cwd ?? ".") };
    this.#loop = options.eventLoop === false ? undefined : monitorEventLoopDelay({ resolution: LOOP_RESOLUTION_MS });
    this.#loop?.enable();
    if (options.saveOnExit) process.once("exit", this.#saveQuietly);
  }

  /** Calls `work`, and times it until it returns or, if it gives a promise, until that settles. */
  measure<T>(operation: string, work: () => T): T {
    const began = performance.now();
    let result: T;
    try {
      result = work();
    } catch (error) {
      this.#add(operation, performance.now() - began, true);
      throw error;
    }
    // Only a real promise: to call `then` on a query builder would run its query.
    if (result instanceof Promise) return Object.assign(this.#whenSettled(operation, began, result), result);
    this.#add(operation, performance.now() - began, false);
    return result;
  }

  /** The same function, timed at each call. */
  wrap<This, Args extends unknown[], T>(
    operation: string,
    work: (this: This, ...args: Args) => T,
  ): (this: This, ...args: Args) => T {
    const measure = this.measure.bind(this);
    return function (...args) {
      return measure(operation, () => work.apply(this, args));
    };
  }

  /** Starts a clock. The result stops it, once, and gives the milliseconds. */
  start(operation: string): (outcome?: { failed?: boolean }) => number {
    const began = performance.now();
    let ms: number | undefined;
    return (outcome) => {
      if (ms === undefined) this.#add(operation, (ms = performance.now() - began), outcome?.failed === true);
      return ms;
    };
  }

  /** Adds a duration that was measured elsewhere. */
  record(operation: string, ms: number, { failed = false }: { failed?: boolean } = {}): void {
    if (!Number.isFinite(ms) || ms < 0) {
      throw new DbgError("invalid_option", `A duration cannot be ${String(ms)}.`, {
        hint: "Give milliseconds, 0 or more.",
      });
    }
    this.#add(operation, ms, failed);
  }

  stats(operation: string): Timing | undefined {
    const found = this.#operations.get(operation);
    return found && timingOf(found.histogram, found.errors);
  }

  report(): Timings {
    const operations = Array.from(
      this.#operations,
      ([name, { histogram, errors }]) => [name, timingOf(histogram, errors)] as const,
    );
    return {
      schemaVersion: 1,
      name: this.#name,
      startedAt: this.#startedAt.toISOString(),
      durationMs: Date.now() - this.#startedAt.getTime(),
      operations: Object.fromEntries(operations),
      // Node records the whole time between two timers, of which the resolution is no delay.
      eventLoopDelay: this.#loop?.count ? timingOf(this.#loop, 0, LOOP_RESOLUTION_MS) : null,
      ...(this.#options.baselines && { baselines: this.#options.baselines }),
    };
  }

  /** Each operation that has a baseline, given or from the runs saved before this one, beside that baseline. */
  compare(): Drift[] {
    const current = this.report();
    const { name, startedAt, operations } = current;
    const earlier = savedTimings(this.#project, name).runs.filter((run) => run.startedAt < startedAt);
    return Object.entries(operations).flatMap(([operation, timing]) => {
      const baselineMs = baselineOf(operation, current, earlier);
      return baselineMs ? driftOf(operation, timing, baselineMs) : [];
    });
  }

  /** Keeps this run for `dbg report`, and gives the file's path. Saving again replaces it. */
  save(): string {
    const records = new Records(this.#project, "performance", this.#name);
    const report = this.report();
    const secrets = secretsIn([this.#project.root]);
    const operations = Object.fromEntries(
      Object.entries(report.operations).map(([name, timing]) => [redactText(name, secrets), timing]),
    );
    const file = records.write(this.#id, "json", JSON.stringify({ ...report, operations }));
    records.keepNewest(KEPT_RUNS);
    trimPrograms(this.#project, "performance");
    return file;
  }

  /** Stops watching the event loop, and no longer saves on exit. It never keeps a process alive, even without this. */
  close(): void {
    this.#loop?.disable();
    process.off("exit", this.#saveQuietly);
  }

  get #project(): Project {
    return findProject(this.#options.cwd ?? ".");
  }

  get #name(): string {
    return this.#options.name ?? (path.basename(this.#project.root) || "root");
  }

  /** An error here would change how the process exits. */
  readonly #saveQuietly = (): void => void orElse(() => this.save());

  async #whenSettled(operation: string, began: number, promise: Promise<unknown>): Promise<unknown> {
    let failed = true;
    try {
      const value = await promise;
      failed = false;
      return value;
    } finally {
      this.#add(operation, performance.now() - began, failed);
    }
  }

  #add(given: string, ms: number, failed: boolean): void {
    const name = this.#operations.has(given) || this.#operations.size < MOST_OPERATIONS ? given : OTHER;
    let operation = this.#operations.get(name);
    if (!operation) this.#operations.set(name, (operation = { histogram: createHistogram({ figures: 2 }), errors: 0 }));
    operation.histogram.record(Math.min(Math.max(1, Math.round(ms * 1e6)), Number.MAX_SAFE_INTEGER));
    if (failed) operation.errors++;
  }
}

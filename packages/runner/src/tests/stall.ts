import type { Watcher } from "./probed-run.js";

/** Notices a test that does not end, long before a limit on the whole run would. */
export class Stall {
  readonly #controller = new AbortController();
  readonly #running = new Set<string>();
  #changedAt = 0;

  constructor(private readonly timeoutMs: number | undefined) {}

  /** Aborts once some test is running, and none has begun or ended for the time given. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  get watcher(): Watcher | undefined {
    const { timeoutMs } = this;
    if (timeoutMs === undefined) return undefined;
    return (entries) => {
      for (const { journal, event } of entries) {
        if (event.event === "start") this.#running.add(`${journal} ${event.id}`);
        else if (event.event === "end") this.#running.delete(`${journal} ${event.id}`);
        else continue;
        this.#changedAt = performance.now();
      }
      if (this.#running.size > 0 && performance.now() - this.#changedAt > timeoutMs) this.#controller.abort();
      return false;
    };
  }
}

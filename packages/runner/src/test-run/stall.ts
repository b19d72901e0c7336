import type { Entry } from "./journals.js";
import type { TestRun, TestRunOptions } from "./types.js";

/** Tells a run that is stuck from one that is only slow, with no limit on how long the whole may take. */
export class Stall {
  /** Why it ended the run, if it did. */
  cause: TestRun["stalled"];
  readonly #controller = new AbortController();
  readonly #running = new Set<string>();
  #testChangedAt = performance.now();
  #heardAt = performance.now();

  constructor(private readonly limits: Pick<TestRunOptions, "testTimeoutMs" | "silenceMs">) {}

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  readonly hear = (): void => void (this.#heardAt = performance.now());

  read(entries: readonly Entry[]): void {
    const now = performance.now();
    for (const { journal, event } of entries) {
      if (event.event === "start") this.#running.add(`${journal} ${event.id}`);
      else if (event.event === "end") this.#running.delete(`${journal} ${event.id}`);
      else continue;
      this.#testChangedAt = this.#heardAt = now;
    }
    const { testTimeoutMs = Infinity, silenceMs = Infinity } = this.limits;
    if (this.#running.size > 0 && now - this.#testChangedAt > testTimeoutMs) this.cause ??= "test";
    else if (now - this.#heardAt > silenceMs) this.cause ??= "silence";
    if (this.cause) this.#controller.abort();
  }
}

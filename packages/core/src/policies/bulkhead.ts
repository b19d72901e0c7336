import type { Cancellation } from "./cancellation.js";
import type { Context, Operation } from "./context.js";
import { BulkheadFullError } from "./errors.js";
import { ObservedPolicy } from "./policy.js";
import { Queue } from "./queue.js";
import { checkOptions, count, required, text, type Rules } from "../options.js";

export interface BulkheadOptions {
  maxConcurrent: number;
  /** How many calls may wait for a slot. 0 by default, and may be `Infinity`. */
  maxQueued?: number | undefined;
  /** Labels the policy's events and errors. */
  name?: string | undefined;
}

const RULES: Rules<BulkheadOptions> = { maxConcurrent: required(count(1)), maxQueued: count(0), name: text };

/** Bounds the operations in flight. A slot is held until its operation ends, even if the caller has left. */
export class Bulkhead extends ObservedPolicy {
  readonly #maxConcurrent: number;
  readonly #maxQueued: number;
  readonly #waiting = new Queue<() => void>();
  #running = 0;

  constructor(options: BulkheadOptions) {
    checkOptions("Bulkhead", options, RULES);
    super("bulkhead", options.name);
    this.#maxConcurrent = options.maxConcurrent;
    this.#maxQueued = options.maxQueued ?? 0;
  }

  get running(): number {
    return this.#running;
  }

  get queued(): number {
    return this.#waiting.size;
  }

  protected async guard(operation: Operation<unknown>, context: Context): Promise<unknown> {
    const { cancellation } = context;
    if (this.#running < this.#maxConcurrent) this.#running += 1;
    else if (this.queued < this.#maxQueued) await this.#waitForSlot(cancellation);
    else throw this.#refuse();

    try {
      if (cancellation?.aborted) throw cancellation.reason;
      return await operation(context);
    } finally {
      // The slot passes straight to the next in line, so that a newcomer cannot take it first.
      const admitNext = this.#waiting.shift();
      if (admitNext) admitNext();
      else this.#running -= 1;
    }
  }

  #waitForSlot(cancellation: Cancellation | undefined): Promise<void> {
    return new Promise((resolve, reject) => {
      if (cancellation?.aborted) return reject(cancellation.reason);
      const place = this.#waiting.add(() => {
        cancellation?.unsubscribe(subscription);
        resolve();
      });
      const subscription = cancellation?.subscribe(() => {
        this.#waiting.remove(place);
        reject(cancellation.reason);
      });
    });
  }

  #refuse(): BulkheadFullError {
    const error = new BulkheadFullError({ name: this.name, running: this.running, queued: this.queued });
    this.publish({ event: "reject", error });
    return error;
  }
}

import { atLeast, checkOptions, type Rules } from "../options.js";

export interface RetryBudgetOptions {
  /** The retries that can be saved up, and that a new budget starts with. 10 by default. */
  capacity?: number | undefined;
  /** The retries that each call earns. 0.2 by default: in an outage, retries add a fifth to the load. */
  retriesPerCall?: number | undefined;
  /** The retries earned by time alone, so that a quiet client can still retry. 1 by default. */
  retriesPerSecond?: number | undefined;
}

const RULES: Rules<RetryBudgetOptions> = {
  capacity: atLeast(1),
  retriesPerCall: atLeast(0),
  retriesPerSecond: atLeast(0),
};

/** Ten tenths add up to slightly less than 1. */
const ROUNDING = 1e-9;

/** Bounds the retries of all the calls and policies that share it. First attempts are never refused. */
export class RetryBudget {
  readonly #capacity: number;
  readonly #perCall: number;
  readonly #perMs: number;
  #balance: number;
  #refilledAt = performance.now();

  constructor(options: RetryBudgetOptions = {}) {
    checkOptions("RetryBudget", options, RULES);
    this.#balance = this.#capacity = options.capacity ?? 10;
    this.#perCall = options.retriesPerCall ?? 0.2;
    this.#perMs = (options.retriesPerSecond ?? 1) / 1000;
  }

  /** The retries that could be made now. */
  get available(): number {
    const now = performance.now();
    this.#earn(Math.max(0, now - this.#refilledAt) * this.#perMs);
    this.#refilledAt = now;
    return Math.floor(this.#balance + ROUNDING);
  }

  /** Credits one call. */
  deposit(): void {
    this.#earn(this.#perCall);
  }

  /** Pays for one retry, if it can. */
  withdraw(): boolean {
    if (this.available < 1) return false;
    this.#balance -= 1;
    return true;
  }

  #earn(retries: number): void {
    this.#balance = Math.min(this.#capacity, this.#balance + retries);
  }
}

import { DbgError, isDbgError } from "@dbg/core";
import { timeText } from "../wording.js";

/** The clock of one job. A budget that the user gave bounds everything, and the default only dbg's own work. */
export class Budget {
  readonly isGiven: boolean;
  private limitMs: number;
  private readonly startedAt: number;

  constructor(
    givenMs: number | undefined,
    defaultMs: number,
    private readonly now: () => number = () => performance.now(),
  ) {
    this.isGiven = givenMs !== undefined;
    this.limitMs = givenMs ?? defaultMs;
    this.startedAt = now();
  }

  get totalMs(): number {
    return this.limitMs;
  }

  get elapsedMs(): number {
    return this.now() - this.startedAt;
  }

  get leftMs(): number {
    return Math.max(0, this.limitMs - this.elapsedMs);
  }

  /** Makes a default budget leave at least this much. */
  allow(ms: number): void {
    if (!this.isGiven) this.limitMs = Math.max(this.limitMs, this.elapsedMs + ms);
  }

  /** Does work whose time comes on top of a default budget. */
  async outsideBudget<T>(work: () => Promise<T>): Promise<T> {
    const { leftMs } = this;
    const result = await work();
    if (leftMs > 0) this.allow(leftMs);
    return result;
  }

  /** `known` is what has been seen of the command's time, as a sentence. */
  exhausted(before: string, known = ""): DbgError {
    return new DbgError("budget_exhausted", `The budget of ${timeText(this.limitMs)} ended before ${before}.`, {
      hint: `${known} Raise --budget${this.isGiven ? ", or leave it out: the command's own runs then take as long as they need" : ""}.`.trim(),
    });
  }
}

export const isOutOfBudget = (error: unknown): boolean => isDbgError(error) && error.code === "budget_exhausted";

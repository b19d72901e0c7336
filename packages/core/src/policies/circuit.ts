import { fromWallClock, readSnapshot, toWallClock } from "./breaker-options.js";
import type { BreakerSnapshot, CircuitBreakerOptions } from "./breaker-options.js";
import type { CircuitState, StateChange } from "./events.js";

/** `neutral` says nothing about the dependency, like the caller's own mistake. */
export type Outcome = "success" | "failure" | "neutral";

/** Tells which stay in a state admitted a call. Each probe has its own, so that it can free no slot but its own. */
export interface Ticket {
  readonly period: number;
  readonly isProbe?: true;
}

/** The breaker's state machine. It has no timer: time takes effect when someone looks. */
export class Circuit {
  /** What opened it last. */
  cause: unknown;
  #state: CircuitState = "CLOSED";
  #ticket: Ticket = { period: 0 };
  #consecutiveFailures = 0;
  #lastFailure: unknown;
  /** False spares a healthy dependency's calls the adding up of the window. */
  #windowMayHoldFailures = true;
  #openedAt = 0;
  #probe: (Ticket & { expiresAt: number }) | undefined;

  readonly #threshold: number;
  readonly #rate: number;
  readonly #minimumCalls: number;
  readonly #window: RollingWindow | undefined;
  readonly #recoveryMs: number;
  readonly #probeMs: number;

  constructor(
    options: CircuitBreakerOptions,
    private readonly onChange: (change: StateChange) => void,
  ) {
    const byRate = options.failureRate !== undefined;
    this.#threshold = options.failureThreshold ?? (byRate ? Infinity : 5);
    this.#rate = options.failureRate ?? 1;
    this.#minimumCalls = options.minimumCalls ?? 10;
    this.#window = byRate ? new RollingWindow(options.windowMs ?? 60_000) : undefined;
    this.#recoveryMs = options.recoveryTimeoutMs ?? 60_000;
    this.#probeMs = options.probeTimeoutMs ?? Math.max(this.#recoveryMs, 100);
    if (options.initialState !== undefined) this.#restore(readSnapshot(options.initialState));
  }

  get state(): CircuitState {
    if (this.#state === "OPEN" && performance.now() - this.#openedAt >= this.#recoveryMs) this.moveTo("HALF_OPEN");
    return this.#state;
  }

  /** How long until a call that was just refused may be admitted. A probe in flight can end at any moment. */
  get retryAfterMs(): number {
    if (this.#state !== "OPEN") return 0;
    return Math.max(0, Math.ceil(this.#openedAt + this.#recoveryMs - performance.now()));
  }

  admit(): Ticket | undefined {
    const { state } = this;
    if (state === "CLOSED") return this.#ticket;
    const now = performance.now();
    if (state === "OPEN" || (this.#probe && now < this.#probe.expiresAt)) return undefined;
    this.#probe = { period: this.#ticket.period, isProbe: true, expiresAt: now + this.#probeMs };
    return this.#probe;
  }

  record(ticket: Ticket, outcome: Outcome, cause?: unknown): void {
    if (ticket.period !== this.#ticket.period) return;
    if (outcome === "neutral") {
      if (ticket === this.#probe) this.#probe = undefined;
    } else if (this.#state === "HALF_OPEN") {
      // A probe that has lost its slot still counts, or a dependency slower than the slot could never recover.
      this.moveTo(outcome === "success" ? "CLOSED" : "OPEN", cause);
    } else if (outcome === "success") {
      this.#consecutiveFailures = 0;
      if (!this.#window) return;
      this.#window.record(false, performance.now());
      // A success can be the call that brings the window up to `minimumCalls`.
      if (this.#windowMayHoldFailures && this.#rateIsReached()) this.moveTo("OPEN", this.#lastFailure);
    } else {
      this.#consecutiveFailures += 1;
      this.#lastFailure = cause;
      this.#window?.record(true, performance.now());
      if (this.#consecutiveFailures >= this.#threshold || this.#rateIsReached()) this.moveTo("OPEN", cause);
    }
  }

  moveTo(to: CircuitState, cause?: unknown): void {
    const from = this.#state;
    this.#state = to;
    this.#ticket = { period: this.#ticket.period + 1 };
    this.#probe = undefined;
    this.#consecutiveFailures = 0;
    if (this.#window) this.#window.buckets = [];
    if (to === "OPEN") this.#openedAt = performance.now();
    if (to !== "HALF_OPEN") this.cause = to === "OPEN" ? cause : undefined;
    // Last, because a listener may call the breaker.
    if (from !== to) this.onChange(to === "OPEN" ? { from, to, cause } : { from, to });
  }

  snapshot(): BreakerSnapshot {
    const { state } = this;
    return {
      version: 1,
      state,
      consecutiveFailures: this.#consecutiveFailures,
      openedAt: state === "CLOSED" ? null : toWallClock(this.#openedAt),
      window: this.#window?.buckets.map((bucket) => ({ ...bucket, start: toWallClock(bucket.start) })) ?? [],
    };
  }

  #restore({ state, consecutiveFailures, openedAt, window }: BreakerSnapshot): void {
    this.#state = state;
    this.#consecutiveFailures = consecutiveFailures;
    this.#openedAt = fromWallClock(openedAt ?? 0);
    if (this.#window)
      this.#window.buckets = window.map((bucket) => ({ ...bucket, start: fromWallClock(bucket.start) }));
  }

  #rateIsReached(): boolean {
    const totals = this.#window?.totals(performance.now());
    this.#windowMayHoldFailures = !!totals?.failures;
    return !!totals && totals.calls >= this.#minimumCalls && totals.failures / totals.calls >= this.#rate;
  }
}

export interface Bucket {
  start: number;
  calls: number;
  failures: number;
}

const BUCKETS = 10;

/** Counts the calls of the last `windowMs` in constant memory: they expire a tenth of the window at a time. */
class RollingWindow {
  /** Oldest first. */
  buckets: Bucket[] = [];

  constructor(private readonly windowMs: number) {}

  record(failed: boolean, now: number): void {
    let bucket = this.buckets.at(-1);
    if (!bucket || now - bucket.start >= this.windowMs / BUCKETS) {
      bucket = { start: now, calls: 0, failures: 0 };
      this.buckets = [...this.buckets.filter(({ start }) => now - start < this.windowMs), bucket];
    }
    bucket.calls += 1;
    if (failed) bucket.failures += 1;
  }

  totals(now: number): { calls: number; failures: number } {
    const totals = { calls: 0, failures: 0 };
    for (const { start, calls, failures } of this.buckets) {
      if (now - start >= this.windowMs) continue;
      totals.calls += calls;
      totals.failures += failures;
    }
    return totals;
  }
}

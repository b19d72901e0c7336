import type { Classification } from "../classify/kinds.js";
import { DbgError } from "../error.js";
import * as rules from "../options.js";
import { badOption } from "../options.js";
import type { Bucket } from "./circuit.js";
import type { CircuitState } from "./events.js";
import type { Classifier } from "./results.js";

export interface CircuitBreakerOptions {
  /** Opens after this many failures in a row. 5 by default, or off if `failureRate` is set. */
  failureThreshold?: number | undefined;
  /** Opens when this share of the window's calls have failed: above 0, and at most 1. */
  failureRate?: number | undefined;
  /** How far back `failureRate` looks. 60 000 by default. */
  windowMs?: number | undefined;
  /** The calls that the window must hold before `failureRate` applies. 10 by default. */
  minimumCalls?: number | undefined;
  /** How long it stays open before it admits a probe. 60 000 by default. */
  recoveryTimeoutMs?: number | undefined;
  /** How long a probe keeps other calls out. By default `recoveryTimeoutMs`, and at least 100. */
  probeTimeoutMs?: number | undefined;
  /** Decides whether an error counts against the dependency, in place of its type. */
  failOn?: { method(error: unknown, classification: Classification): boolean }["method"] | undefined;
  /** `true` judges an HTTP response with an error status as if it were thrown. A function picks any results. */
  failOnResult?: boolean | { test(result: unknown): boolean }["test"] | undefined;
  classifier?: Classifier | undefined;
  /** What `toJSON()` gave. */
  initialState?: BreakerSnapshot | undefined;
  /** Labels the policy's events and errors. */
  name?: string | undefined;
}

const RULES: rules.Rules<CircuitBreakerOptions> = {
  failureThreshold: rules.count(1),
  failureRate: rules.numberThat("a number above 0 and at most 1", (n) => n > 0 && n <= 1),
  windowMs: rules.duration(1),
  minimumCalls: rules.count(1),
  recoveryTimeoutMs: rules.duration(0),
  probeTimeoutMs: rules.duration(1),
  failOn: rules.predicate,
  failOnResult: rules.either(rules.flag, rules.predicate),
  classifier: rules.classifier,
  initialState: rules.anything,
  name: rules.text,
};

export function checkBreakerOptions(options: CircuitBreakerOptions): void {
  rules.checkOptions("CircuitBreaker", options, RULES);
  for (const name of ["windowMs", "minimumCalls"] as const) {
    if (options[name] === undefined || options.failureRate !== undefined) continue;
    throw rules.badOption(`CircuitBreaker: ${name} has no effect without failureRate.`, "Set failureRate too.");
  }
}

/** A breaker's state as JSON, without its settings. Times are milliseconds since 1970. */
export interface BreakerSnapshot {
  version: 1;
  state: CircuitState;
  consecutiveFailures: number;
  /** `null` while closed. */
  openedAt: number | null;
  window: Bucket[];
}

const STATES: unknown[] = ["CLOSED", "OPEN", "HALF_OPEN"];
const HINT = "Pass what breaker.toJSON() gave, or leave initialState out to start closed.";

export function readSnapshot(saved: unknown): BreakerSnapshot {
  const snapshot = (saved ?? {}) as BreakerSnapshot;
  const version: unknown = snapshot.version;
  if (typeof version === "number" && version !== 1) {
    const message = `CircuitBreaker: initialState has format version ${version}, and this release reads version 1.`;
    throw new DbgError("unsupported_state_version", message, { hint: HINT });
  }
  const field = firstBadField(snapshot);
  if (!field) return snapshot;
  throw badOption(`CircuitBreaker: initialState has no valid ${field}.`, HINT);
}

function firstBadField({ version, state, consecutiveFailures, openedAt, window }: BreakerSnapshot): string | undefined {
  if (version !== 1) return "version";
  if (!STATES.includes(state)) return "state";
  if (!isCount(consecutiveFailures)) return "consecutiveFailures";
  if (state !== "CLOSED" && !Number.isFinite(openedAt)) return "openedAt";
  return Array.isArray(window) && window.every(isBucket) ? undefined : "window";
}

const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0;

const isBucket = (bucket: Bucket | null): boolean =>
  !!bucket &&
  Number.isFinite(bucket.start) &&
  isCount(bucket.calls) &&
  isCount(bucket.failures) &&
  bucket.failures <= bucket.calls;

/** A breaker runs on the monotonic clock, which means nothing to another process. */
export const toWallClock = (time: number): number => Math.round(Date.now() - (performance.now() - time));

/** A time in the future, from a machine whose clock is ahead, counts as now. */
export const fromWallClock = (time: number): number => performance.now() - Math.max(0, Date.now() - time);

import { DbgError } from "../error.js";
import { badOption } from "../options.js";
import type { CircuitState } from "./events.js";
import type { Bucket } from "./window.js";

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

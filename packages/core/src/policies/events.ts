import { channel } from "node:diagnostics_channel";
import { inspect } from "node:util";
import type { Classification } from "../classify/kinds.js";

export type PolicyKind = "retry" | "breaker" | "timeout" | "bulkhead" | "fallback" | "recovery";
export type CircuitState = "CLOSED" | "OPEN" | "HALF_OPEN";
export type GiveUpReason = "not_retryable" | "not_idempotent" | "attempts" | "retry_after" | "deadline" | "budget";

/** An attempt that threw `error`, or returned a `result` that is worth retrying. */
export interface FailedAttempt {
  attempt: number;
  error?: unknown;
  result?: unknown;
  classification: Classification;
}

export interface StateChange {
  from: CircuitState;
  to: CircuitState;
  /** The failure that opened the circuit, if one did. */
  cause?: unknown;
}

export type EventDetail =
  | { event: "success"; durationMs: number }
  | { event: "failure"; durationMs: number; error: unknown }
  | ({ event: "retry"; delayMs: number } & FailedAttempt)
  | ({ event: "giveUp"; reason: GiveUpReason } & FailedAttempt)
  | ({ event: "stateChange" } & StateChange)
  | { event: "reject" | "timeout" | "recover"; error: unknown };

/** A message on the diagnostics channel `dbg:policy`. */
export type PolicyEvent = { policy: PolicyKind; name: string | undefined } & EventDetail;

export const policyChannel = channel("dbg:policy");

/** Calls an observer. Its failure becomes a process warning, as it must not change the outcome of the call. */
export function notify<Event>(listener: ((event: Event) => unknown) | undefined, event: Event): void {
  try {
    const returned = listener?.(event);
    if (returned instanceof Promise) returned.catch(warn);
  } catch (error) {
    warn(error);
  }
}

function warn(error: unknown): void {
  process.emitWarning("A listener of a policy failed.", { code: "DBG_LISTENER_FAILED", detail: inspect(error) });
}

import type { Classification } from "../classify/kinds.js";
import * as rules from "../options.js";
import { badOption } from "../options.js";
import type { RetryBudget } from "./budget.js";
import type { FailedAttempt, GiveUpReason } from "./events.js";
import type { Classifier } from "./results.js";

export interface RetryOptions extends BackoffOptions {
  /** Counts the first call. 3 by default, and may be `Infinity`. */
  maxAttempts?: number | undefined;
  attemptTimeoutMs?: number | undefined;
  /** Bounds the whole call, waits included. */
  deadlineMs?: number | undefined;
  /** Gives up when a server asks for a longer wait. By default `deadlineMs`, or else 5 minutes. */
  maxRetryAfterMs?: number | undefined;
  budget?: RetryBudget | undefined;
  /** The default for calls that do not say. */
  idempotent?: boolean | undefined;
  /** Decides in place of `classification.retryable`. */
  retryOn?: { method(error: unknown, classification: Classification): boolean }["method"] | undefined;
  /** `true` retries an HTTP response that the classifier finds retryable. A function picks any results. */
  retryOnResult?: boolean | { test(result: unknown): boolean }["test"] | undefined;
  classifier?: Classifier | undefined;
  /** Called before each wait. */
  onRetry?: { method(event: FailedAttempt & { delayMs: number }): unknown }["method"] | undefined;
  onGiveUp?: { method(event: FailedAttempt & { reason: GiveUpReason }): unknown }["method"] | undefined;
  /** Labels the policy's events. */
  name?: string | undefined;
}

export const RETRY_RULES: rules.Rules<RetryOptions> = {
  maxAttempts: rules.count(1),
  initialDelayMs: rules.duration(0),
  maxDelayMs: rules.duration(0),
  multiplier: rules.atLeast(1),
  jitter: rules.flag,
  jitterSeed: rules.numberThat("a whole number", Number.isInteger),
  attemptTimeoutMs: rules.duration(1),
  deadlineMs: rules.duration(1),
  maxRetryAfterMs: rules.duration(0),
  budget: rules.withMethod("a RetryBudget", "withdraw"),
  idempotent: rules.flag,
  retryOn: rules.predicate,
  retryOnResult: rules.either(rules.flag, rules.predicate),
  classifier: rules.classifier,
  onRetry: rules.callback,
  onGiveUp: rules.callback,
  name: rules.text,
};

interface BackoffOptions {
  /** The longest wait after the first attempt. 1000 by default. */
  initialDelayMs?: number | undefined;
  /** The longest wait after any attempt, unless the server asks for more. 60 000 by default. */
  maxDelayMs?: number | undefined;
  /** How the longest wait grows with each attempt. 2 by default. */
  multiplier?: number | undefined;
  /** Draws each wait evenly between 0 and the longest, so that clients do not return together. On by default. */
  jitter?: boolean | undefined;
  /** Makes the sequence of draws repeatable, for tests. */
  jitterSeed?: number | undefined;
}

/** Gives the function from the number of a failed attempt to the wait after it. */
export function exponentialBackoff(options: BackoffOptions): (attempt: number) => number {
  const { initialDelayMs = 1000, maxDelayMs = 60_000, multiplier = 2, jitter = true, jitterSeed } = options;
  if (options.initialDelayMs !== undefined && initialDelayMs > maxDelayMs) {
    throw badOption(
      `RetryPolicy: initialDelayMs (${initialDelayMs}) is above maxDelayMs (${maxDelayMs}).`,
      "Raise maxDelayMs, or lower initialDelayMs.",
    );
  }
  const random = jitterSeed === undefined ? () => Math.random() : seededRandom(jitterSeed);
  return (attempt) => {
    // The power overflows after enough attempts, and 0 times Infinity is NaN.
    const longest = initialDelayMs === 0 ? 0 : Math.min(maxDelayMs, initialDelayMs * multiplier ** (attempt - 1));
    return jitter ? random() * longest : longest;
  };
}

/** A counter put through MurmurHash3's finaliser, so that neighbouring seeds give unrelated draws. */
function seededRandom(seed: number): () => number {
  let counter = seed ^ Math.floor(seed / 2 ** 32);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

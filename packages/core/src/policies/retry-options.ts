import type { Classification } from "../classify/types.js";
import type { BackoffOptions } from "./backoff.js";
import type { RetryBudget } from "./budget.js";
import type { FailedAttempt, GiveUpReason } from "./events.js";
import type { Classifier } from "./results.js";
import * as rules from "../options.js";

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

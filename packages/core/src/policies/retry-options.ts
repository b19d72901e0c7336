import type { Classification } from "../classify/types.js";
import type { BackoffOptions } from "./backoff.js";
import type { RetryBudget } from "./budget.js";
import type { FailedAttempt, GiveUpReason } from "./events.js";
import type { Classifier } from "./results.js";
import * as settings from "./settings.js";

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

export const RETRY_CHECKS: settings.Checks<RetryOptions> = {
  maxAttempts: settings.count(1),
  initialDelayMs: settings.duration(0),
  maxDelayMs: settings.duration(0),
  multiplier: settings.atLeast(1),
  jitter: settings.flag,
  jitterSeed: settings.numberThat("a whole number", Number.isInteger),
  attemptTimeoutMs: settings.duration(1),
  deadlineMs: settings.duration(1),
  maxRetryAfterMs: settings.duration(0),
  budget: settings.withMethod("a RetryBudget", "withdraw"),
  idempotent: settings.flag,
  retryOn: settings.predicate,
  retryOnResult: settings.either(settings.flag, settings.predicate),
  classifier: settings.classifier,
  onRetry: settings.callback,
  onGiveUp: settings.callback,
  name: settings.text,
};

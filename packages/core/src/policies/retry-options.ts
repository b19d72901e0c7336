import type { Classification } from "../classify/types.js";
import type { BackoffOptions } from "./backoff.js";
import type { RetryBudget } from "./budget.js";
import type { FailedAttempt, GiveUpReason } from "./events.js";
import type { Classifier } from "./results.js";
import * as settings from "./settings.js";

export interface RetryOptions extends BackoffOptions {
  /** Counts the first call. 3 by default, and may be `Infinity`. */
  maxAttempts?: number;
  attemptTimeoutMs?: number;
  /** Bounds the whole call, waits included. */
  deadlineMs?: number;
  /** Gives up when a server asks for a longer wait. By default `deadlineMs`, or else 5 minutes. */
  maxRetryAfterMs?: number;
  budget?: RetryBudget;
  /** The default for calls that do not say. */
  idempotent?: boolean;
  /** Decides in place of `classification.retryable`. */
  retryOn?(error: unknown, classification: Classification): boolean;
  /** `true` retries an HTTP response that the classifier finds retryable. A function picks any results. */
  retryOnResult?: boolean | { test(result: unknown): boolean }["test"];
  classifier?: Classifier;
  /** Called before each wait. */
  onRetry?(event: FailedAttempt & { delayMs: number }): unknown;
  onGiveUp?(event: FailedAttempt & { reason: GiveUpReason }): unknown;
  /** Labels the policy's events. */
  name?: string;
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

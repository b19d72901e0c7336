import { ErrorClassifier } from "../classify/classifier.js";
import { exponentialBackoff, RETRY_RULES, type RetryOptions } from "./retry-options.js";
import { interruptible, pause, type Cancellation } from "./cancellation.js";
import { invoke, type Context, type Operation } from "./context.js";
import { TimeoutError } from "./errors.js";
import { notify, policyChannel, type FailedAttempt, type GiveUpReason } from "./events.js";
import { ObservedPolicy } from "./policy.js";
import { discardResponse, isErrorResponse, type Classifier } from "./results.js";
import { answerOf, checkOptions, checkValue, count } from "../options.js";
import { withTimeLimit } from "./timeout.js";

/** One call, from its first failure on. */
interface Call {
  operation: Operation<unknown>;
  context: Context;
  /** On the clock of `performance.now()`. */
  deadline: number;
}

const ATTEMPT_NUMBER = count(1);
const MAX_RETRY_AFTER_MS = 5 * 60_000;

/** Repeats an operation while its failure may pass. The last error is thrown as itself. */
export class RetryPolicy extends ObservedPolicy {
  readonly #options: RetryOptions;
  readonly #classifier: Classifier;
  readonly #backoff: (attempt: number) => number;

  constructor(options: RetryOptions = {}) {
    checkOptions("RetryPolicy", options, RETRY_RULES);
    super("retry", options.name);
    this.#options = { ...options };
    this.#classifier = options.classifier ?? ErrorClassifier;
    this.#backoff = exponentialBackoff(options);
  }

  /** The wait in milliseconds after the given attempt, counted from 1. With jitter, each call is a new draw. */
  computeDelay(attempt: number): number {
    checkValue("computeDelay", "attempt", attempt, ATTEMPT_NUMBER);
    return this.#backoff(attempt);
  }

  /** How policies call each other. Use `execute`. */
  runInterruptibly(operation: Operation<unknown>, context: Context, by: Cancellation): Promise<unknown> | undefined {
    if (this.#options.retryOnResult || policyChannel.hasSubscribers) return undefined;
    const deadline = this.#begin(context);
    return interruptible(this.#attempt(operation, context, deadline, 1, undefined), by, async (error) =>
      this.#retry({ operation, context, deadline }, this.#judgeError(error, 1)),
    );
  }

  /** The first attempt stays out of the loop, so that a call that succeeds pays for one `then` and no more. */
  protected guard(operation: Operation<unknown>, context: Context): Promise<unknown> {
    const deadline = this.#begin(context);
    return this.#attempt(operation, context, deadline, 1, undefined).then(
      this.#options.retryOnResult
        ? (result) => {
            const failure = this.#judgeResult(result, 1);
            return failure ? this.#retry({ operation, context, deadline }, failure) : result;
          }
        : undefined,
      (error: unknown) => this.#retry({ operation, context, deadline }, this.#judgeError(error, 1)),
    );
  }

  /** Credits the budget with a new call, and gives its deadline. */
  #begin(context: Context): number {
    const { budget, deadlineMs, idempotent } = this.#options;
    if (idempotent === false) context.markNotIdempotent();
    budget?.deposit();
    return deadlineMs === undefined ? Infinity : performance.now() + deadlineMs;
  }

  async #retry(call: Call, first: FailedAttempt): Promise<unknown> {
    const { operation, context, deadline } = call;
    for (let failure = first; ;) {
      this.#throwIfAborted(context, failure);
      const delayMs = Math.max(this.#backoff(failure.attempt), failure.classification.retryAfterMs ?? 0);
      const reason = this.#reasonToStop(call, failure, delayMs);
      if (reason) return this.#giveUp(failure, reason);

      notify(this.#options.onRetry, { ...failure, delayMs });
      this.publish({ event: "retry", ...failure, delayMs });
      await pause(delayMs, context.cancellation);
      this.#throwIfAborted(context, failure);
      // A busy event loop can stretch the wait past the deadline.
      if (performance.now() >= deadline) return this.#giveUp(failure, "deadline");
      void discardResponse(failure.result);

      const attempt = failure.attempt + 1;
      let result: unknown;
      try {
        result = await this.#attempt(operation, context, deadline, attempt, failure.error);
      } catch (error) {
        failure = this.#judgeError(error, attempt);
        continue;
      }
      const unwanted = this.#judgeResult(result, attempt);
      if (!unwanted) return result;
      failure = unwanted;
    }
  }

  #attempt(
    operation: Operation<unknown>,
    outer: Context,
    deadline: number,
    attempt: number,
    cause: unknown,
  ): Promise<unknown> {
    const context = outer.attempt === attempt ? outer : outer.derive(attempt, outer.cancellation);
    const unlimited = deadline === Infinity && this.#options.attemptTimeoutMs === undefined;
    return unlimited ? invoke(operation, context) : this.#limitedAttempt(operation, context, deadline, cause);
  }

  #limitedAttempt(operation: Operation<unknown>, context: Context, deadline: number, cause: unknown): Promise<unknown> {
    const { attemptTimeoutMs = Infinity, deadlineMs = Infinity } = this.#options;
    const leftMs = Math.ceil(deadline - performance.now());
    return withTimeLimit(operation, context, Math.min(attemptTimeoutMs, leftMs), () => {
      const error =
        attemptTimeoutMs < leftMs
          ? new TimeoutError({ timeoutMs: attemptTimeoutMs, setting: "attemptTimeoutMs" })
          : new TimeoutError({ timeoutMs: deadlineMs, setting: "deadlineMs", cause });
      this.publish({ event: "timeout", error });
      return error;
    });
  }

  #judgeError(error: unknown, attempt: number): FailedAttempt {
    return { attempt, error, classification: this.#classifier.classify(error) };
  }

  #judgeResult(result: unknown, attempt: number): FailedAttempt | undefined {
    const { retryOnResult } = this.#options;
    const chosen = typeof retryOnResult === "function";
    if (!(chosen ? answerOf("retryOnResult", retryOnResult(result)) : retryOnResult && isErrorResponse(result)))
      return undefined;
    const classification = this.#classifier.classify(result);
    return chosen || classification.retryable ? { attempt, result, classification } : undefined;
  }

  #reasonToStop({ context, deadline }: Call, failure: FailedAttempt, delayMs: number): GiveUpReason | undefined {
    const { retryOn, maxAttempts = 3, deadlineMs, maxRetryAfterMs, budget } = this.#options;
    const { retryable, retryAfterMs = 0 } = failure.classification;
    if ("error" in failure) {
      const isWanted = retryOn ? answerOf("retryOn", retryOn(failure.error, failure.classification)) : retryable;
      if (!isWanted) return "not_retryable";
    }
    if (!context.isRepeatable()) return "not_idempotent";
    if (failure.attempt >= maxAttempts) return "attempts";
    // Timers count whole milliseconds, and may fire up to one early.
    const resumesAt = performance.now() + delayMs + 1;
    if (resumesAt >= Math.min(deadline, context.cancellation?.deadline ?? Infinity)) return "deadline";
    if (retryAfterMs > (maxRetryAfterMs ?? deadlineMs ?? MAX_RETRY_AFTER_MS)) return "retry_after";
    // Last, so that only a retry that will be made is paid for.
    return budget && !budget.withdraw() ? "budget" : undefined;
  }

  #giveUp(failure: FailedAttempt, reason: GiveUpReason): unknown {
    notify(this.#options.onGiveUp, { ...failure, reason });
    this.publish({ event: "giveUp", ...failure, reason });
    if ("error" in failure) throw failure.error;
    return failure.result;
  }

  #throwIfAborted({ cancellation }: Context, failure: FailedAttempt): void {
    if (!cancellation?.aborted) return;
    void discardResponse(failure.result);
    throw cancellation.reason;
  }
}

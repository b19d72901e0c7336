import { interruptible, TimedCancellation } from "./cancellation.js";
import { invoke, type Context, type Operation } from "./context.js";
import { TimeoutError } from "./errors.js";
import { ObservedPolicy } from "./policy.js";
import { checkOptions, duration, required, text, type Rules } from "../options.js";

export interface TimeoutOptions {
  timeoutMs: number;
  /** Labels the policy's events. */
  name?: string | undefined;
}

const RULES: Rules<TimeoutOptions> = { timeoutMs: required(duration(1)), name: text };

/** When time runs out, aborts the operation's signal and rejects with a `TimeoutError`, without waiting for it. */
export class TimeoutPolicy extends ObservedPolicy {
  readonly #timeoutMs: number;

  constructor(options: TimeoutOptions) {
    checkOptions("TimeoutPolicy", options, RULES);
    super("timeout", options.name);
    this.#timeoutMs = options.timeoutMs;
  }

  protected guard(operation: Operation<unknown>, context: Context): Promise<unknown> {
    return withTimeLimit(operation, context, this.#timeoutMs, () => {
      const error = new TimeoutError({ timeoutMs: this.#timeoutMs });
      this.publish({ event: "timeout", error });
      return error;
    });
  }
}

export async function withTimeLimit(
  operation: Operation<unknown>,
  context: Context,
  ms: number,
  expire: () => Error,
): Promise<unknown> {
  const outer = context.cancellation;
  if (outer?.aborted) throw outer.reason;

  const limited = new TimedCancellation(Math.min(performance.now() + ms, outer?.deadline ?? Infinity));
  const timer = setTimeout(() => limited.abort(expire()), ms);
  const subscription = outer?.subscribe(() => limited.abort(outer.reason));
  try {
    return await interruptible(invoke(operation, context.derive(context.attempt, limited)), limited);
  } finally {
    clearTimeout(timer);
    outer?.unsubscribe(subscription);
  }
}

import { DbgError, isDbgError } from "../error.js";

/** A breaker refused the call, which did not run. `instanceof` holds across the ESM and CommonJS copies. */
export class CircuitOpenError extends DbgError {
  override readonly name: string = "CircuitOpenError";
  /** How long until the breaker admits a probe. 0 while one is in flight, as it may end at any moment. */
  readonly retryAfterMs: number;

  constructor({ name, retryAfterMs = 0, cause }: { name?: string; retryAfterMs?: number; cause?: unknown } = {}) {
    super("circuit_open", `The circuit${quoted(name)} is open, so the call was not made.`, {
      hint: `Try again ${retryAfterMs > 0 ? `in ${retryAfterMs} ms` : "shortly"}, or give the call a fallback.`,
      cause,
    });
    this.retryAfterMs = retryAfterMs;
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    return isInstance(value, this, "circuit_open");
  }
}

/** A bulkhead had no slot and no room in its queue, so the call did not run. */
export class BulkheadFullError extends DbgError {
  override readonly name: string = "BulkheadFullError";

  constructor({ name, running, queued }: { name?: string; running: number; queued: number }) {
    super("bulkhead_full", `The bulkhead${quoted(name)} is full: ${running} running, ${queued} queued.`, {
      hint: "Try again later, or raise maxConcurrent or maxQueued.",
    });
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    return isInstance(value, this, "bulkhead_full");
  }
}

/** A time limit ran out. The operation's signal was aborted with this error. */
export class TimeoutError extends DbgError {
  override readonly name: string = "TimeoutError";
  readonly timeoutMs: number;

  constructor({ timeoutMs, setting = "timeoutMs", cause }: { timeoutMs: number; setting?: string; cause?: unknown }) {
    super("timeout", `The call timed out after ${timeoutMs} ms.`, {
      hint: `Raise ${setting} if the call needs longer.`,
      cause,
    });
    this.timeoutMs = timeoutMs;
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    return isInstance(value, this, "timeout");
  }
}

const quoted = (name: string | undefined): string => (name === undefined ? "" : ` "${name}"`);

/** The classes above match by code, which all copies share. A subclass of the user's matches in the usual way. */
function isInstance(value: unknown, errorClass: object, code: string): boolean {
  if (Object.getPrototypeOf(errorClass) === DbgError) return isDbgError(value) && value.code === code;
  return Function.prototype[Symbol.hasInstance].call(errorClass, value);
}

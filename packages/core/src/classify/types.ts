/** Every type that a classification can have. */
export const ERROR_TYPES = [
  "NETWORK",
  "TIMEOUT",
  "RATE_LIMIT",
  "UNAVAILABLE",
  "CONFLICT",
  "VALIDATION",
  "PERMISSION",
  "NOT_FOUND",
  "RESOURCE",
  "DEPENDENCY",
  "CONFIGURATION",
  "CANCELLED",
  "BUG",
  "UNKNOWN",
] as const;

export type ErrorType = (typeof ERROR_TYPES)[number];

export interface Classification {
  readonly type: ErrorType;
  /** The same call, unchanged and safe to repeat, may succeed soon. It does not follow from the type alone. */
  readonly retryable: boolean;
  /** How long the other side asked us to wait, if it said. */
  readonly retryAfterMs: number | undefined;
  /** The rule that decided, such as `system:ECONNRESET` or `http:503`. */
  readonly rule: string;
}

/** A rule of the user's. It is tried on the error and on each of its causes, before any built-in rule. */
export interface ClassifierRule {
  /** Reported as `rule`. The default is `user:` and the rule's index. */
  name?: string | undefined;
  /** An exact `code` or `name`, a pattern for the message, or a predicate. A predicate that throws has not matched. */
  match: string | RegExp | ((error: unknown) => boolean);
  type: ErrorType;
  /** By default true for NETWORK, TIMEOUT, RATE_LIMIT, UNAVAILABLE and UNKNOWN. */
  retryable?: boolean | undefined;
  /** By default what the error itself says. */
  retryAfterMs?: number | undefined;
}

export interface ClassifierOptions {
  /** The first that matches decides. */
  rules?: readonly ClassifierRule[] | undefined;
}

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

export type Finding = Omit<Classification, "retryAfterMs">;

/** The kinds of failure that the tables speak of. A type with two answers to "retry?" has two kinds. */
const KINDS = {
  network: { type: "NETWORK", retryable: true },
  timeout: { type: "TIMEOUT", retryable: true },
  throttled: { type: "RATE_LIMIT", retryable: true },
  unavailable: { type: "UNAVAILABLE", retryable: true },
  /** Lost a race that the next attempt may win. */
  contended: { type: "CONFLICT", retryable: true },
  conflict: { type: "CONFLICT", retryable: false },
  invalid: { type: "VALIDATION", retryable: false },
  denied: { type: "PERMISSION", retryable: false },
  missing: { type: "NOT_FOUND", retryable: false },
  /** Short of something that others give back by themselves, such as connections. */
  crowded: { type: "RESOURCE", retryable: true },
  exhausted: { type: "RESOURCE", retryable: false },
  dependency: { type: "DEPENDENCY", retryable: false },
  misconfigured: { type: "CONFIGURATION", retryable: false },
  cancelled: { type: "CANCELLED", retryable: false },
  bug: { type: "BUG", retryable: false },
  unknown: { type: "UNKNOWN", retryable: true },
  /** Of no known type, but known not to pass. */
  permanent: { type: "UNKNOWN", retryable: false },
} as const satisfies Record<string, Omit<Finding, "rule">>;

type Kind = keyof typeof KINDS;

export function finding(kind: Kind, rule: string): Finding {
  return { ...KINDS[kind], rule };
}

/** Finds the first of the keys that the table lists. */
type Table = (...keys: readonly unknown[]) => Finding | undefined;

/** Each row lists the codes of one kind, separated by white space. */
export function table(family: string, rows: Partial<Record<Kind, string>>): Table {
  const kinds = new Map<string, Kind>();
  for (const [kind, codes] of Object.entries(rows)) {
    for (const code of codes.trim().split(/\s+/)) kinds.set(code, kind as Kind);
  }
  return (...keys) => {
    for (const key of keys) {
      const kind = typeof key === "string" || typeof key === "number" ? kinds.get(String(key)) : undefined;
      if (kind) return finding(kind, `${family}:${String(key)}`);
    }
    return undefined;
  };
}

type Phrase = readonly [name: string, kind: Kind, ...patterns: RegExp[]];

/** The first row that matches decides. Patterns bound their gaps (`.{0,80}`), so that time stays linear. */
export function phrases(family: string, rows: readonly Phrase[]): (text: string) => Finding | undefined {
  return (text) => {
    if (text === "") return undefined;
    const row = rows.find(([, , ...patterns]) => patterns.some((pattern) => pattern.test(text)));
    return row && finding(row[1], `${family}:${row[0]}`);
  };
}

import { orElse } from "../or-else.js";

/** What the rules need of one error, read once and without trusting it. */
export interface Facts {
  readonly value: unknown;
  /** Its `name`, then its class's: SDKs often leave the first as "Error". */
  readonly names: readonly string[];
  readonly message: string;
  readonly code: unknown;
  /** The HTTP status, wherever the library keeps it. */
  readonly status: number | undefined;
}

type Loose = { readonly [key: string]: Loose } | null | undefined;

/** Spelt out, since every logged error is classified, and a named property is found far faster than a computed one. */
const STATUS_PLACES: readonly ((error: Loose) => unknown)[] = [
  (error) => error?.status,
  (error) => error?.statusCode,
  (error) => error?.status_code,
  (error) => error?.response?.status,
  (error) => error?.response?.statusCode,
  (error) => error?.$metadata?.httpStatusCode,
  (error) => error?.output?.statusCode,
  (error) => error?.meta?.statusCode,
];
const CAUSE_KEYS = ["cause", "originalError", "original", "driverError", "lastError", "err"];
const MAX_DEPTH = 64;
const HEAD = 4096;
const TAIL = 12_288;

/** The error and its causes, outermost first. */
export function chainOf(input: unknown, maxDepth = MAX_DEPTH): Facts[] {
  const chain: Facts[] = [];
  let value = input;
  do {
    const facts = factsOf(value);
    chain.push(facts);
    value = causeOf(facts);
  } while (value !== undefined && chain.length < maxDepth && !chain.some((facts) => facts.value === value));
  return chain;
}

/** Follows a path of properties. A getter or a Proxy that throws counts as an absent value. */
export function read(value: unknown, ...path: readonly string[]): unknown {
  try {
    for (const key of path) value = (value as Record<string, unknown> | null | undefined)?.[key];
    return value;
  } catch {
    return undefined;
  }
}

/** A string of bounded length. Long output says what failed at its start or, more often, at its end. */
export function textOf(value: unknown): string {
  if (typeof value !== "string") return "";
  return value.length > HEAD + TAIL ? `${value.slice(0, HEAD)}\n${value.slice(-TAIL)}` : value;
}

/** The first items of anything like an array. */
export function listOf(value: unknown): unknown[] {
  const length = typeof value === "object" ? read(value, "length") : 0;
  return Array.from({ length: typeof length === "number" ? Math.min(length, 16) : 0 }, (_, at) => read(value, `${at}`));
}

/** The object that the text holds as JSON, or else the value as it is. */
export function parsed(value: unknown): unknown {
  if (typeof value !== "string" || value.length > 1_000_000 || !value.trimStart().startsWith("{")) return value;
  return orElse((): unknown => JSON.parse(value.trim()), value);
}

function factsOf(value: unknown): Facts {
  if (typeof value === "string")
    return { value, names: [], message: textOf(value), code: undefined, status: undefined };
  const names = [read(value, "name"), read(value, "className"), read(value, "constructor", "name")];
  // A logger that serialises an error keeps its class in `type`.
  if (names[0] === undefined) names.push(read(value, "type"));
  return {
    value,
    names: names.map(textOf).filter(Boolean),
    message: textOf(read(value, "message") ?? read(value, "msg")),
    code: read(value, "code"),
    status: statusOf(value),
  };
}

function statusOf(value: unknown): number | undefined {
  for (const place of STATUS_PLACES) {
    try {
      const status = place(value as Loose);
      if (isStatus(status)) return status;
    } catch {
      // As in `read`, a getter that throws counts as an absent value.
    }
  }
  return undefined;
}

function isStatus(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 100 && value < 600;
}

function causeOf({ value, status }: Facts): unknown {
  // Beside a status, `error` is the response's body.
  for (const key of status === undefined ? [...CAUSE_KEYS, "error"] : CAUSE_KEYS) {
    const cause = read(value, key);
    if (cause && (typeof cause === "object" || typeof cause === "string")) return cause;
  }
  return undefined;
}

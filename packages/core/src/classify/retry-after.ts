import { bodyOf, headerOf } from "./response.js";
import { listOf, read, textOf, type Facts } from "./facts.js";
import type { ErrorType } from "./kinds.js";

const UNITS: Readonly<Record<string, number>> = { ms: 1, mi: 60_000, m: 60_000, s: 1000, h: 3_600_000 };
const FIELDS = { retryAfterMs: 1, retryAfterInMs: 1, msBeforeNext: 1, retryAfter: 1000, retryAfterSeconds: 1000 };
const MS_HEADERS = ["retry-after-ms", "x-ms-retry-after-ms", "grpc-retry-pushback-ms"];
/** Each has a twin with `remaining` in the place of `reset`. */
const RESET_HEADERS = [
  "ratelimit-reset",
  "x-ratelimit-reset",
  "x-rate-limit-reset",
  "x-ratelimit-reset-after",
  ...["requests", "tokens"].map((limit) => `x-ratelimit-reset-${limit}`),
  ...["requests", "tokens", "input-tokens", "output-tokens"].map((limit) => `anthropic-ratelimit-${limit}-reset`),
];
const IN_WORDS = /(?:try again|retry)[ -](?:in|after):? (\d[\d.hms]{0,20}(?: (?:milli|sec|min|hour)[a-z]{0,7})?)/i;

/** The wait that the error asks for. Reset headers come with every response, so they count only when throttled. */
export function retryAfterOf(chain: readonly Facts[], type: ErrorType): number | undefined {
  const sources = [
    fromFields,
    fromHeaders,
    ...(type === "RATE_LIMIT" ? [fromReset] : []),
    ...(type === "RATE_LIMIT" || type === "UNAVAILABLE" ? [fromWords] : []),
  ];
  for (const source of sources) {
    const wait = chain.map(source).find(isWait);
    if (wait !== undefined) return Math.round(wait);
  }
  return undefined;
}

function fromFields({ value }: Facts): number | undefined {
  const body = bodyOf(value);
  return [
    ...Object.entries(FIELDS).map(([field, unit]) => numberOf(read(value, field)) * unit),
    ...[value, body, read(body, "parameters")].map((holder) => numberOf(read(holder, "retry_after")) * 1000),
    ...listOf(read(body, "details")).map((detail) => durationOf(textOf(read(detail, "retryDelay")))),
  ].find(isWait);
}

function fromHeaders({ value }: Facts): number | undefined {
  const text = headerOf(value, "retry-after") ?? "";
  const precise = MS_HEADERS.map((name) => numberOf(headerOf(value, name)));
  return [...precise, numberOf(text) * 1000, until(dateOf(text), value)].find(isWait);
}

/** Of several limits, the latest of those that are used up; if none says so, the earliest. */
function fromReset({ value }: Facts): number | undefined {
  const limits = RESET_HEADERS.map((name) => ({
    wait: resetOf(headerOf(value, name) ?? "", value),
    spent: headerOf(value, name.replace("reset", "remaining")) === "0",
  })).filter(({ wait }) => isWait(wait));
  const spent = limits.filter((limit) => limit.spent).map(({ wait }) => wait);
  if (spent.length > 0) return Math.max(...spent);
  if (limits.length > 0) return Math.min(...limits.map(({ wait }) => wait));
  return numberOf(/\b(?:t|reset)=(\d+)/.exec(headerOf(value, "ratelimit") ?? "")?.[1]) * 1000;
}

function fromWords({ message }: Facts): number {
  const text = IN_WORDS.exec(message)?.[1]?.replace(/\.$/, "") ?? "";
  return numberOf(text) * 1000 || durationOf(text);
}

/** Servers send seconds to wait, seconds or milliseconds since 1970, a duration or a date, under the same names. */
function resetOf(text: string, response: unknown): number {
  const number = numberOf(text);
  if (number >= 1e9) return until(number >= 1e12 ? number : number * 1000, response);
  return [number * 1000, durationOf(text), until(dateOf(text), response)].find(isWait) ?? NaN;
}

/** Measured on the server's clock where it is given, since ours may differ. */
function until(time: number, response: unknown): number {
  return Number.isNaN(time) ? NaN : Math.max(0, time - (dateOf(headerOf(response, "date") ?? "") || Date.now()));
}

function dateOf(text: string): number {
  // `Date.parse` finds a date in almost anything, such as "-5", and reads the oldest HTTP form as local time.
  if (!/\d\d:\d\d:\d\d/.test(text)) return NaN;
  return Date.parse(/:\d\d \d{4}$/.test(text) ? `${text} GMT` : text);
}

/** Reads `6m0s`, `20ms` and `3 seconds`. */
function durationOf(text: string): number {
  const compact = text.slice(0, 40).toLowerCase().replace(" milli", "ms");
  const parts = [...compact.matchAll(/(\d+(?:\.\d+)?) ?(ms|mi|m|s|h)/g)];
  if (parts[0]?.index !== 0) return NaN;
  return parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (UNITS[unit] ?? NaN), 0);
}

function numberOf(value: unknown): number {
  if (typeof value === "number") return value;
  return typeof value === "string" && /^\d{1,16}(?:\.\d{1,16})?$/.test(value) ? Number(value) : NaN;
}

function isWait(value: number | undefined): value is number {
  return value !== undefined && Number.isFinite(value) && value >= 0;
}

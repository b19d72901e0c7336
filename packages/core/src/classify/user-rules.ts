import { DbgError } from "../error.js";
import { anything, checkSettings, predicate } from "../policies/settings.js";
import type { Facts } from "./facts.js";
import { ERROR_TYPES, type Classification, type ClassifierRule, type ErrorType } from "./types.js";

const PASSING: readonly ErrorType[] = ["NETWORK", "TIMEOUT", "RATE_LIMIT", "UNAVAILABLE", "UNKNOWN"];
const FIELDS = { name: anything, match: anything, type: anything, retryable: anything, retryAfterMs: anything };

export function byUserRules(chain: readonly Facts[], rules: readonly ClassifierRule[]): Classification | undefined {
  const index = rules.findIndex(({ match }) => chain.some((facts) => matches(match, facts)));
  const rule = rules[index];
  if (!rule) return undefined;
  const { name = `user:${index}`, type, retryable = PASSING.includes(type), retryAfterMs } = rule;
  return { type, retryable, retryAfterMs, rule: name };
}

/** Returns a copy, so that later changes to the caller's rules cannot get round the check. */
export function checkRules(rules: readonly ClassifierRule[]): ClassifierRule[] {
  if (!Array.isArray(rules as unknown)) refuse("rules", "an array");
  return Array.from(rules, (given, index) => {
    const rule = { ...given };
    const { name, match, type, retryable, retryAfterMs } = rule;
    const at = `rules[${index}]`;
    checkSettings(at, rule, FIELDS);
    if (typeof match !== "string" && !predicate.accepts(match) && !(match instanceof RegExp)) {
      refuse(`${at}.match`, "a string, a RegExp or a function that is not async");
    }
    if (!ERROR_TYPES.includes(type)) refuse(`${at}.type`, `one of ${ERROR_TYPES.join(", ")}`);
    if (name !== undefined && typeof name !== "string") refuse(`${at}.name`, "a string");
    if (retryable !== undefined && typeof retryable !== "boolean") refuse(`${at}.retryable`, "true or false");
    if (retryAfterMs !== undefined && !(Number.isFinite(retryAfterMs) && retryAfterMs >= 0)) {
      refuse(`${at}.retryAfterMs`, "a number, 0 or more");
    }
    return rule;
  });
}

function matches(match: ClassifierRule["match"], { value, code, names, message }: Facts): boolean {
  if (typeof match === "string")
    return (typeof code === "number" ? `${code}` : code) === match || names.includes(match);
  try {
    // Unlike `test`, `search` keeps no position in a global pattern.
    return typeof match === "function" ? match(value) : message.search(match) >= 0;
  } catch {
    return false;
  }
}

function refuse(setting: string, expected: string): never {
  throw new DbgError("invalid_option", `${setting} must be ${expected}.`, {
    hint: 'A rule looks like { match: "E_LOCKED", type: "CONFLICT", retryable: true }.',
  });
}

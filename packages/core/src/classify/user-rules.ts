import { atLeast, checkOptions, flag, oneOf, predicate, required, type Rules } from "../options.js";
import type { Facts } from "./facts.js";
import { ERROR_TYPES, type Classification, type ClassifierRule, type ErrorType } from "./types.js";

const PASSING: readonly ErrorType[] = ["NETWORK", "TIMEOUT", "RATE_LIMIT", "UNAVAILABLE", "UNKNOWN"];
const FIELDS: Rules<ClassifierRule> = {
  name: { expected: "a string", accepts: (value) => typeof value === "string" },
  match: required({
    expected: "a string, a RegExp or a function that is not async",
    accepts: (value) => typeof value === "string" || value instanceof RegExp || predicate.accepts(value),
  }),
  type: required(oneOf(...ERROR_TYPES)),
  retryable: flag,
  retryAfterMs: atLeast(0),
};

export function byUserRules(chain: readonly Facts[], rules: readonly ClassifierRule[]): Classification | undefined {
  const index = rules.findIndex(({ match }) => chain.some((facts) => matches(match, facts)));
  const rule = rules[index];
  if (!rule) return undefined;
  const { name = `user:${index}`, type, retryable = PASSING.includes(type), retryAfterMs } = rule;
  return { type, retryable, retryAfterMs, rule: name };
}

/** Returns a copy, so that later changes to the caller's rules cannot get round the check. */
export function checkRules(rules: readonly ClassifierRule[]): ClassifierRule[] {
  return Array.from(rules, (given, index) => {
    const rule = { ...given };
    checkOptions("ErrorClassifier", rule, FIELDS, `rules[${index}].`);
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

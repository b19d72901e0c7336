import { atLeast, checkOptions, flag, oneOf, predicate, required, type Rules } from "../options.js";
import { orElse } from "../or-else.js";
import { decide } from "./decide.js";
import { chainOf, parsed, type Facts } from "./facts.js";
import { retryAfterOf } from "./retry-after.js";
import { ERROR_TYPES } from "./kinds.js";
import type { Classification, ClassifierOptions, ClassifierRule, ErrorType } from "./kinds.js";

/** Says what kind of failure an error is, and whether the same call may succeed next time. */
export class ErrorClassifier {
  readonly #rules: readonly ClassifierRule[];

  constructor(options: ClassifierOptions = {}) {
    checkOptions("ErrorClassifier", options, { rules: { expected: "an array", accepts: Array.isArray } });
    this.#rules = checkRules(options.rules ?? []);
  }

  /** Takes an error, a message, a `Response` or anything else, and never throws. */
  static classify(input: unknown): Classification {
    return classify(input, []);
  }

  /** Like the static `classify`, with this classifier's rules tried first. */
  classify(input: unknown): Classification {
    return classify(input, this.#rules);
  }
}

function classify(input: unknown, rules: readonly ClassifierRule[]): Classification {
  try {
    const chain = chainOf(parsed(input));
    const own = byUserRules(chain, rules);
    const { type, retryable, rule } = own ?? decide(chain);
    return { type, retryable, retryAfterMs: own?.retryAfterMs ?? retryAfterOf(chain, type), rule };
  } catch {
    // Callers are already handling a failure, and a second one would hide it.
    return { type: "UNKNOWN", retryable: true, retryAfterMs: undefined, rule: "unreadable" };
  }
}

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

function byUserRules(chain: readonly Facts[], rules: readonly ClassifierRule[]): Classification | undefined {
  const index = rules.findIndex(({ match }) => chain.some((facts) => matches(match, facts)));
  const rule = rules[index];
  if (!rule) return undefined;
  const { name = `user:${index}`, type, retryable = PASSING.includes(type), retryAfterMs } = rule;
  return { type, retryable, retryAfterMs, rule: name };
}

/** Returns a copy, so that later changes to the caller's rules cannot get round the check. */
function checkRules(rules: readonly ClassifierRule[]): ClassifierRule[] {
  return Array.from(rules, (given, index) => {
    const rule = { ...given };
    checkOptions("ErrorClassifier", rule, FIELDS, `rules[${index}].`);
    return rule;
  });
}

function matches(match: ClassifierRule["match"], { value, code, names, message }: Facts): boolean {
  if (typeof match === "string")
    return (typeof code === "number" ? `${code}` : code) === match || names.includes(match);
  // Unlike `test`, `search` keeps no position in a global pattern.
  return orElse(() => (typeof match === "function" ? match(value) : message.search(match) >= 0), false);
}

import { checkOptions } from "../options.js";
import { decide } from "./decide.js";
import { chainOf, parsed } from "./facts.js";
import { retryAfterOf } from "./retry-after.js";
import type { Classification, ClassifierOptions, ClassifierRule } from "./types.js";
import { byUserRules, checkRules } from "./user-rules.js";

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

import { ErrorClassifier } from "../classify/classifier.js";
import type { Classification } from "../classify/kinds.js";
import { shielded } from "./ambient.js";
import { invoke, type CallContext, type Context, type Operation } from "./context.js";
import { ObservedPolicy } from "./policy.js";
import type { Classifier } from "./results.js";
import * as rules from "../options.js";

export interface FallbackOptions<Substitute> {
  /** What to return in place of an error. Give this or `handler`. */
  value?: Substitute;
  handler?:
    | { method(error: unknown, context: CallContext): Substitute | PromiseLike<Substitute> }["method"]
    | undefined;
  /** Picks the errors to replace. By default, all but cancellations and programming errors. */
  fallbackOn?: { method(error: unknown, classification: Classification): boolean }["method"] | undefined;
  classifier?: Classifier | undefined;
  /** Labels the policy's events. */
  name?: string | undefined;
}

const RULES: rules.Rules<FallbackOptions<unknown>> = {
  value: rules.anything,
  handler: rules.callback,
  fallbackOn: rules.predicate,
  classifier: rules.classifier,
  name: rules.text,
};

/** Answers with something else when the operation fails. */
export class FallbackPolicy<Substitute> extends ObservedPolicy<Substitute> {
  readonly #options: FallbackOptions<Substitute>;

  constructor(options: FallbackOptions<Substitute>) {
    rules.checkOptions("FallbackPolicy", options, RULES);
    if ("value" in options === (options.handler !== undefined)) {
      throw rules.badOption("FallbackPolicy needs exactly one of value and handler.", "Give value or handler.");
    }
    super("fallback", options.name);
    this.#options = { ...options };
  }

  protected guard(operation: Operation<unknown>, context: Context): Promise<unknown> {
    return invoke(operation, context).catch((error: unknown) => {
      if (context.cancellation?.aborted || !this.#covers(error)) throw error;
      this.publish({ event: "recover", error });
      const { handler, value } = this.#options;
      return handler ? shielded(() => handler(error, context))(context) : value;
    });
  }

  #covers(error: unknown): boolean {
    const { classifier = ErrorClassifier, fallbackOn } = this.#options;
    const classification = classifier.classify(error);
    if (fallbackOn) return rules.answerOf("fallbackOn", fallbackOn(error, classification));
    return classification.type !== "CANCELLED" && classification.type !== "BUG";
  }
}

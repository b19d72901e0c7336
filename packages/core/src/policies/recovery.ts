import { ErrorClassifier } from "../classify/classifier.js";
import { ERROR_TYPES, type ErrorType } from "../classify/kinds.js";
import { shielded } from "./ambient.js";
import { contextFor, invoke, type CallContext, type Context, type Operation } from "./context.js";
import { ObservedPolicy } from "./policy.js";
import type { Classifier } from "./results.js";
import * as rules from "../options.js";

export interface ErrorRecoveryOptions {
  classifier?: Classifier | undefined;
  /** Labels the policy's events. */
  name?: string | undefined;
}

type ErrorClass<E = unknown> = abstract new (...args: never[]) => E;
type Handler<E, Result> = (error: E, context: CallContext) => Result;

const RULES: rules.Rules<ErrorRecoveryOptions> = { classifier: rules.classifier, name: rules.text };

const MATCH: rules.Rule = {
  expected: `a class or one of ${ERROR_TYPES.join(", ")}`,
  accepts: (value) => (typeof value === "function" ? !!value.prototype : ERROR_TYPES.includes(value as ErrorType)),
};

/** Answers an error with the handler for its nearest class, or else for its type, or else for `Error`. */
export class ErrorRecovery<Substitute = never> extends ObservedPolicy<Substitute> {
  readonly #classifier: Classifier;
  readonly #handlers = new Map<ErrorClass | ErrorType, Handler<unknown, unknown>>();

  constructor(options: ErrorRecoveryOptions = {}) {
    rules.checkOptions("ErrorRecovery", options, RULES);
    super("recovery", options.name);
    this.#classifier = options.classifier ?? ErrorClassifier;
  }

  /** Sets the handler of a class or a type. Gives this same policy, typed to include what the handler returns. */
  register<E, Result>(match: ErrorClass<E>, handler: Handler<E, Result>): ErrorRecovery<Substitute | Awaited<Result>>;
  register<Result>(match: ErrorType, handler: Handler<unknown, Result>): ErrorRecovery<Substitute | Awaited<Result>>;
  register(match: ErrorClass | ErrorType, handler: Handler<unknown, unknown>): unknown {
    rules.checkValue("ErrorRecovery", "match", match, MATCH);
    rules.checkValue("ErrorRecovery", "handler", handler, rules.callback);
    this.#handlers.set(match, handler);
    return this;
  }

  /** Handles an error that was already caught. Rejects with it if it has no handler. */
  async recover(error: unknown): Promise<Substitute> {
    return (await this.#handle(error, contextFor(undefined))) as Substitute;
  }

  protected guard(operation: Operation<unknown>, context: Context): Promise<unknown> {
    return invoke(operation, context).catch((error: unknown) => this.#handle(error, context));
  }

  #handle(error: unknown, context: Context): unknown {
    const handler = context.cancellation?.aborted ? undefined : this.#handlerFor(error);
    if (!handler) throw error;
    this.publish({ event: "recover", error });
    return shielded(() => handler(error, context))(context);
  }

  #handlerFor(error: unknown): Handler<unknown, unknown> | undefined {
    let nearest: ErrorClass | undefined;
    for (const match of this.#handlers.keys()) {
      if (typeof match !== "function" || !(error instanceof match)) continue;
      if (!nearest || Object.prototype.isPrototypeOf.call(nearest.prototype, match.prototype)) nearest = match;
    }
    const byClass = nearest && this.#handlers.get(nearest);
    // `Error` says less about an error than its type does.
    if (byClass && nearest !== Error) return byClass;
    return this.#handlers.get(this.#classifier.classify(error).type) ?? byClass;
  }
}

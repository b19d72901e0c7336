import { badOption, callback, checkValue, withMethod, wrongValue } from "../options.js";
import { shielded } from "./ambient.js";
import { nest, startCall } from "./context.js";
import type { CallContext, CallOptions, Context, Layer, Operation } from "./context.js";
import { policyChannel, type EventDetail, type PolicyKind } from "./events.js";
import { methodDecorator, wrapFunction } from "./wrap.js";
import type { AnyFunction, PolicyDecorator, WrapOptions, Wrapped } from "./wrap.js";

/** The three ways to use any policy. `Substitute` is what it may return in place of the operation's result. */
export abstract class Policy<Substitute = never> implements Layer {
  /** Exists only as a type, from which `compose` reads `Substitute`. */
  declare readonly substitute?: [Substitute];

  /** Runs an operation now. To nest calls by hand, pass the outer operation's context as `options`. */
  execute<T>(operation: (context: CallContext) => T, options?: CallOptions): Promise<Awaited<T> | Substitute> {
    if (typeof operation !== "function") {
      return Promise.reject(wrongValue("execute", "the operation", operation, callback));
    }
    return startCall(this, shielded(operation), options) as Promise<Awaited<T> | Substitute>;
  }

  /** Gives a function with the same `this` and parameters, which runs `fn` under this policy. */
  wrap<F extends AnyFunction>(fn: F, options: WrapOptions<Parameters<F>> = {}): Wrapped<F, Substitute> {
    return wrapFunction(this, fn, options as WrapOptions) as Wrapped<F, Substitute>;
  }

  /** Gives a decorator for a method that returns a promise. All instances of the class share this policy. */
  decorate(options: WrapOptions = {}): PolicyDecorator<Substitute> {
    return methodDecorator(this, options);
  }

  /** How policies call each other. Use `execute`. */
  abstract run(operation: Operation<unknown>, context: Context): Promise<unknown>;
}

/** A policy that publishes what it does. While nobody subscribes, it does not even read the clock for that. */
export abstract class ObservedPolicy<Substitute = never> extends Policy<Substitute> {
  constructor(
    private readonly kind: PolicyKind,
    readonly name: string | undefined,
  ) {
    super();
  }

  run(operation: Operation<unknown>, context: Context): Promise<unknown> {
    return policyChannel.hasSubscribers ? this.#timed(operation, context) : this.guard(operation, context);
  }

  protected abstract guard(operation: Operation<unknown>, context: Context): Promise<unknown>;

  protected publish(detail: EventDetail): void {
    if (policyChannel.hasSubscribers) policyChannel.publish({ policy: this.kind, name: this.name, ...detail });
  }

  async #timed(operation: Operation<unknown>, context: Context): Promise<unknown> {
    const start = performance.now();
    try {
      const result = await this.guard(operation, context);
      this.publish({ event: "success", durationMs: performance.now() - start });
      return result;
    } catch (error) {
      this.publish({ event: "failure", durationMs: performance.now() - start, error });
      throw error;
    }
  }
}

type SubstituteOf<P extends Policy<unknown>> = NonNullable<P["substitute"]>[0];

const policy = withMethod("a policy", "run");

/** Joins policies into one, outermost first: `compose(a, b).wrap(f)` is `a.wrap(b.wrap(f))`. */
export function compose<Policies extends Policy<unknown>[]>(
  ...policies: Policies
): Policy<SubstituteOf<Policies[number]>> {
  if (policies.length === 0) throw badOption("compose was given no policy.", "List the policies, outermost first.");
  policies.forEach((given, index) => checkValue("compose", `argument ${index + 1}`, given, policy));
  return new Composition((policies as Layer[]).reduceRight((inner, outer) => nest(outer, inner)));
}

class Composition<Substitute> extends Policy<Substitute> {
  constructor(private readonly layers: Layer) {
    super();
  }

  run(operation: Operation<unknown>, context: Context): Promise<unknown> {
    return this.layers.run(operation, context);
  }
}

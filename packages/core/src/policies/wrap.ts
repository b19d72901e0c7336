import * as rules from "../options.js";
import { badOption } from "../options.js";
import { applyInAsyncContext, applyInContext } from "./ambient.js";
import { nest, startCall, type CallOptions, type Layer } from "./context.js";

// `any`, as `never` or `unknown` would become the type of a parameter that the user did not annotate.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
type AnyArguments = any[];
export type AnyFunction = (...args: AnyArguments) => unknown;

export interface WrapOptions<Args extends unknown[] = AnyArguments> {
  /** One signal for all calls, or a function that finds it in a call's arguments. */
  signal?: AbortSignal | ((...args: Args) => AbortSignal | null | undefined) | undefined;
  /** Gives the key of a call. A fixed string would make different calls look like repeats of one. */
  idempotencyKey?: ((...args: Args) => string | undefined) | undefined;
  idempotent?: boolean | undefined;
  /** Lets `callContext()` work after an `await`, at the cost of an `AsyncLocalStorage`. */
  asyncContext?: boolean | undefined;
}

/** `F` itself where that is true, which keeps its overloads and type parameters. */
export type Wrapped<F extends AnyFunction, Substitute> = [Substitute | keyof F, ReturnType<F>] extends [
  never,
  Promise<unknown>,
]
  ? F
  : (this: ThisParameterType<F>, ...args: Parameters<F>) => Promise<Awaited<ReturnType<F>> | Substitute>;

interface Wrapping {
  layer: Layer;
  target: AnyFunction;
  options: WrapOptions;
}

const WRAPPING = Symbol.for("dbg.wrapping");

const RULES: rules.Rules<WrapOptions> = {
  signal: rules.either(rules.abortSignal, rules.predicate),
  idempotencyKey: rules.predicate,
  idempotent: rules.flag,
  asyncContext: rules.flag,
};

export function wrapFunction(outer: Layer, fn: AnyFunction, given: WrapOptions): AnyFunction {
  if (typeof fn !== "function") throw rules.wrongValue("wrap", "the first argument", fn, rules.callback);
  rules.checkOptions("wrap", given, RULES);
  const { layer, target, options } = joinWrappings({ layer: outer, target: fn, options: { ...given } });
  const apply = options.asyncContext ? applyInAsyncContext : applyInContext;
  const hasCallOptions = (options.signal ?? options.idempotencyKey ?? options.idempotent) !== undefined;

  function wrapper(this: unknown, ...args: unknown[]): Promise<unknown> {
    try {
      const forCall = hasCallOptions ? callOptions(options, this, args) : undefined;
      return startCall(layer, (context) => apply(context, target, this, args), forCall);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  return Object.defineProperties(wrapper, {
    name: { value: fn.name },
    length: { value: fn.length },
    [WRAPPING]: { value: { layer, target, options, wrapper } },
  });
}

/** Wrapping a wrapper joins their policies into one call, so that the signal, the attempt and the key flow inward. */
function joinWrappings(outer: Wrapping): Wrapping {
  const inner = (outer.target as { [WRAPPING]?: Wrapping & { wrapper: unknown } })[WRAPPING];
  // Spies and memoisers copy a function's properties to their own wrapper, which must not be skipped.
  if (inner?.wrapper !== outer.target) return outer;

  const options: Record<string, unknown> = { ...inner.options };
  for (const [name, value] of Object.entries(outer.options)) {
    if (value === undefined || (options[name] ??= value) === value) continue;
    throw rules.badOption(`wrap: ${name} is set twice for one function.`, "Set it once: it holds for every layer.");
  }
  return { layer: nest(outer.layer, inner.layer), target: inner.target, options };
}

function callOptions({ signal, idempotencyKey, idempotent }: WrapOptions, self: unknown, args: unknown[]): CallOptions {
  return {
    signal: typeof signal === "function" ? (signal.apply(self, args) ?? undefined) : signal,
    idempotencyKey: idempotencyKey?.apply(self, args),
    idempotent,
  };
}

type AsyncMethod = (...args: AnyArguments) => Promise<unknown>;

/** A decorator cannot change a method's type, so that type must already allow for what a fallback returns. */
type Allowing<Method extends AsyncMethod, Substitute> = [Substitute] extends [Awaited<ReturnType<Method>>]
  ? unknown
  : never;

/** Both a standard method decorator and one for `experimentalDecorators`. */
export interface PolicyDecorator<Substitute> {
  <Method extends AsyncMethod>(method: Method, context: { kind: "method" } & Allowing<Method, Substitute>): Method;
  <Method extends AsyncMethod>(
    target: object & Allowing<Method, Substitute>,
    key: string | symbol,
    descriptor: TypedPropertyDescriptor<Method>,
  ): TypedPropertyDescriptor<Method>;
}

export function methodDecorator<Substitute>(layer: Layer, options: WrapOptions): PolicyDecorator<Substitute> {
  // Without the parentheses, the method itself arrives here, and would be replaced by a decorator.
  if (typeof options === "function") throw badOption("decorate was not called.", "Write @policy.decorate().");

  const decorator = (subject: unknown, place: DecoratorContext | string | symbol, descriptor?: PropertyDescriptor) => {
    if (typeof place === "object") {
      if (place.kind !== "method") throw notAMethod(place.name);
      return wrapFunction(layer, subject as AnyFunction, options);
    }
    if (typeof descriptor?.value !== "function") throw notAMethod(place);
    return { ...descriptor, value: wrapFunction(layer, descriptor.value as AnyFunction, options) };
  };
  return decorator as PolicyDecorator<Substitute>;
}

const notAMethod = (name: string | symbol | undefined): Error =>
  badOption(`decorate: ${String(name)} is not a method.`, "For a field that holds a function, use policy.wrap().");

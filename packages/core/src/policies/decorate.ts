import type { Layer } from "./call.js";
import { badOption } from "../options.js";
import { wrapFunction, type AnyArguments, type AnyFunction, type WrapOptions } from "./wrap.js";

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

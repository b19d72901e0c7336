import { nest, type Layer } from "./call.js";
import type { Context, Operation } from "./context.js";
import { Policy } from "./policy.js";
import { badOption, checkValue, withMethod } from "../options.js";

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

import { interruptible } from "./cancellation.js";
import { contextFor, type CallOptions, type Context, type Operation } from "./context.js";

/** The side of a policy that other policies see. It rejects, and never throws. */
export interface Layer {
  run(operation: Operation<unknown>, context: Context): Promise<unknown>;
}

/** The way into the outermost policy. The caller's signal is raced here, once for all the layers. */
export function startCall(layer: Layer, operation: Operation<unknown>, options?: CallOptions): Promise<unknown> {
  let context: Context;
  try {
    context = contextFor(options);
  } catch (error) {
    return Promise.reject(error);
  }
  const { cancellation } = context;
  if (cancellation === undefined) return layer.run(operation, context);
  if (cancellation.aborted) return Promise.reject(cancellation.reason);
  return interruptible(layer.run(operation, context), cancellation);
}

export function nest(outer: Layer, inner: Layer): Layer {
  return { run: (operation, context) => outer.run((derived) => inner.run(operation, derived), context) };
}

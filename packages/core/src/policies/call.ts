import { interruptible, type Cancellation } from "./cancellation.js";
import { contextFor, type CallOptions, type Context, type Operation } from "./context.js";

/** The side of a policy that other policies see. It rejects, and never throws. */
export interface Layer {
  run(operation: Operation<unknown>, context: Context): Promise<unknown>;
  /** A cheaper way to `interruptible(run(…))`, for the calls in which the policy has one. */
  runInterruptibly?(operation: Operation<unknown>, context: Context, by: Cancellation): Promise<unknown> | undefined;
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
  return (
    layer.runInterruptibly?.(operation, context, cancellation) ??
    interruptible(layer.run(operation, context), cancellation)
  );
}

export function nest(outer: Layer, inner: Layer): Layer {
  return { run: (operation, context) => outer.run((derived) => inner.run(operation, derived), context) };
}

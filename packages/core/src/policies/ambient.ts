import { AsyncLocalStorage } from "node:async_hooks";
import { DbgError } from "../error.js";
import type { CallContext } from "./context.js";

interface Ambient {
  current: CallContext | undefined;
  /** Made on demand: once in use, it slows every promise in the process. */
  storage: AsyncLocalStorage<CallContext> | undefined;
}

// Shared, so that a function wrapped by the ESM copy can ask the CommonJS copy for its context.
const SHARED = Symbol.for("dbg.ambient");
const ambient = ((globalThis as { [SHARED]?: Ambient })[SHARED] ??= { current: undefined, storage: undefined });

/**
 * The context of the wrapped function or decorated method that is running, whose arguments are all its own.
 * Read it before the first `await`, or wrap with `asyncContext: true`.
 */
export function callContext(): CallContext {
  const context = ambient.current ?? ambient.storage?.getStore();
  if (context) return context;
  throw new DbgError("no_call_context", "callContext() was called outside a wrapped function, or after an await.", {
    hint: "Call it before the first await, or pass { asyncContext: true } to wrap() or decorate().",
  });
}

export function applyInContext(
  context: CallContext,
  target: (...args: unknown[]) => unknown,
  self: unknown,
  args: unknown[],
): unknown {
  // Inside another call's async context, this one needs its own, or after an `await` it would get the other's key.
  const stored = ambient.storage?.getStore();
  if (stored && stored !== context) return applyInAsyncContext(context, target, self, args);

  const outer = ambient.current;
  ambient.current = context;
  try {
    return target.apply(self, args);
  } finally {
    ambient.current = outer;
  }
}

export const applyInAsyncContext: typeof applyInContext = (context, target, self, args) =>
  (ambient.storage ??= new AsyncLocalStorage()).run(context, applyInContext, context, target, self, args);

/** Code that is handed its context must not find an enclosing call's in `callContext()`, or both would share a key. */
export function shielded<T>(operation: (context: CallContext) => T): (context: CallContext) => T {
  if (ambient.current === undefined && ambient.storage?.getStore() === undefined) return operation;
  return (context) => applyInContext(context, () => operation(context), undefined, []) as T;
}

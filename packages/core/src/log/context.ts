import { AsyncLocalStorage } from "node:async_hooks";
import type { Fields } from "./plain-form.js";

// On the global object, so that the ESM and CommonJS builds see one context when a program loads both.
const SHARED = Symbol.for("dbg.log.context");
const shared = ((globalThis as { [SHARED]?: { storage?: AsyncLocalStorage<Fields> } })[SHARED] ??= {});

/** Adds `fields` to every record that is logged during `run`, and in whatever it starts. Contexts nest. */
export function withLogContext<T>(fields: object, run: () => T): T {
  // Made on first use: tracking async calls slows every promise in the process.
  const storage = (shared.storage ??= new AsyncLocalStorage());
  return storage.run({ ...storage.getStore(), ...fields }, run);
}

export function logContext(): Fields | undefined {
  return shared.storage?.getStore();
}

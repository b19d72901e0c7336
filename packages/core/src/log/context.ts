import { AsyncLocalStorage } from "node:async_hooks";
import type { Fields } from "./plain-form.js";

interface Shared {
  storage: AsyncLocalStorage<Fields> | undefined;
}

const SHARED = Symbol.for("dbg.log.context");
let cached: Shared | undefined;

/** Adds `fields` to every record that is logged during `run`, and in whatever it starts. Contexts nest. */
export function withLogContext<T>(fields: object, run: () => T): T {
  // Made on first use: tracking async calls slows every promise in the process.
  const storage = (shared().storage ??= new AsyncLocalStorage());
  return storage.run({ ...storage.getStore(), ...fields }, run);
}

export function logContext(): Fields | undefined {
  return shared().storage?.getStore();
}

/** On the global object, so that the ESM and CommonJS builds see one context when a program loads both. */
function shared(): Shared {
  return (cached ??= (globalThis as { [SHARED]?: Shared })[SHARED] ??= { storage: undefined });
}

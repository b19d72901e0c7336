import vm from "node:vm";
import { wrapMethod } from "./intercept.js";
import { runtime } from "./runtime.js";

const contextListeners: ((context: vm.Context) => void)[] = [];

/** Puts the runtime at `__dbg` in this realm, and in each that `node:vm` makes from now on. */
export function exposeRuntime(): void {
  expose(globalThis);
  wrapMethod(vm, "createContext", (createContext) => (...args: Parameters<typeof createContext>) => {
    const context = expose(createContext(...args));
    for (const listener of contextListeners) listener(context);
    return context;
  });
  // `vm.runInNewContext` ends up here too, and neither goes through the exported `createContext`.
  wrapMethod(vm.Script.prototype, "runInContext", (runInContext) => {
    return function (this: vm.Script, context: vm.Context, options?: vm.RunningScriptOptions): unknown {
      return runInContext.call(this, expose(context), options);
    };
  });
}

export function onNewContext(listener: (context: vm.Context) => void): void {
  contextListeners.push(listener);
}

/** Not enumerable, so that checks for leaked globals do not see it. */
function expose<Global>(global: Global): Global {
  if (typeof global === "object" && global !== null && !Object.hasOwn(global, "__dbg")) {
    Reflect.defineProperty(global, "__dbg", { value: runtime, writable: true, configurable: true });
  }
  return global;
}

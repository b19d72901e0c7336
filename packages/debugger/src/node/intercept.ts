/** The ways in which the agent gets hold of a test runner. A listener's own error never reaches the program. */
import Module from "node:module";

interface LoadedModule {
  exports: unknown;
}

/** Has `listener` called with the receiver and the arguments before a method, which need not exist. */
export function before(target: object, key: string, listener: (self: never, ...args: never[]) => void): void {
  const own = Reflect.get(target, key) as ((...args: unknown[]) => unknown) | undefined;
  function value(this: unknown, ...args: unknown[]): unknown {
    quietly(() => void Reflect.apply(listener, undefined, [this, ...args]));
    return own?.apply(this, args);
  }
  Object.defineProperty(target, key, { value, writable: true, configurable: true });
}

/** Calls back when `key` is first assigned on an heir of `prototype`. Returns a function that takes the trap away. */
export function onAssignment(prototype: object, key: string, listener: (target: object) => void): () => void {
  Object.defineProperty(prototype, key, {
    configurable: true,
    set(this: object, value: unknown) {
      Object.defineProperty(this, key, { value, enumerable: true, writable: true, configurable: true });
      quietly(() => listener(this));
    },
  });
  return () => void Reflect.deleteProperty(prototype, key);
}

const loadListeners: { path: RegExp; listener: (module: LoadedModule) => void }[] = [];

/** Calls back after a CommonJS file has loaded whose path, with forward slashes, matches. */
export function onModuleLoad(path: RegExp, listener: (module: LoadedModule) => void): void {
  if (loadListeners.push({ path, listener }) > 1) return;
  const prototype = Module.prototype as unknown as { load: (this: LoadedModule, filename: string) => void };
  const { load } = prototype;
  prototype.load = function (filename: string): void {
    load.call(this, filename);
    const slashed = filename.replaceAll("\\", "/");
    for (const each of loadListeners) if (each.path.test(slashed)) quietly(() => each.listener(this));
  };
}

function quietly(action: () => void): void {
  try {
    action();
  } catch {
    // A runner of another shape runs unwatched. Breakpoints still work in it.
  }
}

/** The ways in which a preload gets between a program and what it calls. */
import Module from "node:module";
import vm from "node:vm";

type Method = (...args: never[]) => unknown;
type ProcessListener = (name: string | symbol, value: unknown) => boolean;

/** A CommonJS module that has just been loaded. */
export interface LoadedModule {
  exports: unknown;
}

const processListeners: ProcessListener[] = [];
const exitListeners: (() => void)[] = [];
const loadListeners: { path: RegExp; listener: (module: LoadedModule) => void }[] = [];
let watchingProcess = false;

/** Replaces a method with what `wrap` makes of it. Throws if there is no such method. */
export function wrapMethod<Target extends object, Key extends keyof Target & string>(
  target: Target,
  key: Key,
  wrap: (original: NonNullable<Target[Key]>) => Target[Key] & Method,
): void {
  const original = target[key];
  if (typeof original !== "function") throw new Error(`it has no \`${key}\``);
  const enumerable = Object.getOwnPropertyDescriptor(target, key)?.enumerable ?? false;
  Object.defineProperty(target, key, { value: wrap(original), enumerable, writable: true, configurable: true });
}

/** Has `listener` called with the receiver and the arguments before a method. Throws if there is no such method. */
export function before(target: object, key: string, listener: (self: never, ...args: never[]) => void): void {
  wrapMethod(target as Record<string, (...args: unknown[]) => unknown>, key, (original) => {
    return function (this: unknown, ...args: unknown[]): unknown {
      Reflect.apply(listener, undefined, [this, ...args]);
      return original.apply(this, args);
    };
  });
}

/** Calls back with each context that `vm.createContext` makes from now on. */
export function onNewContext(listener: (context: vm.Context) => void): void {
  wrapMethod(vm, "createContext", (createContext) => (...args: Parameters<typeof createContext>) => {
    const context = createContext(...args);
    listener(context);
    return context;
  });
}

/**
 * Calls back whenever `key` is first assigned on an object that inherits from `prototype`. It is how to get hold of
 * an object that its module does not export, at no cost to other code. Returns a function that takes the trap away.
 */
export function onAssignment(prototype: object, key: string, listener: (target: object) => void): () => void {
  Object.defineProperty(prototype, key, {
    configurable: true,
    set(this: object, value: unknown) {
      Object.defineProperty(this, key, { value, enumerable: true, writable: true, configurable: true });
      listener(this);
    },
  });
  return () => void Reflect.deleteProperty(prototype, key);
}

/** Calls back after `require` or `import` has loaded a CommonJS file whose path, with forward slashes, matches. */
export function onModuleLoad(path: RegExp, listener: (module: LoadedModule) => void): void {
  if (loadListeners.push({ path, listener }) > 1) return;
  const prototype = Module.prototype as unknown as { load(this: LoadedModule, filename: string): void };
  wrapMethod(prototype, "load", (load) => {
    return function (this: LoadedModule, filename: string): void {
      load.call(this, filename);
      const slashed = filename.replaceAll("\\", "/");
      for (const each of loadListeners) if (each.path.test(slashed)) each.listener(this);
    };
  });
}

/**
 * Sees the process's events before its listeners do, and hides one from them by returning true. A listener of our
 * own would change what Node does: it crashes only when an error has none. The latest caller is asked first.
 */
export function onProcessEvent(listener: ProcessListener): void {
  processListeners.unshift(listener);
  watchProcess();
}

/** Calls back as the process ends, after its own `exit` listeners, which may run the user's code. */
export function onProcessExit(listener: () => void): void {
  exitListeners.push(listener);
  watchProcess();
}

function watchProcess(): void {
  if (watchingProcess) return;
  watchingProcess = true;
  const emitter: { emit(name: string | symbol, ...args: unknown[]): boolean } = process;
  wrapMethod(emitter, "emit", (emit) => {
    return function (this: unknown, name: string | symbol, ...args: unknown[]): boolean {
      // jest gives its tests a copy of `process`, with this method in it.
      if (this !== process) return emit.call(this, name, ...args);
      if (processListeners.some((listener) => listener(name, args[0]))) return true;
      try {
        return emit.call(this, name, ...args);
      } finally {
        if (name === "exit") for (const listener of exitListeners) listener();
      }
    };
  });
}

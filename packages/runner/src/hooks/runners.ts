/** How a preload gets hold of each test runner. Each trap is cheap, and idle until its runner loads. */
import { AsyncResource } from "node:async_hooks";
import vm from "node:vm";
import { onAssignment, onModuleLoad, onNewContext, wrapMethod } from "./intercept.js";

/** Runs code that leans on a runner's internals, and keeps its errors from the program. */
type Guard = (runner: string, action: () => void) => void;

type Load = (...args: unknown[]) => Promise<unknown>;

/** Node does not export its `Test` class. It extends `AsyncResource`, and its constructor sets `nesting`. */
export function onNodeTest(guard: Guard, listener: (prototype: never) => void): void {
  const removeTrap = onAssignment(AsyncResource.prototype, "nesting", (root) => {
    if (root.constructor.name !== "Test") return;
    removeTrap();
    guard("node:test", () => listener(Object.getPrototypeOf(root) as never));
  });
}

/** `listener` gets the prototypes of `Mocha` and its `Runner`. mocha prints what a file throws as it loads, and exits. */
export function onMocha(
  guard: Guard,
  listener: (mocha: never, runner: never) => void,
  onLoadError: (error: unknown) => void,
): void {
  // mocha 12 is mostly ES modules, whose loading cannot be seen from here. These two files stayed CommonJS.
  onModuleLoad(/\/lib\/mocha\.c?js$/, ({ exports }) => {
    const { prototype, Runner } = (exports ?? {}) as { prototype: never; Runner?: { prototype: never } };
    if (Runner) guard("mocha", () => listener(prototype, Runner.prototype));
  });
  onModuleLoad(/\/lib\/nodejs\/esm-utils\.c?js$/, ({ exports }) => {
    const loader = exports as { requireOrImport: Load };
    guard("mocha", () => wrapMethod(loader, "requireOrImport", (load) => reporting(load, onLoadError)));
  });
}

/** jest calls one function for each file, in whichever process runs it. `listener` gets its arguments first. */
export function onJestFile(
  guard: Guard,
  listener: (...args: never[]) => void,
  onLoadError: (error: unknown) => void,
): void {
  // jest 29 has this at the package's top, and jest 30 in `build`.
  onModuleLoad(/\/jest-circus\/(build\/)?runner\.js$/, (module) => {
    const exported = module.exports as Load | { default?: Load } | null;
    const runFile = typeof exported === "function" ? exported : exported?.default;
    if (!runFile) return;
    const watched: Load = (...args) => {
      guard("jest", () => listener(...(args as never[])));
      return reporting(runFile, onLoadError)(...args);
    };
    module.exports = typeof exported === "function" ? watched : { __esModule: true, default: watched };
  });
}

/** vitest is ES modules, whose loading cannot be seen from here. But it assigns `onTaskUpdate` to each runner. */
export function onVitestRunner(guard: Guard, listener: (runner: object, realm: typeof globalThis) => void): void {
  const awaitRunner = (realm: typeof globalThis): void => {
    const found = (runner: object): void => guard("vitest", () => listener(runner, realm));
    const removeTrap = onAssignment(realm.Object.prototype, "onTaskUpdate", (runner) => {
      if (!("importFile" in runner)) return;
      removeTrap();
      // Without isolation, a worker makes more runners.
      onAssignment(Object.getPrototypeOf(runner) as object, "onTaskUpdate", found);
      found(runner);
    });
  };
  awaitRunner(globalThis);
  // The pools vmThreads and vmForks load vitest anew in a context for each file.
  onNewContext((context) =>
    guard("vitest", () => awaitRunner(vm.runInContext("globalThis", context) as typeof globalThis)),
  );
}

function reporting(load: Load, onError: (error: unknown) => void): Load {
  return (...args) =>
    load(...args).catch((error: unknown) => {
      onError(error);
      throw error;
    });
}

/** Learns from Node and from each test runner which errors are failures. Each trap is idle until its runner loads. */
import { AsyncResource } from "node:async_hooks";
import vm from "node:vm";
import { before, onAssignment, onModuleLoad } from "./intercept.js";

export interface FailureListener {
  testBegan(): void;
  failed(error: unknown, test?: string): void;
}

interface NodeTest {
  name: string;
  isTodo?: boolean;
}

interface NodeTestError {
  failureType?: string;
  cause?: unknown;
}

interface CircusEvent {
  name: string;
  error?: unknown;
  test?: { name: string };
}

interface JestEnvironment {
  handleTestEvent?(event: CircusEvent): unknown;
}

type RunJestFile = (...args: [unknown, unknown, JestEnvironment, ...unknown[]]) => Promise<unknown>;

interface VitestTask {
  name: string;
  result?: { state?: string; errors?: unknown[] };
}

export function watchFailures(listener: FailureListener): void {
  const inVitest = process.env.VITEST !== undefined;
  process.on("uncaughtExceptionMonitor", (error) => {
    const handled = process.listenerCount("uncaughtException") > 0 || process.hasUncaughtExceptionCaptureCallback();
    // vitest's own listener only reports the error, and fails the run.
    if (!handled || inVitest) listener.failed(error);
  });
  watchNodeTest(listener);
  watchMocha(listener);
  watchJest(listener);
  if (inVitest) watchVitest(listener);
}

/** Node does not export its `Test` class. It extends `AsyncResource`, and its constructor sets `nesting`. */
function watchNodeTest(listener: FailureListener): void {
  const removeTrap = onAssignment(AsyncResource.prototype, "nesting", (root) => {
    if (root.constructor.name !== "Test") return;
    removeTrap();
    const prototype = Object.getPrototypeOf(root) as object;
    before(prototype, "run", () => listener.testBegan());
    before(prototype, "fail", (test: NodeTest, error: NodeTestError) => {
      if (test.isTodo || /subtestsFailed|cancelledByParent|Timeout/.test(error.failureType ?? "")) return;
      listener.failed("cause" in error ? error.cause : error, test.name);
    });
  });
}

function watchMocha(listener: FailureListener): void {
  onModuleLoad(/\/lib\/mocha\.c?js$/, ({ exports }) => {
    const { prototype } = (exports as { Runner: { prototype: object } }).Runner;
    before(prototype, "runTest", () => listener.testBegan());
    before(prototype, "fail", (_, test: { title: string }, error: unknown) => listener.failed(error, test.title));
  });
  // mocha prints what a file throws while it loads, and exits.
  onModuleLoad(/\/lib\/nodejs\/esm-utils\.c?js$/, ({ exports }) => {
    const loader = exports as { requireOrImport: (...args: unknown[]) => Promise<unknown> };
    loader.requireOrImport = reportingRejections(loader.requireOrImport, listener);
  });
}

/** jest calls this module's export for each file, with the environment that will hear the file's events. */
function watchJest(listener: FailureListener): void {
  onModuleLoad(/\/jest-circus\/(build\/)?runner\.js$/, (module) => {
    const exported = module.exports as RunJestFile | { default: RunJestFile };
    const runFile = reportingRejections(typeof exported === "function" ? exported : exported.default, listener);
    const watched: RunJestFile = (...args) => {
      before(args[2], "handleTestEvent", (_, { name, error, test }: CircusEvent) => {
        if (name === "test_start") listener.testBegan();
        if (/^(test_fn_failure|hook_failure|error)$/.test(name)) listener.failed(error, test?.name);
      });
      return runFile(...args);
    };
    module.exports = typeof exported === "function" ? watched : { __esModule: true, default: watched };
  });
}

/** vitest is ES modules, whose loading cannot be seen from here. But it assigns `onTaskUpdate` to each runner. */
function watchVitest(listener: FailureListener): void {
  const report = (_: unknown, { name, result }: VitestTask): void => {
    if (result?.state === "fail" && result.errors?.length) listener.failed(result.errors[0], name);
  };
  const watch = (runner: object): void => {
    before(runner, "onBeforeTryTask", () => listener.testBegan());
    // A file that did not load has its error before it runs.
    for (const step of ["onBeforeRunSuite", "onAfterRunSuite", "onAfterRunTask"]) before(runner, step, report);
  };
  const awaitRunner = (objectPrototype: object): void => {
    const removeTrap = onAssignment(objectPrototype, "onTaskUpdate", (runner) => {
      if (!("importFile" in runner)) return;
      removeTrap();
      // Without isolation, a worker makes more runners.
      onAssignment(Object.getPrototypeOf(runner) as object, "onTaskUpdate", watch);
      watch(runner);
    });
  };
  awaitRunner(Object.prototype);

  // The pools vmThreads and vmForks load vitest anew in a context for each file.
  const { createContext } = vm;
  vm.createContext = (...args: Parameters<typeof createContext>): vm.Context => {
    const context = createContext(...args);
    awaitRunner(vm.runInContext("Object.prototype", context) as object);
    return context;
  };
}

function reportingRejections<Args extends unknown[]>(
  run: (...args: Args) => Promise<unknown>,
  listener: FailureListener,
): (...args: Args) => Promise<unknown> {
  return (...args) =>
    run(...args).catch((error: unknown) => {
      listener.failed(error);
      throw error;
    });
}

/** Learns from Node and from each test runner which errors are failures. */
import { before, onJestFile, onMocha, onNodeTest, onVitestRunner, orElse } from "@dbg/runner";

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
  const onLoadError = (error: unknown): void => listener.failed(error);
  onNodeTest(quietly, (prototype) => watchNodeTest(prototype, listener));
  onMocha(quietly, (_, runner) => watchMocha(runner, listener), onLoadError);
  onJestFile(quietly, (_global, _project, environment) => watchJest(environment, listener), onLoadError);
  if (inVitest) onVitestRunner(quietly, (runner) => watchVitest(runner, listener));
}

function watchNodeTest(prototype: object, listener: FailureListener): void {
  watch(prototype, "run", () => listener.testBegan());
  watch(prototype, "fail", (test: NodeTest, error: NodeTestError) => {
    if (test.isTodo || /subtestsFailed|cancelledByParent|Timeout/.test(error.failureType ?? "")) return;
    listener.failed("cause" in error ? error.cause : error, test.name);
  });
}

function watchMocha(runner: object, listener: FailureListener): void {
  watch(runner, "runTest", () => listener.testBegan());
  watch(runner, "fail", (_, test: { title: string }, error: unknown) => listener.failed(error, test.title));
}

function watchJest(environment: object, listener: FailureListener): void {
  watch(environment, "handleTestEvent", (_, { name, error, test }: CircusEvent) => {
    if (name === "test_start") listener.testBegan();
    if (/^(test_fn_failure|hook_failure|error)$/.test(name)) listener.failed(error, test?.name);
  });
}

function watchVitest(runner: object, listener: FailureListener): void {
  const report = (_: unknown, { name, result }: VitestTask): void => {
    if (result?.state === "fail" && result.errors?.length) listener.failed(result.errors[0], name);
  };
  watch(runner, "onBeforeTryTask", () => listener.testBegan());
  // A file that did not load has its error before it runs.
  for (const step of ["onBeforeRunSuite", "onAfterRunSuite", "onAfterRunTask"]) watch(runner, step, report);
}

/** A runner of another shape runs unwatched. Breakpoints still work in it. */
const quietly = (_runner: string, action: () => void): void => orElse(action);

/** As `before`, for a method that need not exist. The listener's own error never reaches the program. */
function watch(target: object, key: string, listener: Parameters<typeof before>[2]): void {
  (target as Record<string, unknown>)[key] ??= () => {};
  before(target, key, (...args) => orElse(() => listener(...args)));
}

import { onModuleLoad, wrapMethod, type LoadedModule } from "../../../hooks/intercept.js";
import { onJestFile } from "../../../hooks/runners.js";
import type { TestError } from "../../types.js";
import { describeError } from "../describe-error.js";
import { guarded } from "../journal.js";
import { nameChild, nameFile, type TestName } from "../names.js";
import { hasStopped, holdsWanted, narrowed, putInOrder, reordered, wants } from "../plan.js";
import { announceRunner, beginTest, endTest, recordError, withinScope, type Scope } from "../recorder.js";
import { inTrials, loopOverTrials } from "../trial-loop.js";
import { repeatable, type Block, type Expect, type JestTest, type TestFile } from "./jest-repeat.js";

const NAME = "jest";

interface CircusEvent {
  name: string;
  test?: JestTest;
  runtimeGlobals?: { expect: Expect };
}

interface CircusState {
  rootDescribeBlock: Block;
  unhandledErrors: unknown[];
}

interface Environment {
  global: typeof globalThis;
  handleTestEvent?(event: CircusEvent, state: CircusState): unknown;
}

interface ProjectConfig {
  displayName?: { name: string };
}

interface Search {
  getTestPaths(...args: unknown[]): Promise<{ tests: { path: string; context: { config: ProjectConfig } }[] }>;
}

interface Core {
  SearchSource: { prototype: Search };
  runCLI(argv: object, ...rest: unknown[]): unknown;
}

export function adaptJest(): void {
  onModuleLoad(/\/@jest\/core\/build\/(index|jest)\.js$/, (module) => guarded(NAME, () => watchMain(module)));
  onJestFile(guarded, listen, (error) => recordError(describeError(error)));
}

function announce(): void {
  // `JEST_WORKER_ID` says nothing here: jest also sets it when it runs tests in its own process.
  announceRunner(NAME, /jest-worker.*processChild\.js$/.test(process.argv[1] ?? "") ? process.ppid : process.pid);
}

function nameOfFile(path: string, config: ProjectConfig): TestName {
  return nameFile(path, config.displayName?.name);
}

function watchMain(module: LoadedModule): void {
  const core = module.exports as Core;
  // Coverage is slow, and its thresholds fail any run of only some tests, which may all lie in another package.
  // Loops in turn share their rejections.
  const settings = {
    ...(narrowed && { coverage: false, collectCoverage: false, passWithNoTests: true }),
    ...(reordered && { randomize: false }),
    ...(inTrials && { runInBand: true, workerIdleMemoryLimit: undefined }),
  };
  const runCLI: Core["runCLI"] = (argv, ...rest) => {
    announce();
    return core.runCLI({ ...argv, ...settings }, ...rest);
  };
  // The exports are getters that cannot be replaced.
  module.exports = Object.defineProperty({ ...core, runCLI }, "__esModule", { value: true });

  if (!narrowed) return;
  wrapMethod(core.SearchSource.prototype, "getTestPaths", (getTestPaths) => {
    return async function (this: Search, ...args: unknown[]): ReturnType<Search["getTestPaths"]> {
      const found = await getTestPaths.apply(this, args);
      return {
        ...found,
        tests: found.tests.filter(({ path, context }) => holdsWanted(nameOfFile(path, context.config).id)),
      };
    };
  });
}

/** Called for each file, with the file's own environment. */
function listen(
  _: unknown,
  config: ProjectConfig,
  environment: Environment,
  runtime: TestFile["runtime"],
  path: string,
): void {
  announce();
  const file: TestFile = { realm: environment.global, runtime, expect: undefined, concurrent: new Set() };
  const names = new Map<JestTest, TestName>();
  const handle = inTrials ? looper(file, names) : recorder(file, names);
  const own = environment.handleTestEvent?.bind(environment);

  environment.handleTestEvent = (event, state) => {
    guarded(NAME, () => {
      if (event.name === "setup") file.expect = event.runtimeGlobals?.expect;
      if (event.name === "run_start") select(state.rootDescribeBlock, nameOfFile(path, config), names);
    });
    // Some events are dispatched without waiting, so the environment's own handler must be called at once.
    const theirs = own?.(event, state);
    return theirs === undefined ? handle(event, state) : Promise.resolve(theirs).then(() => handle(event, state));
  };
}

/** Names the tests, and skips those that are not wanted. jest runs no hooks of a suite that has none left. */
function select(block: Block, parent: TestName, names: Map<JestTest, TestName>): void {
  const own = new Map(block.children.map((child) => [child, nameChild(parent, child.name)]));
  putInOrder(block.children, (child) => own.get(child)?.id);
  for (const [child, name] of own) {
    if (child.type !== "test") select(child, name, names);
    else if (wants(name.id)) names.set(child, name);
    else child.mode = "skip";
  }
}

type Handler = (event: CircusEvent, state: CircusState) => unknown;

function recorder({ realm }: TestFile, names: ReadonlyMap<JestTest, TestName>): Handler {
  const scopes = new Map<JestTest, Scope>();
  const failedBeforeAll = new Set<JestTest>();
  /** Taken as they come: by `test_done`, jest has turned the errors of node:assert into mere text. */
  const failures = new Map<JestTest, TestError>();
  const noteFailure = (test: JestTest): void => {
    if (test.errors.length > 0 && !failures.has(test)) failures.set(test, describeFailure(test.errors[0]));
  };
  const begin = (test: JestTest, name: TestName): Scope => {
    const scope = scopes.get(test) ?? beginTest(name);
    scopes.set(test, scope);
    return scope;
  };
  const willRetry = (test: JestTest): boolean =>
    !failedBeforeAll.has(test) && test.invocations <= Number(Reflect.get(realm, Symbol.for("RETRY_TIMES")) ?? 0);

  const handle: Handler = ({ name: event, test }, state) => {
    if (event === "run_start") {
      // jest 29 starts the bodies of concurrent tests long before their `test_start`.
      for (const [each, name] of names) if (each.concurrent) each.fn = withinScope(() => begin(each, name), each.fn);
    }
    if (event === "run_finish") for (const error of state.unhandledErrors) recordError(describeFailure(error));
    const name = test && names.get(test);
    if (!test || !name) return;
    if (event === "test_retry") return void failures.delete(test);
    noteFailure(test);

    if (event === "test_start") {
      if (hasStopped()) test.mode = "skip";
      // A `beforeAll` hook has failed it already.
      if (test.errors.length > 0) failedBeforeAll.add(test);
      begin(test, name);
    } else if (event === "test_skip" || event === "test_todo" || event === "test_done") {
      const scope = begin(test, name);
      scopes.delete(test);
      if (event !== "test_done" || (test.errors.length > 0 && willRetry(test))) endTest(scope, "skipped");
      else if (test.errors.length > 0) endTest(scope, "failed", failures.get(test));
      else endTest(scope, "passed");
    }
  };
  return (event, state) => guarded(NAME, () => handle(event, state));
}

/** jest waits for its handlers without a time limit, so a whole loop fits into `test_start`. */
function looper(file: TestFile, names: ReadonlyMap<JestTest, TestName>): Handler {
  const loop = async (test: JestTest, id: string): Promise<void> => {
    if (wants(id) && test.errors.length === 0) await loopOverTrials(repeatable(test, id, file));
    test.mode = "skip";
  };
  return ({ name: event, test }) => {
    if (event === "run_start") {
      for (const each of names.keys()) {
        if (each.concurrent) file.concurrent.add(each);
        each.concurrent = false;
      }
    }
    const name = event === "test_start" && test && names.get(test);
    return name ? loop(test, name.id) : undefined;
  };
}

/** jest keeps what was thrown beside an error made where the test was declared, for when it has no stack. */
function describeFailure(failure: unknown): TestError {
  const [thrown, declared] = Array.isArray(failure) ? (failure as unknown[]) : [failure];
  const error = describeError(thrown);
  return error.stack ? error : { ...error, stack: describeError(declared).stack };
}

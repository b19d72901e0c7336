import { resolve } from "node:path";
import { before, wrapMethod } from "../../../hooks/intercept.js";
import { onMocha } from "../../../hooks/runners.js";
import type { TestError, TestResult } from "../../types.js";
import { describeError } from "../describe-error.js";
import { readText } from "../files.js";
import { guarded } from "../journal.js";
import { nameChild, nameFile, type TestName } from "../names.js";
import { hasStopped, holdsWanted, narrowed, putInOrder, wants } from "../plan.js";
import {
  announceRunner,
  beginTest,
  currentTest,
  endTest,
  recordError,
  recordSkipped,
  type Scope,
} from "../recorder.js";
import { callWithDone, runAll, type Repeatable, type UserFunction } from "../repeat.js";
import { inTrials, loopOverTrials } from "../trial-loop.js";

const NAME = "mocha";
const SETS_UP =
  /^((before|after)(Each)?|(suite)?([Ss]etup|[Tt]eardown))\(|^(global(This)?|process\.env)\.\w+ *=|\bchai\.(use|should)\(/m;

/** A test or a hook. */
interface Runnable {
  title: string;
  file?: string;
  fn: UserFunction;
  parent: Suite;
  ctx: { runnable(current: Runnable): unknown; currentTest?: Runnable };
  pending: boolean;
  state?: string;
  isPending(): boolean;
  retriedTest?(): Runnable | undefined;
}

interface Suite {
  title: string;
  file?: string;
  parent?: Suite;
  tests: Runnable[];
  suites: Suite[];
  getHooks(kind: "beforeEach" | "afterEach"): Runnable[];
}

interface Runner {
  abort(): void;
  hookUp(kind: string, next: (...args: unknown[]) => void): void;
  runTests(suite: Suite, next: () => void): void;
}

interface Mocha {
  files: string[];
  options: { parallel?: boolean };
}

const names = new WeakMap<Runnable, TestName>();

export function adaptMocha(): void {
  onMocha(guarded, watch, (error) => {
    announce();
    recordError(describeError(error), currentTest());
  });
}

function announce(): void {
  announceRunner(NAME, process.env.MOCHA_WORKER_ID !== undefined && process.send ? process.ppid : process.pid);
}

function watch(mocha: Mocha, runner: Runner): void {
  before(mocha, "run", (self: Mocha) => {
    announce();
    narrow(self);
  });
  before(mocha, "loadFilesAsync", narrow);
  before(runner, "runSuite", (self: Runner, suite: Suite) => {
    // A run inside a test, as a plugin's tests make, is part of that test.
    if (!suite.parent && currentTest() === null && !looping) guarded(NAME, () => takeOver(self, suite));
  });
}

/** In one process, a file may set up hooks, globals or plugins for the rest, and must then load too. */
function narrow(mocha: Mocha): void {
  if (!narrowed || currentTest() !== null || looping) return;
  const setsUp = (text: string): boolean => !/\b(describe|suite|it|test)\s*[.(]/.test(text) || SETS_UP.test(text);
  mocha.files = mocha.files.filter(
    (file) => holdsWanted(nameFile(resolve(file)).id) || (!mocha.options.parallel && setsUp(readText(file) ?? "")),
  );
}

function takeOver(runner: Runner, root: Suite): void {
  const files = new Map<string | undefined, TestName>();
  const fileName = ({ file }: Suite | Runnable): TestName => {
    const name = files.get(file) ?? nameFile(file && resolve(file));
    files.set(file, name);
    return name;
  };
  // mocha passes over a suite with no tests in it, and over its hooks.
  const select = (suite: Suite, name: TestName | null): void => {
    suite.tests = suite.tests.filter((test) => {
      const own = nameChild(name ?? fileName(test), test.title);
      names.set(test, own);
      return wants(own.id);
    });
    const inner = new Map(suite.suites.map((child) => [child, nameChild(name ?? fileName(child), child.title)]));
    for (const [child, own] of inner) select(child, own);
    putInOrder(suite.tests, (test) => names.get(test)?.id);
    putInOrder(suite.suites, (child) => inner.get(child)?.id);
  };
  select(root, null);
  if (inTrials) loopInPlaceOfRunning(runner);
  else record(runner);
}

/** A test lasts from mocha's `test` event, before its hooks, until its `afterEach` hooks are done. */
function record(runner: Runner): void {
  let open: { scope: Scope; status: TestResult["status"]; error: TestError | null } | null = null;
  const close = (): void => {
    if (open) endTest(open.scope, open.status, open.error);
    open = null;
    if (hasStopped()) runner.abort();
  };

  before(runner, "emit", (_, event: string, subject: Runnable) => {
    const name = event === "test" || event === "pending" ? nameOf(subject) : undefined;
    if (name && event === "test") {
      close();
      open = { scope: beginTest(name), status: "passed", error: null };
    } else if (open && (event === "pending" || event === "retry")) open.status = "skipped";
    else if (name) recordSkipped(name);
    else if (event === "end") close();
  });
  before(runner, "fail", (_, _runnable, thrown: unknown) => {
    // The original cuts the stack, and makes its paths relative.
    const error = describeError(thrown);
    if (open) open = { scope: open.scope, status: "failed", error: open.error ?? error };
    else recordError(error);
  });
  wrapMethod(runner, "hookUp", (hookUp) => (kind: string, next: (...args: unknown[]) => void) => {
    hookUp.call(runner, kind, (...args) => {
      close();
      next(...args);
    });
  });
}

/** A retry runs a copy of the test. */
function nameOf(test: Runnable): TestName | undefined {
  return names.get(test.retriedTest?.() ?? test);
}

let looping = false;

function loopInPlaceOfRunning(runner: Runner): void {
  const loop = async (suite: Suite): Promise<void> => {
    looping = true;
    for (const test of suite.tests) {
      const id = nameOf(test)?.id;
      if (id && wants(id) && !test.isPending()) await loopOverTrials(repeatable(test, id));
    }
    looping = false;
  };
  wrapMethod(runner, "runTests", () => (suite: Suite, next: () => void) => void loop(suite).then(() => next()));
}

function repeatable(test: Runnable, id: string): Repeatable {
  const suites: Suite[] = [];
  for (let suite: Suite | undefined = test.parent; suite; suite = suite.parent) suites.push(suite);
  const setUp = suites.toReversed().flatMap((suite) => suite.getHooks("beforeEach"));
  const tearDown = suites.flatMap((suite) => suite.getHooks("afterEach"));

  const call = async (runnable: Runnable): Promise<void> => {
    const { fn, ctx } = runnable;
    ctx.runnable(runnable);
    if (runnable !== test) ctx.currentTest = test;
    try {
      await (fn.length > 0 ? callWithDone(fn, ctx) : fn.call(ctx));
    } catch (error) {
      // `this.skip()` throws.
      if (!runnable.pending) throw error;
    } finally {
      runnable.pending = false;
    }
  };
  return {
    id,
    realm: globalThis,
    source: String(test.fn),
    repeat: () => ({
      async run(): Promise<void> {
        test.state = "failed";
        for (const hook of setUp) await call(hook);
        await call(test);
        test.state = "passed";
      },
      cleanUp: () => runAll(tearDown.map((hook) => () => call(hook))),
    }),
  };
}

import { realpathSync } from "node:fs";
import { before, onProcessExit, wrapMethod } from "../../../hooks/intercept.js";
import { onNodeTest } from "../../../hooks/runners.js";
import { orElse } from "../../../or-else.js";
import type { TestError } from "../../types.js";
import { setImmediate } from "../clock.js";
import { describeError } from "../describe-error.js";
import { guarded } from "../journal.js";
import { nameChild, nameFile, projectFile, type TestName } from "../names.js";
import { hasStopped, holdsWanted, narrowed, putInOrder, reordered, wants } from "../plan.js";
import {
  announceRunner,
  beginTest,
  endTest,
  recordError,
  recordSkipped,
  scopeContext,
  withinScope,
} from "../recorder.js";
import type { Scope } from "../recorder.js";
import { inTrials, loopOverTrials } from "../trial-loop.js";
import { repeatable, type NodeTest } from "./node-test-repeat.js";

const NAME = "node:test";

const names = new WeakMap<NodeTest, TestName>();
const scopes = new WeakMap<NodeTest, Scope>();
const seen = new WeakSet<NodeTest>();
/** Tests that were asked for, whose subtests therefore all run. */
const whole = new WeakSet<NodeTest>();
/** Set by `node --test` for the process of each file. */
const isChild = process.env.NODE_TEST_CONTEXT !== undefined;

export function adaptNodeTest(): void {
  onNodeTest(guarded, watch);
  // A file that does not load declares no test, and a Node that names things otherwise springs no trap.
  if (isChild) onProcessExit(() => isLoaded() && announceRunner(NAME, process.pid));
}

function isLoaded(): boolean {
  return (process as { moduleLoadList?: string[] }).moduleLoadList?.includes("NativeModule test") ?? false;
}

/** Suites and hooks share this prototype. A suite has its own `run`; a hook, its own `postRun`. */
function watch(prototype: NodeTest): void {
  wrapMethod(prototype, "start", (start) => {
    return function (this: NodeTest): unknown {
      if (!isTest(this) && !isSuite(this)) return start.call(this);
      prepare(this);
      // A subtest is declared as its parent runs, which waits for it.
      const canWait = reordered && !isTest(this.parent as NodeTest);
      return canWait ? turnToStart(this).then(() => start.call(this)) : start.call(this);
    };
  });
  // The original starts the next test, so this one must have ended before.
  before(prototype, "postRun", (test: NodeTest) => guarded(NAME, () => finish(test)));
  wrapMethod(prototype, "run", (run) => {
    return function (this: NodeTest, ...args: unknown[]): Promise<void> {
      const proceed = (): Promise<void> => run.apply(this, args);
      return isTest(this) ? runTest(this, proceed) : proceed();
    };
  });
}

const unstarted: { test: NodeTest; release: () => void }[] = [];

/** Node starts each test as it is declared. Held back until its siblings are, they can queue in another order. */
function turnToStart(test: NodeTest): Promise<void> {
  if (unstarted.length === 0) {
    setImmediate(() => {
      putInOrder(unstarted, (each) => nameOf(each.test).id);
      for (const { release } of unstarted.splice(0)) release();
    });
  }
  return new Promise((release) => unstarted.push({ test, release }));
}

function prepare(test: NodeTest): void {
  announceRunner(NAME, process.pid);
  const { id } = nameOf(test);
  if (test.parent && whole.has(test.parent)) whole.add(test);
  else if (isSuite(test) && narrowed && !holdsWanted(id)) test.hooks.before = test.hooks.after = [];
}

function runTest(test: NodeTest, proceed: () => Promise<void>): Promise<void> {
  const name = nameOf(test);
  if (wants(name.id)) whole.add(test);
  const skip = (): Promise<void> => {
    seen.add(test);
    test.skipped = true;
    test.fn = () => {};
    return proceed();
  };
  if (hasStopped() || (!whole.has(test) && !holdsWanted(name.id))) return skip();
  if (inTrials) return wants(name.id) ? takeTurn(test, name).then(holdsWanted(name.id) ? proceed : skip) : proceed();

  const scope = beginTest(name, enclosingScope(test));
  scopes.set(test, scope);
  // Node calls the body in the context in which the test was declared.
  test.fn = withinScope(() => scope, test.fn);
  return scopeContext.run(scope, proceed);
}

let lastTurn: Promise<void> = Promise.resolve();

/** Concurrent tests must loop one after another, as all of them share the switches. */
async function takeTurn(test: NodeTest, { id }: TestName): Promise<void> {
  const parent = test.parent as NodeTest;
  // `run` counts the test as active before it first waits. Otherwise the next would start, or the root would end.
  parent.activeSubtests++;
  lastTurn = lastTurn.then(async () => {
    try {
      await parent.runHook("before", parent.getRunArgs());
    } catch {
      return;
    }
    if (wants(id)) await loopOverTrials(repeatable(test, id));
  });
  await lastTurn;
  parent.activeSubtests--;
}

function finish(test: NodeTest): void {
  if (seen.has(test) || inTrials) return;
  seen.add(test);
  const { error } = test;
  // A test that fails as `expectFailure` says keeps its error, and passes.
  const isExpected = test.expectFailure && test.passed;
  const ownError = error && !isExpected && error.failureType !== "subtestsFailed" ? error : null;
  if (!isTest(test)) {
    if (ownError && ownError.failureType !== "cancelledByParent" && !isFile(test)) recordError(causeOf(ownError));
    return;
  }
  const scope = scopes.get(test);
  // It was cancelled before its turn, as when a suite's hook fails.
  if (!scope) return wants(nameOf(test).id) ? recordSkipped(nameOf(test)) : undefined;
  // A test that is marked to do cannot fail the run.
  if (test.isTodo) endTest(scope, "skipped");
  else if (ownError) endTest(scope, "failed", causeOf(ownError));
  else endTest(scope, test.skipped ? "skipped" : "passed");
}

/** Node wraps what a test throws. For its own reasons, such as a timeout, the cause is the message. */
function causeOf(error: NonNullable<NodeTest["error"]>): TestError {
  const thrown = /^(testCodeFailure|hookFailed|uncaughtException|unhandledRejection)$/.test(error.failureType ?? "");
  return describeError(thrown ? error.cause : error);
}

function nameOf(test: NodeTest): TestName {
  let name = names.get(test);
  if (name) return name;
  name = test.parent ? nameChild(nameOf(test.parent), test.name) : nameFile(entryFile());
  // Without `node --test`, one script may load many test files.
  if (!isChild) name.file = projectFile(test.loc?.file) ?? name.file;
  names.set(test, name);
  return name;
}

const entryFile = (): string | undefined => orElse(() => realpathSync(process.argv[1] ?? ""), process.argv[1]);

function enclosingScope({ parent }: NodeTest): Scope | null {
  return parent && (scopes.get(parent) ?? enclosingScope(parent));
}

function isTest(test: NodeTest): boolean {
  return test.parent !== null && test.constructor.name === "Test";
}

function isSuite(test: NodeTest): boolean {
  return test.constructor.name === "Suite";
}

/** In `node --test` itself, each file is a test that starts a process, and they are the root's only children. */
function isFile(test: NodeTest): boolean {
  return test.constructor.name === "FileTest";
}

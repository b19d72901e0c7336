import assert from "node:assert";
import { AsyncResource } from "node:async_hooks";
import { callWithDone, runAll, type Repeatable, type Repetition, type UserFunction } from "../repeat.js";

type HookKind = "before" | "after" | "beforeEach" | "afterEach";
type Hooks = Record<HookKind, { fn: UserFunction }[]>;

/** The parts of Node's internal `Test` that the probe uses. */
export interface NodeTest extends AsyncResource {
  name: string;
  parent: NodeTest | null;
  root: NodeTest;
  fn: UserFunction;
  hooks: Hooks;
  loc?: { file?: string };
  skipped: boolean;
  isTodo: boolean;
  passed: boolean;
  expectFailure?: unknown;
  error: (Error & { failureType?: string }) | null;
  activeSubtests: number;
  expectedAssertions?: number;
  plan: { check(): unknown } | null;
  mock: { reset(): void } | null;
  start(): unknown;
  run(...args: unknown[]): Promise<void>;
  runHook(kind: HookKind, args: unknown): Promise<void>;
  getRunArgs(): { ctx: { plan(count: number): void } };
  createSubtest(Factory: { name: string }, ...args: unknown[]): unknown;
  createHook(kind: HookKind, fn: UserFunction): unknown;
}

interface Declaration {
  name: string;
  fn: UserFunction;
  skip?: unknown;
  todo?: unknown;
  expectFailure?: unknown;
  plan?: number;
}

/** Makes a test repeatable. A real `Test` for each repetition would cost several times as much, and reach the reporter. */
export function repeatable(test: NodeTest, id: string): Repeatable {
  const declaration = {
    name: test.name,
    fn: test.fn,
    plan: test.expectedAssertions,
    expectFailure: test.expectFailure,
  };
  return {
    id,
    realm: globalThis,
    source: String(test.fn),
    repeat(): Repetition {
      const running: StandIn[] = [];
      const standIn = inContextOf(test, () => new StandIn(test, declaration, test.parent as NodeTest, running));
      // Node gives a bare `test()` or `after()` in a body to the test whose async context it is called in.
      test.createSubtest = (...args) => (running.at(-1) ?? standIn).test.createSubtest(...args);
      test.createHook = (...args) => (running.at(-1) ?? standIn).test.createHook(...args);
      return {
        run: () => inContextOf(test, () => standIn.run()),
        cleanUp: async () => {
          try {
            // A subtest that hangs has not had its own hooks.
            await runAll([...new Set([standIn, ...running])].reverse().map((each) => () => each.cleanUp()));
          } finally {
            Reflect.deleteProperty(test, "createSubtest");
            Reflect.deleteProperty(test, "createHook");
          }
        },
      };
    },
  };
}

/** Node maps each resource to the test that triggered it, so one that names `test` as its trigger belongs to it. */
function inContextOf<Result>(test: NodeTest, action: () => Result): Result {
  return new AsyncResource("Repetition", { triggerAsyncId: test.asyncId() }).runInAsyncScope(action);
}

/** Plays one test or subtest. Its `test` inherits from the real one, so Node builds a real context around it. */
class StandIn {
  readonly test: NodeTest;
  readonly #parent: NodeTest;
  readonly #context: ReturnType<NodeTest["getRunArgs"]>["ctx"];
  readonly #running: StandIn[];
  readonly #isSuite: boolean;
  #aborter: AbortController | undefined;
  /** Subtests and `before` hooks run in turn. */
  #queue: Promise<void> = Promise.resolve();
  #errors: unknown[] = [];

  constructor(real: NodeTest, declared: Declaration, parent: NodeTest, running: StandIn[], isSuite = false) {
    const { beforeEach, afterEach } = parent.hooks;
    const hooks: Hooks = { before: [], after: [], beforeEach: [...beforeEach], afterEach: [...afterEach] };
    let ownAfterEach = 0;
    const own = {
      __proto__: real,
      name: declared.name,
      fn: declared.fn,
      parent,
      hooks,
      skipped: Boolean(declared.skip),
      isTodo: Boolean(declared.todo),
      expectFailure: declared.expectFailure || parent.expectFailure,
      expectedAssertions: declared.plan,
      plan: null,
      mock: null,
      diagnostics: [],
      createHook: (kind: HookKind, fn: UserFunction): void => {
        if (kind === "before") void this.#enqueue(() => this.#call(fn));
        else hooks[kind].splice(kind === "afterEach" ? ownAfterEach++ : Infinity, 0, { fn });
      },
      createSubtest: (Factory: { name: string }, ...args: unknown[]): unknown => {
        const child = new StandIn(real, declare(args), this.test, running, Factory.name === "Suite");
        // From Node 22, a bare `test()` looks at the root before it starts what this returns.
        return {
          root: real.root,
          start: () => this.#enqueue(() => runAll([() => child.run(), () => child.cleanUp()])),
        };
      },
    };
    const signal = (): AbortSignal => (this.#aborter ??= new AbortController()).signal;
    this.test = Object.defineProperty(own, "signal", { get: signal }) as unknown as NodeTest;
    this.#parent = parent;
    this.#running = running;
    this.#isSuite = isSuite;
    this.#context = this.test.getRunArgs().ctx;
  }

  async run(): Promise<void> {
    const { test } = this;
    if (test.skipped) return;
    this.#running.push(this);
    try {
      if (test.expectedAssertions) this.#context.plan(test.expectedAssertions);
      if (!this.#isSuite) for (const { fn } of this.#parent.hooks.beforeEach) await this.#call(fn);
      await this.#call(test.fn);
      for (let awaited; awaited !== this.#queue;) await (awaited = this.#queue);
      if (this.#errors.length > 0) throw this.#errors[0];
      await test.plan?.check();
      test.passed = true;
    } catch (error) {
      if (test.isTodo) return;
      if (!test.expectFailure) throw error;
      return assertExpected(error, test.expectFailure);
    }
    if (test.expectFailure && !test.isTodo && !test.skipped && !this.#isSuite)
      throw new Error("test was expected to fail but passed");
  }

  async cleanUp(): Promise<void> {
    const at = this.#running.indexOf(this);
    if (at < 0) return;
    this.#running.splice(at, 1);
    try {
      const hooks = [...(this.#isSuite ? [] : this.#parent.hooks.afterEach), ...this.test.hooks.after];
      if (hooks.length > 0) await runAll(hooks.map(({ fn }) => this.#call.bind(this, fn)));
    } finally {
      this.#aborter?.abort();
      this.test.mock?.reset();
    }
  }

  #call(fn: UserFunction): unknown {
    const context = this.#context;
    return fn.length === 2 ? callWithDone(fn, context, [context]) : fn.call(context, context);
  }

  /** Like `t.test()`, resolves even if the step fails. */
  #enqueue(step: () => unknown): Promise<void> {
    const failed = (error: unknown): void => void this.#errors.push(error);
    return (this.#queue = this.#queue.then(step).then(() => {}, failed));
  }
}

/** `expectFailure` is true, a label, what `assert.throws` takes, or an object with that as its `match`. */
function assertExpected(error: unknown, expected: NonNullable<unknown>): void {
  if (typeof expected === "boolean" || typeof expected === "string") return;
  const isOptions = "match" in expected || "label" in expected;
  const match = isOptions ? (expected as { match?: object }).match : expected;
  const fail = (): never => {
    throw error;
  };
  if (match) assert.throws(fail, match);
}

/** `test([name][, options][, fn])`, followed by the options that `test.skip` and its like add. */
function declare([first, second, third, overrides]: unknown[]): Declaration {
  const given = [first, second, third];
  const fn = (given.find((each) => typeof each === "function") ?? ((): void => {})) as UserFunction;
  const options = given.find((each) => typeof each === "object") as object | undefined;
  return { name: typeof first === "string" ? first : fn.name, fn, ...options, ...(overrides as object) };
}

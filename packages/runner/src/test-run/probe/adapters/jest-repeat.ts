import { callWithDone, runAll, type Repeatable, type UserFunction } from "../repeat.js";

export interface Block {
  type: "describeBlock";
  name: string;
  parent?: Block;
  children: (Block | JestTest)[];
  hooks: { type: string; fn: UserFunction }[];
}

export interface JestTest {
  type: "test";
  name: string;
  parent: Block;
  fn: UserFunction;
  mode?: string;
  concurrent: boolean;
  failing?: boolean;
  invocations: number;
  errors: unknown[];
}

interface ExpectState {
  suppressedErrors: unknown[];
  snapshotState: { clear(test?: JestTest): void; save(): unknown };
}

export interface Expect {
  getState(): ExpectState;
  setState(state: Partial<ExpectState>): void;
  extractExpectedAssertionsErrors(): { error: unknown }[];
}

export interface TestFile {
  realm: typeof globalThis;
  runtime: { clearAllMocks(): void };
  expect: Expect | undefined;
  /** Tests that were declared concurrent, for which jest runs no hooks. */
  concurrent: Set<JestTest>;
}

/** Makes a test repeatable, without the events, timers and stack traces that jest spends on each hook and body. */
export function repeatable(test: JestTest, id: string, { realm, runtime, expect, concurrent }: TestFile): Repeatable {
  const blocks: Block[] = [];
  if (!concurrent.has(test))
    for (let block: Block | undefined = test.parent; block; block = block.parent) blocks.push(block);
  const hooksOf = (type: string, from: Block[]): UserFunction[] =>
    from.flatMap(({ hooks }) => hooks.filter((hook) => hook.type === type).map(({ fn }) => fn));
  const before = hooksOf("beforeEach", blocks.toReversed());
  const after = hooksOf("afterEach", blocks);

  const snapshots = expect?.getState().snapshotState;
  if (snapshots) snapshots.save = () => ({ deleted: false, saved: false });
  // All of jest's consoles print through these, and keep each line with a stack trace.
  Object.assign(realm.console, { _log: () => {}, _logError: () => {} });

  /** Snapshots and `expect.assertions` fail a test without throwing. */
  const throwQuietFailures = (): void => {
    if (!expect) return;
    const { suppressedErrors } = expect.getState();
    expect.setState({ suppressedErrors: [] });
    const errors = [...suppressedErrors, ...expect.extractExpectedAssertionsErrors().map(({ error }) => error)];
    if (errors.length > 0) throw errors[0];
  };

  return {
    id,
    realm,
    source: String(test.fn),
    repeat() {
      const context: unknown = Object.create(null);
      const call = async (fn: UserFunction): Promise<unknown> =>
        fn.length > 0 ? callWithDone(fn, context) : fn.call(context);
      return {
        async run(): Promise<void> {
          // jest 30 forgets snapshots that a test has added only if it is told the test.
          snapshots?.clear(test);
          snapshots?.clear();
          for (const hook of before) await call(hook);
          await (test.failing ? call(test.fn).then(unexpectedPass, () => {}) : call(test.fn));
        },
        // A mock that lives longer than the test would add up the calls of all its repetitions.
        cleanUp: () =>
          runAll([...after.map((hook) => () => call(hook)), throwQuietFailures, () => runtime.clearAllMocks()]),
      };
    },
  };
}

function unexpectedPass(): never {
  throw new Error("The test passed, though it is marked as failing.");
}

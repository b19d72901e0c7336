/** The parts of vitest's runner and its tasks that the probe uses. */
import type { TestError } from "../../types.js";
import { describeError, Printed } from "../describe-error.js";
import { guarded } from "../journal.js";

/** An error as vitest keeps it: plain data, ready to be sent to its main process. */
export type Failure = Partial<Record<string, unknown>>;

/** A file, a suite or a test. */
export interface Task {
  name: string;
  mode: string;
  suite?: Task;
  file: { filepath: string };
  tasks?: Task[];
  filepath?: string;
  projectName?: string;
  concurrent?: boolean;
  shuffle?: boolean;
  fails?: boolean;
  retry?: unknown;
  repeats?: number;
  promises?: unknown[];
  onFinished?: (() => unknown)[];
  context: { _local?: boolean; expect: { setState(state: object): void } };
  result?: { state?: string; errors?: Failure[]; pending?: boolean };
}

type Step =
  | "onBeforeRunSuite"
  | "onAfterRunSuite"
  | "onBeforeRunTask"
  | "onBeforeTryTask"
  | "onTaskFinished"
  | "onAfterRunTask"
  | "onTaskUpdate";

/** vitest waits for each of these, without a time limit. */
export type Runner = Partial<Record<Step, (task: Task, ...rest: unknown[]) => unknown>>;

export type Realm = typeof globalThis & {
  __vitest_index__?: { vi: { clearAllMocks(): unknown }; chai: { config: { showDiff: boolean } } };
};

/** Has `listener` called just before the runner's own `step`, if it has one. */
export function before(runner: Runner, step: Step, listener: (task: Task) => void): void {
  const own = runner[step];
  runner[step] = (task, ...rest) => {
    guarded("vitest", () => listener(task));
    return own?.call(runner, task, ...rest);
  };
}

export function describeFailure(failure: Failure | undefined): TestError {
  const side = (text: unknown): unknown => (typeof text === "string" ? new Printed(text) : text);
  const { expected, actual } = failure ?? {};
  // vitest prints the sides of every error, also of one that has none.
  const sides =
    expected === "undefined" && actual === "undefined" ? {} : { expected: side(expected), actual: side(actual) };
  return describeError({ ...asThrown(failure), stack: failure?.stack, ...sides });
}

/** Enough of the original error to tell its type and message. */
export function asThrown(failure: Failure | undefined): object {
  const className = /^Function<(\w+)>$/.exec(String(failure?.constructor))?.[1];
  return { name: failure?.name === "Error" ? className : failure?.name, message: failure?.message };
}

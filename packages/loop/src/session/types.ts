import type { Command, RunnerProcess, Sandbox, Snapshot, TestRunOptions } from "@dbg/runner";
import type { Observation } from "./observe.js";
import type { RecalledRun, TestMap } from "./test-map.js";

/** Files laid over the project; null removes one. */
export type Patch = ReadonlyMap<string, Buffer | null>;

export const UNCHANGED: Patch = new Map();

/** What a run holds. `whole` is the user's exact command, and `command` another, such as the project's linter. */
export type Scope = "whole" | { tests: readonly string[] } | { exceptFiles: readonly string[] } | { command: Command };

/** The ids of a scope's tests, if it names some. */
export const testsIn = (scope: Scope): readonly string[] | undefined =>
  scope !== "whole" && "tests" in scope ? scope.tests : undefined;

/** The part of a policy that goes to the runner as it is. */
export const RUNNER_OPTIONS = [
  "network",
  "confine",
  "known",
  "maxSteps",
  "env",
  "conditions",
  "listsFiles",
  "measuresCoverage",
] as const;

/** How to run. */
export interface RunPolicy extends Readonly<Pick<TestRunOptions, (typeof RUNNER_OPTIONS)[number]>> {
  /** How many such runs may go on at once. */
  readonly jobs: number;
  /** What to start for some of the tests, in place of the command with its scripts. */
  readonly processes?: readonly RunnerProcess[] | undefined;
  /** What must run with a test for it to end as it does in the whole command. */
  readonly needs?: "file" | "suite" | undefined;
  /** Without it, only a hang or the budget ends a run. */
  readonly timeoutMs?: number | undefined;
  /** In a copy that nothing has ever run in, so that no cache can speak for the code. */
  readonly isFresh?: boolean;
  /** For a run that is not dbg's own work: see `Budget.outsideBudget`. */
  readonly isOutsideBudget?: boolean;
  /** Lays out more than a patch can, such as a commit. */
  readonly prepare?: (sandbox: Sandbox) => Promise<void>;
}

/** As the user would run it, in a copy. */
export const AS_THE_USER: RunPolicy = { network: "open", jobs: 1 };

/** The project's copy, and what is known of its tests. Every run of the project's code goes through it. */
export interface Session {
  readonly snapshot: Snapshot;
  run(patch: Patch, scope: Scope, policy: RunPolicy): Promise<Observation>;
  /** Lends a sandbox for runs of other kinds, with the options that hold them to the policy and the budget. */
  withSandbox<T>(
    patch: Patch,
    policy: RunPolicy,
    use: (sandbox: Sandbox, options: TestRunOptions) => Promise<T>,
  ): Promise<T>;
  /** An earlier whole run on these same files, without its messages. */
  recall(): RecalledRun | null;
  /** Earlier whole runs, on any files. */
  readonly cache: Pick<TestMap, "lastRun" | "lastDurationMs">;
  /** The same session on the project as a patch leaves it. */
  over(patch: Patch, command: Command): Session;
}

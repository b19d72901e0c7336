import { DbgError } from "@dbg/core";
import type { FileChange, Sandbox, SandboxRunOptions } from "@dbg/runner";
import { observe, type Observation } from "../observe.js";
import type { Run } from "../run.js";

/** The contents of the changed files in one run; null for a file that is absent. */
export type State = ReadonlyMap<string, Buffer | null>;

/** A first run that takes more of the budget than this leaves no time for the others. */
const FIRST_RUN_SHARE = 0.4;

/** The project with the change made to some files and not to the others. */
export function stateOf<T extends FileChange>(files: readonly T[], isChanged: (file: T) => boolean): State {
  return new Map(files.map((file) => [file.file, isChanged(file) ? file.after : file.before]));
}

/** Runs the command on states of the project: one at a time, so that none disturbs another, and each in a fresh copy. */
export class Bench {
  private slowestMs: number | undefined;

  constructor(readonly run: Run) {
    if (run.network === "isolated") run.network = "loopback";
  }

  /** Whether the budget has room for a run that the verdict can do without. */
  get hasTime(): boolean {
    return this.run.leftMs > this.patienceMs;
  }

  async watch(state: State): Promise<Observation> {
    const { run } = this;
    const seen = await this.within(state, (sandbox, limits) => observe(sandbox, { command: run.command }, limits, run));
    if (seen.limit === null) this.slowestMs = Math.max(this.slowestMs ?? 0, seen.durationMs);
    return seen;
  }

  /** With nothing of dbg's watching the tests. */
  async passes(state: State): Promise<boolean> {
    const { exitCode } = await this.within(state, (sandbox, limits) => sandbox.run(this.run.command, limits));
    return exitCode === 0;
  }

  private get patienceMs(): number {
    return this.slowestMs === undefined ? FIRST_RUN_SHARE * this.run.budgetMs : 3 * this.slowestMs + 10_000;
  }

  private async within<T extends { limit: Observation["limit"] }>(
    state: State,
    use: (sandbox: Sandbox, limits: SandboxRunOptions) => Promise<T>,
  ): Promise<T> {
    const { run } = this;
    const result = await run.withFreshSandbox(new Map(), async (sandbox) => {
      for (const [file, bytes] of state) if (!bytes) await sandbox.remove(file);
      for (const [file, bytes] of state) if (bytes) await sandbox.write(file, bytes);
      return use(sandbox, run.limits(this.patienceMs));
    });
    if (result.limit !== "time" || run.leftMs > 0) return result;
    throw new DbgError("budget_exhausted", `The budget of ${run.budgetMs / 1000}s ended before there was a verdict.`, {
      hint: "Raise --budget to about eight times what the command takes.",
    });
  }
}

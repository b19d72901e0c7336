import { fileIdOf, type Command, type Sandbox, type Snapshot, type TestRunOptions } from "@dbg/runner";
import { pick } from "es-toolkit";
import { DEFAULTS, type LocateOptions } from "../options.js";
import { plural } from "../wording.js";
import type { Budget } from "./budget.js";
import { observe, type Observation } from "./observe.js";
import { TestMap, type RecalledRun } from "./test-map.js";
import { RUNNER_OPTIONS, UNCHANGED, type Patch, type RunPolicy, type Scope, type Session } from "./types.js";

const PROGRESS_MS = 250;

interface Shared {
  options: LocateOptions;
  budget: Budget;
  map: TestMap;
  idle: Sandbox[];
}

/** Runs commands in sandboxes, which it uses again. They end with the snapshot. */
export class SandboxSession implements Session {
  readonly snapshot: Snapshot;

  private constructor(
    private readonly original: Snapshot,
    private readonly base: Patch,
    private readonly shared: Shared,
  ) {
    const read: Snapshot["read"] = (file) => (base.has(file) ? (base.get(file) ?? null) : original.read(file));
    const files = (): string[] =>
      [...new Set([...original.files, ...base.keys()])].filter((file) => base.get(file) !== null);
    this.snapshot = base.size === 0 ? original : { ...original, files: files(), read };
  }

  static of(snapshot: Snapshot, options: LocateOptions, budget: Budget, idle: Sandbox[]): Session {
    const map = new TestMap(snapshot, options.command);
    return new SandboxSession(snapshot, UNCHANGED, { options, budget, map, idle });
  }

  over(patch: Patch, command: Command): Session {
    const { shared, original } = this;
    const other = command !== shared.options.command && {
      options: { ...shared.options, command },
      map: new TestMap(original, command),
    };
    return new SandboxSession(original, new Map([...this.base, ...patch]), { ...shared, ...other });
  }

  recall(): RecalledRun | null {
    return this.shared.map.recall(this.base);
  }

  get cache(): TestMap {
    return this.shared.map;
  }

  async run(patch: Patch, scope: Scope, policy: RunPolicy): Promise<Observation> {
    const { options, budget, map } = this.shared;
    const { processes } = policy;
    const isPart = scope !== "whole" && !("command" in scope);
    const command = scope !== "whole" && "command" in scope ? scope.command : options.command;
    const entry = isPart && processes?.length ? { processes } : { command };
    const isPlainWhole = scope === "whole" && policy.isOutsideBudget === true;
    const seen = await this.withSandbox(patch, policy, async (sandbox, limits) => {
      const selected = isPart ? selection(scope, policy) : {};
      const onTestEnd = isPlainWhole ? this.progress() : undefined;
      const reports = command === options.command ? options.testReports : undefined;
      const files = [...new Set([...this.snapshot.files, ...patch.keys()])];
      const how = { ...limits, ...selected, onTestEnd, reports };
      const ended = await observe(sandbox, entry, how, { ...this.snapshot, files });
      const isOutOfTime = ended.limit === "time" && !ended.stalled && limits.timeoutMs < (policy.timeoutMs ?? Infinity);
      return { ...ended, isCut: isOutOfTime && budget.leftMs < PROGRESS_MS };
    });
    if (isPlainWhole && !policy.confine && !policy.prepare) map.remember(new Map([...this.base, ...patch]), seen);
    return seen;
  }

  withSandbox<T>(
    patch: Patch,
    policy: RunPolicy,
    use: (sandbox: Sandbox, options: TestRunOptions) => Promise<T>,
  ): Promise<T> {
    const { options, budget, idle } = this.shared;
    const { timeoutMs = Infinity } = policy;
    const lend = async (isBounded: boolean): Promise<T> => {
      options.signal?.throwIfAborted();
      const used = policy.isFresh ? undefined : idle.pop();
      await used?.reset();
      const sandbox = used ?? (await this.original.createSandbox());
      await policy.prepare?.(sandbox);
      const files = [...new Map([...this.base, ...patch])];
      for (const [file, bytes] of files) if (!bytes) await sandbox.remove(file);
      for (const [file, bytes] of files) if (bytes) await sandbox.write(file, bytes);
      const result = await use(sandbox, {
        ...pick(policy, RUNNER_OPTIONS),
        timeoutMs: Math.max(1, Math.min(timeoutMs, isBounded ? budget.leftMs : Infinity)),
        testTimeoutMs: options.hangAfterMs ?? DEFAULTS.longestTestMs,
        silenceMs: options.hangAfterMs ?? DEFAULTS.longestSilenceMs,
        signal: options.signal,
      });
      if (policy.isFresh) await sandbox.dispose();
      else idle.push(sandbox);
      return result;
    };
    return policy.isOutsideBudget ? budget.outsideBudget(() => lend(budget.isGiven)) : lend(true);
  }

  private progress(): () => void {
    const expectedMs = this.cache.lastDurationMs();
    const startedAt = performance.now();
    let ended = 0;
    let toldAt = startedAt;
    return () => {
      const now = performance.now();
      ended++;
      if (now - toldAt < PROGRESS_MS) return;
      toldAt = now;
      const leftMs = expectedMs === null ? null : Math.max(0, Math.round(expectedMs - (now - startedAt)));
      const left = leftMs ? `, about ${Math.ceil(leftMs / 1000)}s left` : "";
      const message = `${plural(ended, "test")} ended${left}`;
      this.shared.options.onProgress?.({ type: "tests", ended, leftMs, message });
    };
  }
}

function selection(
  scope: Exclude<Scope, "whole" | { command: Command }>,
  { needs, known = [] }: RunPolicy,
): Pick<TestRunOptions, "only" | "exceptFiles"> {
  if (needs === "suite") return {};
  if ("exceptFiles" in scope) return scope;
  const files = new Set(needs === "file" ? scope.tests.map(fileIdOf) : []);
  return { only: [...new Set([...scope.tests, ...known.flatMap(({ id }) => (files.has(fileIdOf(id)) ? id : []))])] };
}

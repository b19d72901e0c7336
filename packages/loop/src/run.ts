import { availableParallelism } from "node:os";
import {
  takeSnapshot,
  type Command,
  type Confine,
  type Sandbox,
  type SandboxRunOptions,
  type Snapshot,
} from "@dbg/runner";
import { DEFAULTS, type FixOptions, type ProgressEvent } from "./options.js";
import { redacted } from "./report/redact.js";

/** Files to lay over the project; null for one to remove. */
export type Changes = ReadonlyMap<string, Buffer | null>;

export const AS_THE_USER = { network: "open", confine: undefined } as const;

/** What the stages of one job share: the copy of the project, the clock, and how commands may be run. */
export class Run {
  readonly command: Command;
  readonly budgetMs: number;
  /** What the reader of the report should know. */
  readonly notes = new Set<string>();
  /** How many runs may go on at once, and what they may reach. Reproducing the failure settles both. */
  jobs: number;
  network: SandboxRunOptions["network"];
  /** What changed code is held to. Set once the unchanged command has shown what it does. */
  confine: Confine | undefined;
  /** What keeps changed code from being confined, if anything does. */
  obstacle: "network" | "writes" | "unguarded" | undefined;
  /** Set once a test turns out to depend on the tests before it. */
  needsWholeRuns = false;
  /** For a command that never ends: the count of steps at which its instrumented runs are cut. */
  maxSteps: number | undefined;
  /** Of the time that is left, what search must leave to a model or an agent. */
  reservedMs = 0;
  private readonly idle: Sandbox[] = [];

  private constructor(
    readonly options: FixOptions,
    readonly snapshot: Snapshot,
    private readonly startedAt: number,
  ) {
    this.command = options.command;
    this.budgetMs =
      options.budgetMs ?? (options.model || options.agent ? DEFAULTS.authoredBudgetMs : DEFAULTS.budgetMs);
    this.jobs = options.jobs ?? availableParallelism();
    this.network = options.allowNetwork ? "open" : "isolated";
  }

  /** Does a job on a copy of the project, which is gone again however the job ends. */
  static async over<T>(options: FixOptions, job: (run: Run) => Promise<T>): Promise<T> {
    const startedAt = performance.now();
    options.onProgress?.({ type: "stage", stage: "reproduce", message: "Running the command in a sandbox" });
    const snapshot = await takeSnapshot(options.project, { include: options.include, signal: options.signal });
    try {
      return await job(new Run(options, snapshot, startedAt));
    } finally {
      await snapshot.dispose();
    }
  }

  /** Does a job of at most so long on the project as some changes leave it, under the conditions settled for this one. */
  async onTopOf<T>(
    changes: Changes,
    budgetMs: number,
    job: (run: Run) => Promise<T>,
    options: Partial<FixOptions> = {},
  ): Promise<T> {
    const own = { ...this.options, onProgress: undefined, ...options, budgetMs: Math.min(budgetMs, this.leftMs) };
    const inner = new Run(own, changedSnapshot(this.snapshot, changes), performance.now());
    Object.assign(inner, { jobs: this.jobs, network: this.network, confine: this.confine });
    try {
      return await job(inner);
    } finally {
      for (const sandbox of inner.idle) await sandbox.dispose();
    }
  }

  get elapsedMs(): number {
    return performance.now() - this.startedAt;
  }

  get leftMs(): number {
    return Math.max(0, this.budgetMs - this.elapsedMs);
  }

  emit(event: ProgressEvent): void {
    this.options.onProgress?.(redacted(event, this.snapshot));
  }

  /** Like `limits`, for the user's own code, which is confined only where that makes no difference to it. */
  limitsOfUnchanged(timeoutMs: number): SandboxRunOptions {
    return { ...this.limits(timeoutMs), ...(this.obstacle && AS_THE_USER) };
  }

  /** The settings of a run that may take so long, if the budget has that much left. */
  limits(timeoutMs: number): SandboxRunOptions {
    return {
      timeoutMs: Math.max(1, Math.min(timeoutMs, this.leftMs)),
      network: this.network,
      confine: this.obstacle === "writes" ? undefined : this.confine,
      signal: this.options.signal,
    };
  }

  /** Lends a sandbox that holds the project with a build's files laid over it. */
  async withSandbox<T>(build: Changes, use: (sandbox: Sandbox) => Promise<T>): Promise<T> {
    this.options.signal?.throwIfAborted();
    const used = this.idle.pop();
    await used?.reset();
    const sandbox = used ?? (await this.snapshot.createSandbox());
    const result = await use(await laidOver(sandbox, build));
    this.idle.push(sandbox);
    return result;
  }

  /** Like `withSandbox`, in a copy that nothing has ever run in, so that no cache can speak for the code. */
  async withFreshSandbox<T>(build: Changes, use: (sandbox: Sandbox) => Promise<T>): Promise<T> {
    const sandbox = await this.snapshot.createSandbox();
    try {
      return await use(await laidOver(sandbox, build));
    } finally {
      await sandbox.dispose();
    }
  }

  /** Maps items with as many at once as runs may be. It returns only when none is running, also after an error. */
  async inParallel<T, R>(items: readonly T[], map: (item: T) => Promise<R>): Promise<R[]> {
    const results: R[] = [];
    const waiting = items.entries();
    const work = async (): Promise<void> => {
      for (const [index, item] of waiting) results[index] = await map(item);
    };
    const ends = await Promise.allSettled(Array.from({ length: Math.min(this.jobs, items.length) }, work));
    for (const end of ends) if (end.status === "rejected") throw end.reason;
    return results;
  }
}

async function laidOver(sandbox: Sandbox, build: Changes): Promise<Sandbox> {
  for (const [file, bytes] of build) if (!bytes) await sandbox.remove(file);
  for (const [file, bytes] of build) if (bytes) await sandbox.write(file, bytes);
  return sandbox;
}

function changedSnapshot(snapshot: Snapshot, changes: Changes): Snapshot {
  return {
    project: snapshot.project,
    leftOut: snapshot.leftOut,
    confinement: snapshot.confinement,
    files: [...new Set([...snapshot.files, ...changes.keys()])].filter((file) => changes.get(file) !== null),
    read: (file) => (changes.has(file) ? (changes.get(file) ?? null) : snapshot.read(file)),
    async createSandbox() {
      const sandbox = await snapshot.createSandbox();
      const reset = sandbox.reset.bind(sandbox);
      sandbox.reset = async () => void (await reset().then(() => laidOver(sandbox, changes)));
      return laidOver(sandbox, changes);
    },
    dispose: async () => {},
  };
}

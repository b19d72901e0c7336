import path from "node:path";
import { ErrorClassifier } from "@dbg/core";
import { withSupervisor, type Command } from "@dbg/runner";
import { Site } from "../site.js";
import { HealRun } from "./heal-run.js";
import { recreateDirectory, restoreBackup } from "./strategies/files.js";
import { fallBack, restartService } from "./strategies/services.js";
import type { Failure } from "./strategy.js";
import type { HealerOptions, Healing } from "./types.js";

/** What failed is told at the end of a command's output. */
const LONGEST_TEXT = 32_000;

/** Classifies a failure, plans, acts and tries again. What does not lead to a pass is taken back. */
export class AutoHealer {
  readonly #options: HealerOptions;

  constructor(options: HealerOptions = {}) {
    this.#options = options;
  }

  /** What would be done about an error or a message. Nothing is. */
  async plan(error: unknown): Promise<Healing> {
    const healRun = this.#newRun(new Site(this.#options));
    const failure = failureOf(error);
    healRun.plan(failure);
    await healRun.advise(failure);
    return healRun.result(failure, 0, false);
  }

  /**
   * Calls `operation` until it returns or nothing is left to try, so it must be safe to repeat. After a fallback it is
   * given that `url`. The result has its `value`, or else its last `error`.
   */
  async run<T>(
    operation: (attempt: { url: string | undefined }) => T | Promise<T>,
  ): Promise<Healing & { value?: T; error?: unknown }> {
    let outcome: { value: T } | { error: unknown } | undefined;
    const healing = await this.#heal(new Site(this.#options), async ({ url }) => {
      try {
        outcome = { value: await operation({ url }) };
        return null;
      } catch (error) {
        outcome = { error };
        return failureOf(error);
      }
    });
    return { ...healing, ...outcome };
  }

  /** The same for a command, which runs in place and without input. `exitCode` is that of its last run. */
  async runCommand(
    command: Command,
    { onOutput = () => {} }: { onOutput?: (text: string, stream: "stdout" | "stderr") => void } = {},
  ): Promise<Healing & { exitCode: number }> {
    const site = new Site(this.#options);
    const { cwd, signal } = site;
    const [program = ""] = command;
    const located = program.includes("/") ? path.resolve(cwd, program) : program;
    const python = /(^|\/)python[\d.]*$/.test(program) ? located : undefined;
    let exitCode = 0;
    const healing = await this.#heal(site, async ({ variables }) => {
      const how = { cwd, env: { ...site.env, ...variables }, output: onOutput, signal };
      const run = await withSupervisor(site.project.root, (supervisor) => supervisor.runInForeground(command, how));
      signal?.throwIfAborted();
      exitCode = run.exitCode;
      return exitCode === 0 ? null : { ...failureOf(run.output), python };
    });
    return { ...healing, exitCode };
  }

  async #heal(site: Site, attempt: (overrides: HealRun["overrides"]) => Promise<Failure | null>): Promise<Healing> {
    const healRun = this.#newRun(site);
    let last: Failure | null = null;
    try {
      for (let attempts = 1; ; attempts++) {
        const failure = await attempt(healRun.overrides);
        if (!failure) {
          healRun.commit();
          return healRun.result(last, attempts, true);
        }
        if (await healRun.act((last = failure))) continue;
        healRun.undo();
        await healRun.advise(failure);
        return healRun.result(failure, attempts, false);
      }
    } finally {
      healRun.undo();
    }
  }

  /** A mistake in the options shows at once, and not only when its turn comes. */
  #newRun(site: Site): HealRun {
    const { fallbacks = [], recreate = [], restore = [], restart } = this.#options;
    for (const fallback of fallbacks) fallBack(fallback);
    for (const folder of recreate) recreateDirectory(folder, site);
    for (const { target, backup } of restore) restoreBackup(target, backup, site);
    if (restart) restartService(restart, site);
    return new HealRun(site, this.#options);
  }
}

/** The same function, healed and called again when it throws. If nothing helps, its last error is thrown as itself. */
export function withHealing<This, Args extends unknown[], T>(
  operation: (this: This, ...args: Args) => T | Promise<T>,
  options: Omit<HealerOptions, "fallbacks"> = {},
): (this: This, ...args: Args) => Promise<T> {
  const healer = new AutoHealer(options);
  return async function (...args) {
    let first: { error: unknown } | undefined;
    try {
      return await operation.apply(this, args);
    } catch (error) {
      // A call that works costs nothing more: the project is looked at only now.
      first = { error };
    }
    const { verified, value, error } = await healer.run(() => {
      const known = first;
      first = undefined;
      if (known) throw known.error;
      return operation.apply(this, args);
    });
    if (!verified) throw error;
    return value as T;
  };
}

function failureOf(error: unknown): Failure {
  const messages: string[] = [];
  for (let at = error; at && messages.length < 10; at = (at as Error).cause) {
    const { message, stderr } = at as { message?: unknown; stderr?: unknown };
    messages.push([at, message, stderr].filter((text) => typeof text === "string").join("\n"));
  }
  return { ...ErrorClassifier.classify(error), text: messages.join("\n").slice(-LONGEST_TEXT) };
}

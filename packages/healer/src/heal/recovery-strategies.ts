import { DbgError } from "@dbg/core";
import { Site, type SiteOptions } from "../site.js";
import type { Change } from "./change.js";
import { perform } from "./gate.js";
import { createDirectory, recreateDirectory, restoreBackup } from "./strategies/files.js";
import { installDependency, type Wanted } from "./strategies/install.js";
import { fallBack, restartService, waitAndRetry, type Service } from "./strategies/services.js";
import type { Effect, Step } from "./strategy.js";

export type { Change };

const REQUEST_MS = 10_000;

async function carryOut(plan: (site: Site) => Step, options: SiteOptions = {}): Promise<Effect> {
  const site = new Site(options);
  const step = plan(site);
  return perform(step, site, () => step.work());
}

async function changeBy(plan: (site: Site) => Step, options?: SiteOptions): Promise<Change> {
  return (await carryOut(plan, options)).change ?? { commit() {}, undo: () => false };
}

/** Each strategy by itself, behind the same gate and on the same record as in a heal. None verifies anything. */
export const RecoveryStrategies = {
  async waitAndRetry<T>(operation: () => T | Promise<T>, options: SiteOptions & { delayMs?: number } = {}): Promise<T> {
    await carryOut((site) => waitAndRetry(options.delayMs ?? 1000, site), options);
    return operation();
  },

  /** Gets `url`, then each fallback, until one answers with success. It follows no redirect, so it asks no other. */
  async networkFallback(url: string, fallbacks: readonly string[], options: SiteOptions = {}): Promise<Response> {
    const errors: unknown[] = [];
    for (const [index, next] of [url, ...fallbacks].entries()) {
      if (index > 0) await carryOut(() => fallBack({ url: next }), options);
      const waiting = new AbortController();
      const timer = setTimeout(
        () => waiting.abort(new DOMException("The request timed out.", "TimeoutError")),
        REQUEST_MS,
      );
      try {
        const response = await fetch(next, {
          redirect: "manual",
          signal: AbortSignal.any([waiting.signal, ...(options.signal ? [options.signal] : [])]),
        });
        if (response.ok) return response;
        errors.push(new Error(`HTTP ${response.status}`));
        await response.body?.cancel();
      } catch (error) {
        options.signal?.throwIfAborted();
        errors.push(error);
      } finally {
        clearTimeout(timer);
      }
    }
    throw new DbgError("no_fallback_answered", `None of the ${errors.length} addresses answered with success.`, {
      cause: new AggregateError(errors),
    });
  },

  createDirectory: (folder: string, options?: SiteOptions): Promise<Change> =>
    changeBy((site) => createDirectory(folder, site), options),

  recreateDirectory: (folder: string, options?: SiteOptions): Promise<Change> =>
    changeBy((site) => recreateDirectory(folder, site), options),

  /** Without `backup`, it takes the file beside `target` that ends in `.dbgbak`, `.bak` or `.backup`. */
  rollbackToBackup: (target: string, backup?: string, options?: SiteOptions): Promise<Change> =>
    changeBy((site) => restoreBackup(target, backup, site), options),

  /** An undo puts back the manifest and the lockfile. What was installed stays. */
  installDependency: (name: string, options: SiteOptions & Partial<Omit<Wanted, "name">> = {}): Promise<Change> =>
    changeBy((site) => installDependency({ ...options, name, ecosystem: options.ecosystem ?? "node" }, site), options),

  /** Gives the id of the new process. */
  restartService: async (service: Service, options?: SiteOptions): Promise<number | undefined> =>
    (await carryOut((site) => restartService(service, site), options)).pid,
};

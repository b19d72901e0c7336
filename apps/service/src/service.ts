import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "@dbg/core";
import { openStore, type Store } from "@dbg/store";
import { projectsOf, type Home, type ServedProject } from "./projects.js";
import type { Settings } from "./settings.js";

export interface ServiceOptions {
  settings: Settings;
  home: Home;
  /** A SQLite file, or a `postgres://` URL. */
  database: string;
  log: Logger;
  /** Starts a clean shutdown. */
  signal: AbortSignal;
}

/** What the API, the schedule and the worker share. */
export interface Service extends ServiceOptions {
  store: Store;
  /** By their names in the store. */
  projects: ReadonlyMap<string, ServedProject>;
}

export async function withService(options: ServiceOptions, work: (service: Service) => Promise<void>): Promise<void> {
  const store = await openStore(options.database);
  try {
    const projects = projectsOf(options.settings, options.home, store.engine === "sqlite");
    await work({ ...options, store, projects: new Map(projects.map((project) => [project.key, project])) });
  } finally {
    await store.close();
  }
}

/** Resolves early, and never rejects, when the signal aborts. */
export const pause = (ms: number, signal?: AbortSignal): Promise<void> =>
  sleep(ms, undefined, { signal }).catch(() => undefined);

/** Runs `step` until shutdown. It outlasts a database that is away, and logs one error for each such time. */
export async function repeat(
  { log, signal }: Service,
  { name, everyMs }: { name: string; everyMs: number },
  step: () => Promise<void>,
): Promise<void> {
  for (let isFailing = false; !signal.aborted; await pause(everyMs, signal)) {
    try {
      await step();
      if (isFailing) log.info(`${name} works again`);
      isFailing = false;
    } catch (err) {
      if (!isFailing && !signal.aborted) log.error({ err }, `${name} failed, and will be tried again`);
      isFailing = true;
    }
  }
}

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

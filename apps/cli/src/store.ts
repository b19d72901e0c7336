import { existsSync } from "node:fs";
import os from "node:os";
import { DbgError } from "@dbg/core";
import type { Lesson, Proposal } from "@dbg/proposal";
import { ensureStateDir, orElse, storeFileOf, type Project } from "@dbg/runner";
import type { Store } from "@dbg/store";

const HISTORY = 50;

/** Opens the project's store for the length of `use`, and creates it if there is none. Then holds it to its limit. */
export async function withStore<T>(project: Project, use: (store: Store) => Promise<T>): Promise<T> {
  ensureStateDir(project);
  return withOpened(project, async (store) => {
    const result = await use(store);
    // What was stored matters more than what could not be dropped, and the next run tries again.
    await store.forgetUndecided().catch(() => undefined);
    return result;
  });
}

/** Leaves a project that has no store without one, and gives `undefined`. */
export async function withStoreIfAny<T>(project: Project, use: (store: Store) => Promise<T>): Promise<T | undefined> {
  return existsSync(storeFileOf(project)) ? withOpened(project, use) : undefined;
}

/** For a command that names a proposal: without a store, the id is unknown. */
export async function withStoreOf<T>(project: Project, id: string, use: (store: Store) => Promise<T>): Promise<T> {
  if (existsSync(storeFileOf(project))) return withOpened(project, use);
  throw new DbgError("unknown_proposal", `There is no proposal "${id}": ${project.root} has none.`, {
    hint: "Run this in the project where the proposal was made, or name that project with -C DIR.",
  });
}

/** What earlier runs left for the next. A store that is missing or cannot be read must not keep a fix from running. */
export async function recall(project: Project): Promise<{ lessons: Lesson[]; history: Proposal[] }> {
  const recalled = await withStoreIfAny(project, async (store) => ({
    lessons: await store.lessons(),
    history: await store.list({ limit: HISTORY }),
  })).catch(() => undefined);
  return recalled ?? { lessons: [], history: [] };
}

/** Who the audit trail says acted. */
export function currentActor(): string {
  // Containers often run as a user id that has no name.
  return orElse(() => os.userInfo().username, `uid ${process.getuid?.() ?? "unknown"}`);
}

async function withOpened<T>(project: Project, use: (store: Store) => Promise<T>): Promise<T> {
  // The database is a native module, which can itself fail to load.
  const { openStore } = await import("@dbg/store");
  const store = await openStore(storeFileOf(project));
  return use(store).finally(() => store.close());
}

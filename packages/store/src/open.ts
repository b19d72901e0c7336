import type { LessonStore, ProposalStore } from "@dbg/proposal";
import { copyAll, type Copied } from "./copy.js";
import type { Database, Engine } from "./database.js";
import { Inbox } from "./inbox.js";
import { forgetUndecided, projectStore } from "./proposals.js";
import { Logs } from "./logs.js";
import { Runs } from "./runs/runs.js";
import { openSqlite } from "./sqlite/open.js";

/** Its own proposals and lessons are those of the project named `""`, which is the one that a SQLite file lies in. */
export interface Store extends ProposalStore, LessonStore {
  readonly engine: Engine;
  /** The proposals and lessons of one of the projects that share the store. */
  of(project: string): ProposalStore & LessonStore;
  readonly inbox: Inbox;
  readonly logs: Logs;
  readonly runs: Runs;
  /** Keeps each project's newest 200 of the proposals that nobody has tried to decide on. The audit trail stays whole. */
  forgetUndecided(): Promise<void>;
  /** Rejects if the database does not answer. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/**
 * Opens a SQLite file or a `postgres://` URL, and makes or migrates its tables as needed. Any number of processes may
 * have it open.
 */
export async function openStore(location: string): Promise<Store> {
  const database = await connect(location);

  return {
    ...projectStore(database, ""),
    engine: database.engine,
    of: (project) => projectStore(database, project),
    inbox: new Inbox(database),
    logs: new Logs(database),
    runs: new Runs(database),
    forgetUndecided: () => forgetUndecided(database),
    ping: async () => void (await database.db.selectFrom("store_format").select("version").execute()),
    close: () => database.close(),
  };
}

/** Adds to one store what it lacks of another, all or nothing. The source's own project becomes `project` there. */
export async function copyStore(from: string, to: string, { project }: { project: string }): Promise<Copied> {
  const source = await connect(from);
  try {
    const target = await connect(to);
    return await copyAll(source, target, project).finally(() => target.close());
  } finally {
    await source.close();
  }
}

/** PostgreSQL's driver and queue are slow to load, and most commands have no use for them. */
async function connect(location: string): Promise<Database> {
  if (/^postgres(ql)?:\/\//.test(location)) return (await import("./postgres/open.js")).openPostgres(location);
  return openSqlite(location);
}

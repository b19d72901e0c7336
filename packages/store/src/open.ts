import { mkdir, realpath } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { LessonStore, ProposalStore } from "@dbg/proposal";
import { Kysely } from "kysely";
import { storeUnwritable } from "./errors.js";
import { lessonQueries } from "./lessons.js";
import { migrate, missingMigrations } from "./migrations.js";
import { proposalQueries } from "./proposals.js";
import type { Tables } from "./schema.js";
import { Connection } from "./sqlite/connection.js";
import { libsqlDialect } from "./sqlite/dialect.js";
import { withLock } from "./sqlite/lock.js";

export interface Store extends ProposalStore, LessonStore {
  close(): Promise<void>;
}

/** Opens a SQLite store, which is made or migrated as needed. Any number of processes may have it open. */
export async function openStore(file: string): Promise<Store> {
  const path = await prepareFolder(file);
  const connection = new Connection(path);
  const db = new Kysely<Tables>({ dialect: libsqlDialect(connection) });
  try {
    if ((await missingMigrations(db, path)).length > 0) {
      await withLock(path, async () => {
        await connection.execWhenFree("PRAGMA journal_mode = WAL");
        await migrate(db, "sqlite", path);
      });
    }
    // The note that files are about to change must be on disk before they do.
    connection.exec("PRAGMA synchronous = FULL");
  } catch (error) {
    connection.close();
    throw error;
  }

  return {
    ...proposalQueries(db, path),
    ...lessonQueries(db, path),
    exclusively: (work) => withLock(path, work),
    async close() {
      try {
        // libsql really closes only once its statements are collected, too late to fold the log into the main file.
        connection.exec("PRAGMA wal_checkpoint(PASSIVE)");
      } catch {
        // Nothing is lost: the log stays, and the next process reads it.
      }
      connection.close();
    },
  };
}

/** Gives the real path, so that all share one lock, and libsql cannot take the name for a URL to connect to. */
async function prepareFolder(file: string): Promise<string> {
  try {
    await mkdir(dirname(file), { recursive: true });
    return await realpath(file).catch(async () => join(await realpath(dirname(file)), basename(file)));
  } catch (cause) {
    throw storeUnwritable(file, cause);
  }
}

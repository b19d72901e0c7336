import { createHash } from "node:crypto";
import { mkdir, realpath } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { Kysely } from "kysely";
import { storeUnwritable, type Database, type Queue, type Tables } from "../database.js";
import { migrate, missingMigrations } from "../migrations.js";
import { Connection, libsqlDialect, withLock } from "./connection.js";

export async function openSqlite(file: string): Promise<Database> {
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
    engine: "sqlite",
    name: path,
    db,
    withLock: (key, work) =>
      withLock(key ? `${path}-${createHash("sha256").update(key).digest("hex").slice(0, 12)}` : path, work),
    queue: oldestFirst,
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

/** SQLite has one writer at a time and one machine, so the runs themselves are the queue. */
const oldestFirst: Queue = {
  prepare: async () => {},
  send: async () => "",
  async take(transaction) {
    const queued = transaction.selectFrom("runs").select("id").where("status", "=", "queued");
    return (await queued.orderBy("seq").limit(1).executeTakeFirst())?.id;
  },
  giveBack: async () => {},
  complete: async () => {},
};

/** Gives the real path, so that all share one lock, and libsql cannot take the name for a URL to connect to. */
async function prepareFolder(file: string): Promise<string> {
  try {
    await mkdir(dirname(file), { recursive: true });
    return await realpath(file).catch(async () => join(await realpath(dirname(file)), basename(file)));
  } catch (cause) {
    throw storeUnwritable(file, cause);
  }
}

import { DbgError } from "@dbg/core";
import { Kysely, PostgresDialect, sql, type PostgresPool } from "kysely";
import { PATIENCE_MS, type Database, type Db, type Tables } from "../database.js";
import { migrate, missingMigrations, SCHEMA } from "../migrations.js";
import { createPool } from "./pool.js";
import { startQueue } from "./queue.js";

export async function openPostgres(url: string): Promise<Database> {
  const name = nameOf(url);
  // Locks have their own connections, or those who wait for one could leave none for its holder's queries.
  const pools = [createPool(url, name), createPool(url, name)] as const;
  const over = (pool: PostgresPool): Db =>
    new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) }).withSchema(SCHEMA);
  const db = over(pools[0]);
  const locks = over(pools[1]);
  const disconnect = async (): Promise<void> => void (await Promise.all(pools.map((pool) => pool.end())));

  const withLock = async <T>(key: string, work: () => Promise<T>): Promise<T> => {
    let working: Promise<T> | undefined;
    try {
      return await locks.transaction().execute(async (transaction) => {
        await sql`select set_config('lock_timeout', ${String(PATIENCE_MS)}, true),
          set_config('idle_in_transaction_session_timeout', '0', true)`.execute(transaction);
        await sql`select pg_advisory_xact_lock(hashtextextended(${`dbg ${key}`}, 0))`.execute(transaction);
        return (working = work());
      });
    } catch (error) {
      // The work has its own connections. What became of it stands, though that of the lock was dropped meanwhile.
      if (working) return working;
      throw error;
    }
  };

  try {
    const queue = await withLock("format", async () => {
      if ((await missingMigrations(db, name)).length > 0) {
        await db.schema.createSchema(SCHEMA).ifNotExists().execute();
        await migrate(db, "postgres", name);
      }
      return startQueue(db);
    });
    return { engine: "postgres", name, db, withLock, queue, close: () => queue.stop().then(disconnect) };
  } catch (error) {
    await disconnect();
    throw error;
  }
}

function nameOf(url: string): string {
  // With a socket's folder in the query, the host may be empty, which a URL with a role does not allow.
  const whole = url.replace("@/", "@localhost/");
  if (URL.canParse(whole)) return `postgres://${new URL(whole).host}${new URL(whole).pathname}`;
  throw new DbgError("bad_database_url", "The database's URL cannot be read.", {
    hint: "Write postgres://ROLE:PASSWORD@HOST:PORT/DATABASE, with any / ? # or @ in the password percent-encoded.",
  });
}

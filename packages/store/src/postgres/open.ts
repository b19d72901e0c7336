import { DbgError } from "@dbg/core";
import { Kysely, PostgresDialect, sql } from "kysely";
import type { Database } from "../database.js";
import { PATIENCE_MS } from "../errors.js";
import { migrate, missingMigrations, SCHEMA } from "../migrations.js";
import type { Tables } from "../schema.js";
import { createPool } from "./pool.js";
import { startQueue } from "./queue.js";

export async function openPostgres(url: string): Promise<Database> {
  const name = nameOf(url);
  const connect = (): Kysely<Tables> =>
    new Kysely<Tables>({ dialect: new PostgresDialect({ pool: createPool(url, name) }) }).withSchema(SCHEMA);
  // Locks have their own connections, or those who wait for one could leave none for its holder's queries.
  const [db, locks] = [connect(), connect()];
  const disconnect = async (): Promise<void> => void (await Promise.all([db.destroy(), locks.destroy()]));

  const withLock: Database["withLock"] = (key, work) =>
    locks.transaction().execute(async (transaction) => {
      await sql`select set_config('lock_timeout', ${String(PATIENCE_MS)}, true),
        set_config('idle_in_transaction_session_timeout', '0', true)`.execute(transaction);
      await sql`select pg_advisory_xact_lock(hashtextextended(${`dbg ${key}`}, 0))`.execute(transaction);
      return work();
    });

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

import { DbgError } from "@dbg/core";
import type { PostgresPool, PostgresPoolClient } from "kysely";
import pg from "pg";
import { PATIENCE_MS, storeBusy, storeClosed } from "../errors.js";

const CONNECTIONS = 10;

/** A pool that outlives a restart of the server, and whose failures are `DbgError`s. */
export function createPool(url: string, name: string): PostgresPool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "dbg",
    max: CONNECTIONS,
    connectionTimeoutMillis: PATIENCE_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: PATIENCE_MS,
    types,
  });
  // A broken connection also fails its next query, and the pool then drops it.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  const fail = (error: unknown): never => {
    throw explain(error, name);
  };

  return {
    end: async () => (pool.ending ? undefined : pool.end()),
    async connect() {
      if (pool.ending) throw storeClosed(name);
      const client = await pool.connect().catch((cause: unknown) => {
        throw unavailable(name, cause);
      });
      const query = (sql: string, values: readonly unknown[] = []): Promise<unknown> =>
        client.query(sql, values.map(bindable)).catch(fail);
      return { query, release: () => client.release() } as PostgresPoolClient;
    },
  };
}

/** PostgreSQL refuses a NUL in text. Records are JSON and have none, so this is a name that is looked up in vain. */
const bindable = (value: unknown): unknown => (typeof value === "string" ? value.replaceAll("\0", "\uFFFD") : value);

function explain(error: unknown, name: string): unknown {
  // What does not come from the server itself is the connection's failure.
  if (!(error instanceof pg.DatabaseError) || /^(08|53|57P|25006)/.test(error.code ?? ""))
    return unavailable(name, error);
  if (error.code === "55P03") return storeBusy(name, error);
  if (error.code !== "42501") return error;
  return new DbgError("store_unwritable", `Cannot write to ${name}: ${error.message}`, {
    hint: "Let its role create schemas there: GRANT CREATE ON DATABASE name TO role.",
    cause: error,
  });
}

function unavailable(name: string, cause: unknown): DbgError {
  const { message, code } = cause as NodeJS.ErrnoException;
  return new DbgError("store_unavailable", `Cannot use ${name}: ${message || code}`, {
    hint: "Check that PostgreSQL runs there, and the URL's role, password and database.",
    cause,
  });
}

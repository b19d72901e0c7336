import { DbgError } from "@dbg/core";
import type { PostgresPool, PostgresPoolClient } from "kysely";
import pg from "pg";
import { PATIENCE_MS, storeBusy, storeClosed } from "../database.js";
import { connectionChoices, type ConnectionChoice } from "./tls.js";

const CONNECTIONS = 10;

/** Statements that do no harm if the server had carried them out before the connection broke. */
const REPEATABLE = /^\s*(begin\s*$|start transaction|select\b|insert\b.*\bdo nothing\b)/is;

/** A pool that outlives a restart of the server, and whose failures are `DbgError`s. */
export function createPool(url: string, name: string): PostgresPool {
  const pools = connectionChoices(url).map(poolFor);
  const checkOut = async (): Promise<pg.PoolClient> => {
    if (pools.some(({ ending }) => ending)) throw storeClosed(name);
    return connectToAny(pools).catch((cause: unknown) => {
      throw unavailable(name, cause);
    });
  };

  return {
    end: async () => void (await Promise.all(pools.filter(({ ending }) => !ending).map((pool) => pool.end()))),
    async connect() {
      let client = await checkOut();
      let isBroken = false;
      let isUsed = false;
      const query = async (sql: string, values: readonly unknown[] = []): Promise<unknown> => {
        // A connection that was dropped while it lay in the pool may show it only now, and so may all the others.
        let triesLeft = !isUsed && REPEATABLE.test(sql) ? CONNECTIONS : 0;
        for (isUsed = true; ; triesLeft--) {
          try {
            return await client.query(sql, values.map(bindable));
          } catch (error) {
            isBroken ||= isDropped(error);
            if (!isBroken || triesLeft === 0) throw explain(error, name);
          }
          client.release(true);
          // Should no other be had, the caller's release has nothing left to do.
          client.release = () => {};
          client = await checkOut();
          isBroken = false;
        }
      };
      return { query, release: () => client.release(isBroken) } as PostgresPoolClient;
    },
  };
}

function poolFor(choice: ConnectionChoice): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    ...choice,
    application_name: "dbg",
    max: CONNECTIONS,
    connectionTimeoutMillis: PATIENCE_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: PATIENCE_MS,
    types,
  });
  // A broken connection also fails its next query, and the pool then drops it.
  return pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
}

/** Tries the other way if the server refuses the first, and from then on starts with the one that worked. */
async function connectToAny(pools: pg.Pool[]): Promise<pg.PoolClient> {
  const [first, other] = pools as [pg.Pool, pg.Pool?];
  try {
    return await first.connect();
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    if (!other || !(code === "28000" || /SSL|TLS/.test(code + message))) throw error;
    const client = await other.connect().catch((second: Error) => {
      throw second.message.includes("does not support SSL") ? error : second;
    });
    pools.splice(0, 2, other, first);
    return client;
  }
}

/** What does not come from the server itself is the connection's failure. */
const isDropped = (error: unknown): boolean =>
  !(error instanceof pg.DatabaseError) || /^(08|57P|25P0[34])/.test(error.code ?? "");

/** PostgreSQL refuses a NUL in text. Records are JSON and have none, so this is a name that is looked up in vain. */
const bindable = (value: unknown): unknown => (typeof value === "string" ? value.replaceAll("\0", "\uFFFD") : value);

function explain(error: unknown, name: string): unknown {
  if (!(error instanceof pg.DatabaseError) || isDropped(error) || /^(53|25006)/.test(error.code ?? ""))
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
    hint: /SSL|TLS|certificate|encryption/.test(message)
      ? "Check the URL's sslmode, and that its sslrootcert names the authority of the server's certificate."
      : "Check that PostgreSQL runs there, and the URL's role, password and database.",
    cause,
  });
}

import { setTimeout as sleep } from "node:timers/promises";
import { SqliteDialect, SqliteDriver, type Dialect, type Driver, type SqliteDatabase } from "kysely";
import Database from "libsql";
import { PATIENCE_MS, storeBusy, storeClosed, storeCorrupt, storeUnwritable } from "../database.js";

/** One libsql connection, whose failures are `DbgError`s. */
export class Connection {
  readonly #file: string;
  readonly #database: Database.Database;
  #closed = false;

  constructor(file: string) {
    this.#file = file;
    try {
      this.#database = new Database(file);
    } catch (cause) {
      throw storeUnwritable(file, cause);
    }
    this.exec(`PRAGMA busy_timeout = ${PATIENCE_MS}`);
  }

  exec(statement: string): void {
    this.use((database) => database.exec(statement));
  }

  use<T>(work: (database: Database.Database) => T): T {
    if (this.#closed) throw storeClosed(this.#file);
    try {
      return work(this.#database);
    } catch (error) {
      throw explain(error, this.#file);
    }
  }

  /**
   * Runs a statement that needs a lock, and waits for it on the event loop: SQLite's own wait would block a holder in
   * this same process. It goes through `exec`, as a prepared statement that meets SQLITE_BUSY breaks later commits.
   */
  async execWhenFree(statement: string): Promise<void> {
    const deadline = performance.now() + PATIENCE_MS;
    for (let pauseMs = 1; ; pauseMs = Math.min(pauseMs * 2, 25)) {
      this.exec("PRAGMA busy_timeout = 0");
      try {
        return this.exec(statement);
      } catch (error) {
        if ((error as { code?: string }).code !== "store_busy" || performance.now() > deadline) throw error;
      } finally {
        this.exec(`PRAGMA busy_timeout = ${PATIENCE_MS}`);
      }
      await sleep(pauseMs * (0.5 + Math.random()));
    }
  }

  /** After a full disk, SQLite has already rolled back, and doing so again would hide the real error. */
  rollBack(): void {
    if (this.use((database) => database.inTransaction)) this.exec("ROLLBACK");
  }

  close(): void {
    if (!this.#closed) this.#database.close();
    this.#closed = true;
  }
}

function explain(error: unknown, file: string): unknown {
  const code = String((error as { code?: unknown }).code);
  if (/^SQLITE_(?:BUSY|LOCKED)/.test(code)) return storeBusy(file, error);
  if (/^SQLITE_(?:CORRUPT|NOTADB)/.test(code)) return storeCorrupt(file, error);
  if (/^SQLITE_(?:READONLY|CANTOPEN|FULL|IOERR|PERM)/.test(code)) return storeUnwritable(file, error);
  return error;
}

/** kysely's SQLite dialect, with transactions that take the write lock at once and so never fail halfway for it. */
export function libsqlDialect(connection: Connection): Dialect {
  const database: SqliteDatabase = {
    close: () => connection.close(),
    prepare(sql) {
      const statement = connection.use((libsql) => libsql.prepare(sql));
      return {
        reader: statement.reader,
        all: (parameters) => connection.use(() => statement.all(parameters.map(bindable))),
        run: (parameters) => connection.use(() => statement.run(parameters.map(bindable))),
        iterate: (parameters) => connection.use(() => statement.all(parameters.map(bindable))).values(),
      };
    },
  };

  class ImmediateDriver extends SqliteDriver {
    override beginTransaction = (): Promise<void> => connection.execWhenFree("BEGIN IMMEDIATE");
    override commitTransaction = async (): Promise<void> => connection.exec("COMMIT");
    override rollbackTransaction = async (): Promise<void> => connection.rollBack();
  }

  class LibsqlDialect extends SqliteDialect {
    override createDriver = (): Driver => new ImmediateDriver({ database });
  }

  return new LibsqlDialect({ database });
}

/** libsql aborts the whole process on a value that it cannot bind, such as a boolean. */
function bindable(value: unknown): unknown {
  if (value === null || typeof value === "string" || typeof value === "number") return value;
  throw new TypeError(`A query's parameter must be a string, a number or null, not ${typeof value}.`);
}

/**
 * Runs `work` under a lock between processes: an open transaction on an empty database beside the store. The system
 * releases it when its process dies, and the store itself stays free for `work` and others to commit to.
 */
export async function withLock<T>(storeFile: string, work: () => Promise<T>): Promise<T> {
  const connection = new Connection(`${storeFile}-lock`);
  try {
    // Nothing is ever written, and this way a kill leaves no journal behind.
    await connection.execWhenFree("PRAGMA journal_mode = MEMORY");
    await connection.execWhenFree("BEGIN IMMEDIATE");
    return await work();
  } finally {
    connection.rollBack();
    connection.close();
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import Database from "libsql";
import { PATIENCE_MS, storeBusy, storeClosed, storeCorrupt, storeUnwritable } from "../errors.js";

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

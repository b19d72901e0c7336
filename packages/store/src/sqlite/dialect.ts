import { SqliteDialect, SqliteDriver, type Dialect, type Driver, type SqliteDatabase } from "kysely";
import type { Connection } from "./connection.js";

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

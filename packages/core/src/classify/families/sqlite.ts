import { textOf, type Facts } from "../facts.js";
import { table, type Finding } from "../kinds.js";

export const sqliteCodes = table("sqlite", {
  contended: "SQLITE_BUSY SQLITE_LOCKED SQLITE_SCHEMA SQLITE_PROTOCOL",
  conflict: "SQLITE_CONSTRAINT_UNIQUE SQLITE_CONSTRAINT_PRIMARYKEY",
  invalid: `SQLITE_CONSTRAINT_NOTNULL SQLITE_CONSTRAINT_CHECK SQLITE_CONSTRAINT_FOREIGNKEY SQLITE_MISMATCH SQLITE_TOOBIG
    SQLITE_NOTADB`,
  denied: "SQLITE_PERM SQLITE_READONLY SQLITE_AUTH",
  exhausted: "SQLITE_FULL SQLITE_NOMEM",
  misconfigured: "SQLITE_CANTOPEN",
  cancelled: "SQLITE_INTERRUPT",
  bug: "SQLITE_ERROR SQLITE_MISUSE SQLITE_RANGE",
  permanent: "SQLITE_CORRUPT",
});

export function sqlite({ code }: Facts): Finding | undefined {
  return sqliteCodes(code, textOf(code).split("_", 2).join("_"));
}

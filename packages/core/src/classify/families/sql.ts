import { read, textOf, type Facts } from "../facts.js";
import { finding, table, type Finding } from "../kinds.js";

/** Whole SQLSTATE codes, and the classes of two characters that stand for the rest. */
const states = table("sqlstate", {
  network: "08",
  timeout: "57014 25P03 25P04 57P05",
  unavailable: "57 58 25006",
  contended: "40 55P03 55006 72000",
  conflict: "23505 23P01 42P04 42P06 42P07 42701 42710 42723 2B 55",
  invalid: "22 23 44 54 P0001",
  denied: "28 42501 0L 0P",
  missing: "P0002 58P01",
  crowded: "53300 53000",
  exhausted: "53",
  misconfigured: "3D F0 53400 57P04",
  bug: "42 0A 08P01 20 21 24 25 26 27 2D 2F 34 38 39 3B 3F P0",
  permanent: "XX001 XX002",
});

export function postgres({ value, code, message }: Facts): Finding | undefined {
  const state = read(value, "sqlState") ?? read(value, "sqlstate") ?? code;
  return typeof state === "string" ? bySqlState(state, message) : undefined;
}

export function bySqlState(state: string, said: string): Finding | undefined {
  if (!/^[\dFPX][\dA-Z]{2}\d[\dA-Z]$/.test(state)) return undefined;
  if (state === "57014" && said.includes("user request")) return finding("cancelled", "sqlstate:57014-cancel");
  const found = states(state, state.slice(0, 2));
  return found && { ...found, rule: `sqlstate:${state}` };
}

/** The codes whose SQLSTATE is absent or misleads. The others are left to it. */
export const mysqlCodes = table("mysql", {
  network: `PROTOCOL_CONNECTION_LOST PROTOCOL_ENQUEUE_AFTER_FATAL_ERROR PROTOCOL_PACKETS_OUT_OF_ORDER ER_NET_READ_ERROR
    ER_NET_ERROR_ON_WRITE ER_CONNECTION_KILLED ER_CLIENT_INTERACTION_TIMEOUT CR_SERVER_GONE_ERROR CR_SERVER_LOST`,
  timeout: `ER_LOCK_WAIT_TIMEOUT ER_QUERY_TIMEOUT ER_STATEMENT_TIMEOUT PROTOCOL_SEQUENCE_TIMEOUT ER_NET_READ_INTERRUPTED
    ER_NET_WRITE_INTERRUPTED`,
  unavailable:
    "ER_SERVER_SHUTDOWN ER_OPTION_PREVENTS_STATEMENT ER_READ_ONLY_MODE ER_SERVER_OFFLINE_MODE POOL_NONEONLINE",
  contended: "ER_LOCK_DEADLOCK ER_LOCK_NOWAIT ER_XA_RBDEADLOCK ER_TABLE_DEF_CHANGED ER_CHECKREAD ER_NEED_REPREPARE",
  conflict: `ER_DUP_ENTRY ER_DUP_KEY ER_DUP_UNIQUE ER_DUP_ENTRY_WITH_KEY_NAME ER_TABLE_EXISTS_ERROR ER_DB_CREATE_EXISTS
    ER_DUP_FIELDNAME ER_DUP_KEYNAME ER_ROW_IS_REFERENCED ER_ROW_IS_REFERENCED_2`,
  invalid: `ER_DATA_TOO_LONG ER_BAD_NULL_ERROR ER_NO_DEFAULT_FOR_FIELD ER_TRUNCATED_WRONG_VALUE ER_WARN_DATA_OUT_OF_RANGE
    ER_TRUNCATED_WRONG_VALUE_FOR_FIELD WARN_DATA_TRUNCATED ER_NO_REFERENCED_ROW ER_NO_REFERENCED_ROW_2 ER_INVALID_JSON_TEXT
    ER_CHECK_CONSTRAINT_VIOLATED ER_NET_PACKET_TOO_LARGE ER_SIGNAL_EXCEPTION`,
  denied: `ER_ACCESS_DENIED_ERROR ER_DBACCESS_DENIED_ERROR ER_TABLEACCESS_DENIED_ERROR ER_COLUMNACCESS_DENIED_ERROR
    ER_SPECIFIC_ACCESS_DENIED_ERROR ER_PROCACCESS_DENIED_ERROR ER_ACCESS_DENIED_NO_PASSWORD_ERROR ER_HOST_NOT_PRIVILEGED
    ER_HOST_IS_BLOCKED ER_ACCOUNT_HAS_BEEN_LOCKED ER_MUST_CHANGE_PASSWORD ER_MUST_CHANGE_PASSWORD_LOGIN`,
  crowded: `ER_CON_COUNT_ERROR ER_TOO_MANY_USER_CONNECTIONS ER_USER_LIMIT_REACHED ER_CANT_CREATE_THREAD POOL_ENQUEUELIMIT
    ER_TOO_MANY_CONCURRENT_TRXS`,
  exhausted:
    "ER_DISK_FULL ER_RECORD_FILE_FULL ER_OUTOFMEMORY ER_OUT_OF_RESOURCES ER_OUT_OF_SORTMEMORY ER_LOCK_TABLE_FULL",
  misconfigured: `ER_BAD_DB_ERROR ER_NO_DB_ERROR ER_NOT_SUPPORTED_AUTH_MODE ER_SECURE_TRANSPORT_REQUIRED
    HANDSHAKE_NO_SSL_SUPPORT HANDSHAKE_SSL_ERROR`,
  cancelled: "ER_QUERY_INTERRUPTED",
  bug: `ER_PARSE_ERROR ER_SYNTAX_ERROR ER_NO_SUCH_TABLE ER_BAD_TABLE_ERROR ER_BAD_FIELD_ERROR ER_NON_UNIQ_ERROR
    ER_WRONG_VALUE_COUNT_ON_ROW ER_WRONG_ARGUMENTS ER_SP_DOES_NOT_EXIST ER_INVALID_GROUP_FUNC_USE ER_UPDATE_TABLE_USED
    ER_CANT_AGGREGATE_2COLLATIONS PROTOCOL_ENQUEUE_AFTER_QUIT PROTOCOL_ENQUEUE_AFTER_DESTROY POOL_CLOSED`,
});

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

export const prismaCodes = table("prisma", {
  network: "P1001 P1017 P5010",
  timeout: "P1002 P1008 P2024 P6004",
  throttled: "P5011",
  contended: "P2034",
  conflict: "P1009 P2002 P3005 P3009",
  invalid: "P2000 P2003 P2004 P2005 P2006 P2007 P2011 P2012 P2013 P2014 P2019 P2020 P2023 P2029 P2033",
  denied: "P1000 P1010",
  missing: "P2001 P2015 P2018 P2025",
  crowded: "P2037",
  misconfigured: "P1003 P1011 P1012 P1013 P1015 P2031 P6001",
  bug: "P1014 P1016 P2008 P2009 P2016 P2017 P2021 P2022 P2026 P2030 P2035",
});

const prismaClasses = table("prisma", { invalid: "PrismaClientValidationError", bug: "PrismaClientRustPanicError" });

export function prisma({ value, code, names, message }: Facts): Finding | undefined {
  // A raw query's failure holds the database's own code.
  if (code === "P2010") return bySqlState(textOf(read(value, "meta", "code")), message);
  if (code === "P2028") {
    const late = /timeout|expired|given time/.test(message);
    return { type: late ? "TIMEOUT" : "BUG", retryable: late, rule: "prisma:P2028" };
  }
  return prismaCodes(code, read(value, "errorCode")) ?? prismaClasses(...names);
}

import { DbgError } from "@dbg/core";

/** How long a lock or a connection is waited for. */
export const PATIENCE_MS = 30_000;

export function storeCorrupt(name: string, cause: unknown): DbgError {
  return new DbgError("store_corrupt", `${name} is damaged, or is not a dbg store: ${messageOf(cause)}`, {
    hint: "It was left as it is. Restore it from a backup, or move it and its -wal file aside to start an empty store.",
    cause,
  });
}

export function storeUnwritable(name: string, cause: unknown): DbgError {
  return new DbgError("store_unwritable", `Cannot write to ${name}: ${messageOf(cause)}`, {
    hint: "Check its permissions, its folder's and the free space, or set DBG_DIR to another folder.",
    cause,
  });
}

export function storeBusy(name: string, cause: unknown): DbgError {
  return new DbgError("store_busy", `Another process has kept ${name} locked for too long.`, {
    hint: "Let the other dbg finish, or end it, and try again.",
    cause,
  });
}

export function storeClosed(name: string): DbgError {
  return new DbgError("store_closed", `${name} was used after close().`, { hint: "Open it again with openStore()." });
}

/** A record's JSON that does not parse means a damaged store. */
export function parseRecord<T>(json: string, name: string): T {
  try {
    return JSON.parse(json) as T;
  } catch (cause) {
    throw storeCorrupt(name, cause);
  }
}

function messageOf(cause: unknown): string {
  return cause instanceof Error ? cause.message : String(cause);
}

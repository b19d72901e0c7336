import { DbgError } from "@dbg/core";
import type { ProposalStatus } from "@dbg/proposal";
import type { Generated, Kysely } from "kysely";
import type { RunStatus } from "./runs/types.js";

export type Engine = "sqlite" | "postgres";

export type Db = Kysely<Tables>;

/** All that differs between the two engines. */
export interface Database {
  engine: Engine;
  /** For messages. It holds no password. */
  name: string;
  db: Db;
  /** Runs `work` while no other caller with the same key, in any process, runs theirs. The lock dies with its process. */
  withLock<T>(key: string, work: () => Promise<T>): Promise<T>;
  queue: Queue;
  close(): Promise<void>;
}

/** Hands runs to workers. Each step is part of the transaction that changes the run. */
export interface Queue {
  /** Comes before the transaction that first uses a lane. */
  prepare(lane: string): Promise<void>;
  /** Resolves to the job's id. */
  send(transaction: Db, lane: string, runId: string): Promise<string>;
  /** Resolves to a run's id, which no other caller is given. */
  take(transaction: Db, lanes: readonly string[]): Promise<string | undefined>;
  giveBack(transaction: Db, lane: string, job: string): Promise<void>;
  complete(transaction: Db, lane: string, job: string): Promise<void>;
}

/**
 * Records are JSON in text columns, and only what is searched has a column of its own. JSON escapes the NUL and the
 * lone surrogate that a user's file or message may hold, which neither database would keep as plain text. `scope` is the
 * name of the project that a row belongs to.
 */
export interface Tables {
  store_format: { version: number };
  proposals: {
    seq: Generated<number>;
    id: string;
    scope: string;
    project: string;
    fingerprint: string;
    /** The status in `record` is the one that it was saved with; this is the present one. */
    status: ProposalStatus;
    rank: number;
    created_at: string;
    record: string;
    journal: string;
  };
  audit: { seq: Generated<number>; scope: string; proposal_id: string; entry: string };
  lessons: { id: string; scope: string; decided_at: string; record: string };
  batches: {
    seq: Generated<number>;
    scope: string;
    id: string;
    hash: string;
    received_at: string;
    /** Null once the project's digest holds it. */
    digest: string | null;
  };
  logs: { scope: string; version: number; asked: number; digest: string | null; status: string };
  patterns: { scope: string; id: string; rank: number; count: number; record: string };
  runs: {
    seq: Generated<number>;
    id: string;
    scope: string;
    status: RunStatus;
    once: string | null;
    job: string;
    beats: number;
    /** How many it has. */
    events: number;
    ended_at: string | null;
    record: string;
    answer: string | null;
  };
  run_events: { run_id: string; number: number; event: string };
}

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

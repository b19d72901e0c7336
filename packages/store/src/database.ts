import type { Kysely } from "kysely";
import type { Tables } from "./schema.js";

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

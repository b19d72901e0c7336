import type { ProposalStatus } from "@dbg/proposal";
import type { Generated } from "kysely";
import type { RunStatus } from "./runs/types.js";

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

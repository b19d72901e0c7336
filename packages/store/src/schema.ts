import type { ProposalStatus } from "@dbg/proposal";
import type { Generated } from "kysely";

/**
 * Records are JSON in text columns, and only what is searched has a column of its own. JSON escapes the NUL and the
 * lone surrogate that a user's file or message may hold, which neither database would keep as plain text.
 */
export interface Tables {
  store_format: { version: number };
  proposals: {
    seq: Generated<number>;
    id: string;
    project: string;
    fingerprint: string;
    /** The status in `record` is the one that it was saved with; this is the present one. */
    status: ProposalStatus;
    created_at: string;
    record: string;
    journal: string;
  };
  audit: { seq: Generated<number>; proposal_id: string; entry: string };
  lessons: { id: string; decided_at: string; record: string };
}

import type { RecentChange } from "@dbg/runner";
import type { Candidate } from "../candidate.js";
import type { SuspectLine } from "../locate/rank.js";
import type { Reach } from "../locate/reach.js";
import type { Codebase } from "../project/codebase.js";

/** What is known about a failure, for proposers to guess from. */
export interface Evidence {
  readonly codebase: Codebase;
  readonly reach: Reach;
  /** Best first. */
  readonly suspects: readonly SuspectLine[];
  readonly changes: readonly RecentChange[];
  readonly errors: readonly { type: string; message: string }[];
}

/** A source of candidates for one failure. Each call gives the next ones; none means that it has run out. */
export type Proposer = () => Candidate[];

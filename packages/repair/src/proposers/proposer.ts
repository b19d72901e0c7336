import type { RecentChange } from "@dbg/runner";
import type { Candidate } from "../candidate.js";
import type { SuspectLine } from "../locate/rank.js";
import type { Reach } from "../locate/reach.js";
import type { Codebase } from "../project/codebase.js";
import type { Diagnostic } from "./checker/diagnostic.js";

/** What is known about a failure, for proposers to guess from. */
export interface Evidence {
  readonly codebase: Codebase;
  readonly reach: Reach;
  /** Best first. */
  readonly suspects: readonly SuspectLine[];
  readonly changes: readonly RecentChange[];
  readonly errors: readonly { type: string; message: string }[];
  /** Set when the failure is a checker's findings. */
  readonly diagnostics?: readonly Diagnostic[];
  /** Whether the command passes, and fails only by its time or its memory. */
  readonly isOverLimit?: boolean;
}

/** A source of candidates for one failure. Each call gives the next ones; none means that it has run out. */
export type Proposer = () => Candidate[];

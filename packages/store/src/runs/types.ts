import type { FixStatus, Proposal } from "@dbg/proposal";

export type RunStatus = "queued" | "running" | "done" | "failed" | "cancelled";

/** What is asked of a worker. */
export interface RunRequest {
  id: string;
  project: string;
  /** Where its code lies, if no worker can clone it. Only a worker that was started there takes the run. */
  workTree: string | null;
  command: string[];
  actor: string;
  /** The logged error that it is to mend. */
  pattern: { id: string; error: string } | null;
}

export interface Run extends RunRequest {
  schemaVersion: 1;
  status: RunStatus;
  /** How often a worker has taken it. Only the holder of the latest attempt can change it. */
  attempt: number;
  /** How often its worker has gone without a word. */
  losses: number;
  cancelledBy: string | null;
  createdAt: string;
  startedAt: string | null;
  endedAt: string | null;
  outcome: FixStatus | null;
  title: string | null;
  proposal: string | null;
  error: { code: string; message: string; hint: string | null } | null;
}

export type Attempt = Pick<Run, "id" | "attempt">;

export type RunEnding =
  /** `into` names the proposal from logs that is to take the answer. Without it, the answer is kept as a proposal. */
  | { status: "done"; answer: Proposal; into?: string | undefined }
  | { status: "failed"; error: NonNullable<Run["error"]> }
  | { status: "cancelled" };

/** The store writes the events of type `status`, and a worker any others. */
export interface RunEvent {
  number: number;
  at: string;
  type: string;
  [detail: string]: unknown;
}

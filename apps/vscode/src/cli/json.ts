// The part of the CLI's JSON that the extension reads. Paths are relative to the project, and lines count from 1.

import type { Cause, ChainStep, Check, FixStatus, Proposal, Remedy } from "@dbg/proposal";

/** From `dbg locate`. */
export interface Located extends Required<Pick<Proposal, "failure" | "suspects" | "plan" | "notes">> {
  status: FixStatus;
  /** From the folder that dbg ran in. */
  projectRoot: string;
  /** The CLI may be older than the extension. */
  chain?: ChainStep[];
  /** Settings of the project's file that were left aside. */
  untrusted?: { message: string; hint: string };
}

/** From `dbg trust`. */
export interface Trust {
  settings: { file: string; key: string; value: unknown; effect: string; trusted: boolean }[];
}

/** From `dbg fix`. */
export interface Fixed extends Located {
  /** Null if the proposal was not stored. */
  id: string | null;
  title: string;
  patch: string | null;
  cause: Cause | null;
  checks: Check[];
  strategy: string | null;
  confidence: number | null;
  confidenceBasis: string | null;
  confidenceCalibrated: boolean | null;
  alternatives: (Pick<Remedy, "claim" | "cause" | "checks"> & { number: number; patch: string })[];
}

/** From `dbg proposals list`. */
export type Summary = Pick<Proposal, "id" | "status" | "outcome" | "title" | "createdAt">;

/** From `dbg proposals show`. `alternative` is the one last applied. */
export type Shown = Omit<Fixed, "id" | "status"> & Summary & { alternative: number | null };

/** From `dbg proposals accept`, `reject` and `rollback`. */
export interface Decided extends Summary {
  files: string[];
}

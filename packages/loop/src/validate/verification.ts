import type { Location } from "@dbg/proposal";
import type { Audit, CodeGraph, Finding } from "@dbg/repair";
import type { Noted } from "../notes.js";
import type { LocateOptions } from "../options.js";
import type { Observation } from "../session/observe.js";
import type { Change, CheckResult } from "./validate.js";

export interface VerifyOptions extends LocateOptions {
  /** A unified diff that is not applied yet, or the commit from which the work tree has changed. */
  change: { patch: Buffer | string } | { since: string };
  /** Lets the change alter tests, snapshots and runners' settings. They are still reported. */
  allowTestChanges?: boolean;
}

export interface Verification extends Noted {
  /**
   * `inconclusive`: nothing is wrong with the change, but nothing that failed is mended by it. `needs_review`: it
   * changes what a passing test expects, together with the behaviour.
   */
  verdict: "accepted" | "rejected" | "inconclusive" | "needs_review";
  checks: CheckResult[];
  /** The first test that passed without the change, or is new, and fails with it. */
  newFailure: NewFailure | null;
  /** Tests that fail in the same way without the change, and run none of its lines. The command fails by them. */
  oldFailures: { name: string; file: string | null }[];
  /** Changed lines that no test runs, or where no test notices an edit. */
  untested: Finding[];
  /** The files that the change touches. */
  files: string[];
  durationMs: number;
}

export interface NewFailure {
  name: string;
  file: string | null;
  message: string;
  suspect: Location | null;
  /** A diff, on top of the change, with which the tests that reach it pass. The whole command was not run with it. */
  patch: string | null;
}

/** A change that someone else made, with what reading it found. */
export interface Submission extends Change {
  readonly read: Audit;
  readonly mayChangeTests: boolean;
  /** The ids of the tests that failed before it, or that it adds. */
  readonly targetTests: readonly string[];
  /** Its own tests on the old source, if it has any. They run once, when they are first asked for. */
  onOldSource(): Promise<Observation | null>;
  /** The files that import what it changes, each with the number of imports between. Null where imports cannot tell. */
  readonly reaching: ReturnType<CodeGraph["dependentsOf"]> | null;
}

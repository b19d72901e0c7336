import type { Commit } from "@dbg/runner";
import type { Noted } from "../../notes.js";
import type { LocateOptions } from "../../options.js";

export interface BisectOptions extends LocateOptions {
  /** A commit at which the command passes. Without it, one is looked for. */
  good?: string;
}

export type Mark = "good" | "bad" | "skip";

export interface BisectStep {
  commit: string;
  verdict: Mark;
  /** What the command did there. */
  detail: string;
}

export interface Bisection extends Noted {
  /**
   * `ambiguous`: skipped commits, or the budget, leave several candidates. `uncommitted`: only the work tree fails.
   * `flaky`: one commit gave two answers.
   */
  status: "found" | "ambiguous" | "no_good_commit" | "uncommitted" | "flaky" | "not_failing";
  /** The full hash of the first bad commit. Null unless it was `found`. */
  commit: string | null;
  /** The commits that can be the first bad one, the newest first. */
  candidates: Commit[];
  /** The project's files that the first bad commit changed. */
  files: string[];
  /** The failure that was followed, in a line. */
  failure: string | null;
  /** In the order in which they were tried. */
  steps: BisectStep[];
  durationMs: number;
}

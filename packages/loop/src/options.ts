import type { Command, Project } from "@dbg/runner";

export const DEFAULTS = { budgetMs: 120_000, maxIterations: 10, confidenceThreshold: 0.5 } as const;

export type Stage = "reproduce" | "locate" | "search" | "validate";

/** `stage` marks a step's start, `found` is a result worth a line of its own, and `tried` comes many times a second. */
export type ProgressEvent =
  | { type: "stage"; stage: Stage; message: string }
  | { type: "found"; message: string }
  | { type: "tried"; candidates: number; passing: number };

export interface LocateOptions {
  project: Project;
  command: Command;
  /** Bounds the whole run, the first run of the command included. Two minutes by default. */
  budgetMs?: number;
  /** Globs of files that no patch may touch, besides tests, their settings and dependencies. */
  protect?: readonly string[];
  /** Globs of ignored files to copy into the sandbox whatever their size. */
  include?: readonly string[];
  /** Lets changed code connect beyond loopback. */
  allowNetwork?: boolean;
  /** The most runs at once. The default is the number of cores. */
  jobs?: number;
  /** Ends every process, removes the sandboxes, and rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (event: ProgressEvent) => void;
}

export interface FixOptions extends LocateOptions {
  /** Ten by default. */
  maxIterations?: number;
  /** A patch under this confidence is `partial`, not `fixed`. 0.5 by default. */
  confidenceThreshold?: number;
}

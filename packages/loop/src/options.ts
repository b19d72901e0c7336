import type { Lesson, Proposal } from "@dbg/proposal";
import type { Command, Project } from "@dbg/runner";

export const DEFAULTS = {
  budgetMs: 120_000,
  authoredBudgetMs: 600_000,
  contextTokens: 6000,
  maxIterations: 10,
  confidenceThreshold: 0.5,
} as const;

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
  /** A stack trace or a report. The failure must be that one. With it, `command` may be empty. */
  reportedError?: string;
  /** A command that passes but takes longer than this fails. */
  maxDurationMs?: number;
  /** So does one whose largest process needs more memory than this. */
  maxMemoryBytes?: number;
  /** What a person knows. Places and names in it become more suspect, and a model or an agent reads it. */
  hint?: string;
  /** The project's earlier proposals, the newest first: its earlier fixes, and the run that a hint steers from. */
  history?: readonly Proposal[];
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
  /** `anthropic/NAME` or `openai/NAME`. With it or `agent`, the default budget is ten minutes. */
  model?: string;
  /** Another server for the model's API, such as a local one. */
  baseUrl?: string;
  /** A coding agent. It runs in a sandbox's root with the brief on stdin, and what it changes there is its patch. */
  agent?: Command;
  /** The most that a brief may hold of the project, in tokens. 6000 by default. */
  contextTokens?: number;
  /** False leaves all proposing to the model or the agent. */
  search?: boolean;
  /** Decisions on earlier patches. Accepted edits are tried first, and rejected ones rank lower. */
  lessons?: readonly Lesson[];
}

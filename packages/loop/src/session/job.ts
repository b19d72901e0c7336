import { DbgError } from "@dbg/core";
import { takeSnapshot, type Command, type Snapshot } from "@dbg/runner";
import type { Note } from "../notes.js";
import { DEFAULTS, type FixOptions, type ProgressEvent } from "../options.js";
import { Budget } from "./budget.js";
import { withBuildFirst } from "./build-first.js";
import { SnapshotPool, type Lease } from "./live.js";
import { redacted } from "./redact.js";
import { SandboxSession } from "./session.js";
import type { Patch, RunPolicy, Session } from "./types.js";

/** What every stage of one command is given. None of them changes it, but to add a note. */
export interface Job {
  readonly options: FixOptions;
  readonly command: Command;
  readonly session: Session;
  /** The session's. */
  readonly snapshot: Snapshot;
  readonly budget: Budget;
  readonly notes: Note[];
  emit(event: ProgressEvent): void;
  /** On a live session: has later questions resume this job's snapshot. */
  readonly keep?: () => void;
}

/**
 * Does a job on a copy of the project. Unless a live session keeps that, it is gone again however the job ends. One that
 * `resumes` gets the very snapshot that an earlier job has kept, if the files and the command are as they were.
 */
export async function withJob<T>(
  options: FixOptions,
  work: (job: Job) => Promise<T>,
  { defaultMs, resumes = false }: { defaultMs?: number; resumes?: boolean } = {},
): Promise<T> {
  const { project, command, include, signal, onProgress } = options;
  const outside = options.testReports?.find((glob) => /^\/|(^|\/)\.\.(\/|$)/.test(glob));
  if (outside !== undefined) {
    const message = `The report ${outside} is not below the folder where the command runs.`;
    const hint = "Have the command write it there, and give --test-report the relative path. dbg reads it in its copy.";
    throw new DbgError("report_outside_project", message, { hint });
  }
  const usualMs = options.model || options.agent ? DEFAULTS.authoredBudgetMs : DEFAULTS.budgetMs;
  const budget = new Budget(options.budgetMs, defaultMs ?? usualMs);
  onProgress?.({ type: "stage", stage: "reproduce", message: "Running the command in a sandbox" });
  const use = async ({ snapshot, idle, keep }: Lease): Promise<T> => {
    const session = SandboxSession.of(snapshot, options, budget, idle);
    const emit: Job["emit"] = (event) => onProgress?.(redacted(event, snapshot));
    return work(await withBuildFirst({ options, command, session, snapshot, budget, notes: [], emit, keep }));
  };
  if (options.session instanceof SnapshotPool) return options.session.lend(options, resumes, use);
  const snapshot = await takeSnapshot(project, { include, signal });
  try {
    return await use({ snapshot, idle: [], keep: () => {} });
  } finally {
    await snapshot.dispose();
  }
}

/** The same job on the project as a patch leaves it, and perhaps for another command. */
export function jobOver(patch: Patch, job: Job, command = job.command): Job {
  const session = job.session.over(patch, command);
  return { ...job, command, session, snapshot: session.snapshot, keep: undefined };
}

/** For work on the side, whose notes and progress are not the user's concern. */
export const quiet = (job: Job): Job => ({ ...job, notes: [], emit: () => {} });

/** Hides secrets in a result that may quote either side of a patch. */
export const redactedAcross = <Shown extends object>(shown: Shown, patch: Patch, job: Job): Shown =>
  [job, jobOver(patch, job)].reduce((some, { snapshot }) => redacted(some, snapshot, [...patch.keys()]), shown);

/** For the user's own code, where no changed code will follow it. It reaches no other machine unless that is allowed. */
export const ownCodePolicy = ({ options }: Job): RunPolicy => ({
  jobs: 1,
  network: options.allowNetwork ? "open" : "loopback",
});

/** Maps items with so many at once. It returns only when none is running, also after an error. */
export async function inParallel<T, R>(items: readonly T[], jobs: number, map: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  const waiting = items.entries();
  const work = async (): Promise<void> => {
    for (const [index, item] of waiting) results[index] = await map(item);
  };
  const ends = await Promise.allSettled(Array.from({ length: Math.min(jobs, items.length) }, work));
  for (const end of ends) if (end.status === "rejected") throw end.reason;
  return results;
}

import type { Check as Recorded } from "@dbg/proposal";
import { audit, type Audit, type Finding } from "@dbg/repair";
import type { FileChange } from "@dbg/runner";
import { wholeRun } from "../failure/baseline.js";
import type { Job } from "../session/job.js";
import { failed, filesOf, type Observation } from "../session/observe.js";
import type { Patch, RunPolicy, Scope } from "../session/types.js";

export interface CheckResult extends Recorded {
  findings?: Finding[];
}

/** A patch, with what the command did without it. */
export interface Change {
  readonly patch: Patch;
  readonly before: Observation;
  readonly policy: RunPolicy;
  /** The user's exact command on a fresh copy with the patch. It runs once, when it is first asked for. */
  after(): Promise<Observation>;
}

/** It gives no result where it does not apply, and throws `budget_exhausted` where it cannot tell in time. */
export type Check<Of extends Change = Change> = (
  change: Of,
  job: Job,
  earlier: readonly CheckResult[],
) => Promise<CheckResult[]> | CheckResult[];

/** Puts a change to checks in turn, whoever made it. With `stopsEarly`, none follows one that it fails. */
export async function validate<Of extends Change>(
  checks: readonly Check<Of>[],
  change: Of,
  job: Job,
  { stopsEarly = false } = {},
): Promise<CheckResult[]> {
  const results: CheckResult[] = [];
  for (const check of checks) if (!stopsEarly || allPass(results)) results.push(...(await check(change, job, results)));
  return results;
}

export const allPass = (results: readonly CheckResult[]): boolean => results.every(({ passed }) => passed);

/** A run for a verdict, which only a given budget can cut short. */
export async function checkedRun(patch: Patch, scope: Scope, policy: RunPolicy, job: Job): Promise<Observation> {
  if (scope === "whole") return wholeRun(patch, { ...policy, isFresh: true }, job);
  const seen = await job.session.run(patch, scope, { ...policy, isOutsideBudget: true });
  if (seen.isCut) throw job.budget.exhausted("there was a verdict");
  return seen;
}

/** Reads a change to the project, on which the command did `before`. */
export function auditOf(changes: readonly FileChange[], before: Observation, { snapshot, command }: Job): Audit {
  const files = { testFiles: filesOf(before.tests), failingFiles: filesOf(failed(before)) };
  const read = (file: string): Buffer | null => snapshot.read(file);
  return audit(changes, { command, cwd: snapshot.project.cwd, read, ...files, output: before.output });
}

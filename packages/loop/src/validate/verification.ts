import type { Audit } from "@dbg/repair";
import type { Noted } from "../notes.js";
import type { LocateOptions } from "../options.js";
import type { Job } from "../session/job.js";
import { failed, passedIds } from "../session/observe.js";
import type { Patch, RunPolicy } from "../session/types.js";
import { checkedRun, type Change, type CheckResult } from "./validate.js";

export interface VerifyOptions extends LocateOptions {
  /** A unified diff that is not applied yet, or the commit from which the work tree has changed. */
  change: { patch: Buffer | string } | { since: string };
  /** Lets the change alter tests, snapshots and runners' settings. They are still reported. */
  allowTestChanges?: boolean;
}

export interface Verification extends Noted {
  /** `inconclusive`: nothing is wrong with the change, but nothing that failed is mended by it. */
  verdict: "accepted" | "rejected" | "inconclusive";
  checks: CheckResult[];
  /** The files that the change touches. */
  files: string[];
  durationMs: number;
}

/** A change that someone else made, with what reading it found. */
export interface Submission extends Change {
  readonly read: Audit;
  readonly mayChangeTests: boolean;
  /** The ids of the tests that failed before it, or that it adds. */
  readonly atIssue: readonly string[];
}

/**
 * Whether the command ends as expected on a state of the project. Some tests are run first, if any are named, but
 * where they do not end so, only the whole command can say.
 */
export async function endsAs(
  passes: boolean,
  state: Patch,
  tests: readonly string[],
  policy: RunPolicy,
  job: Job,
): Promise<boolean> {
  const some = tests.length > 0 ? await checkedRun(state, { tests }, policy, job) : null;
  const passed = passedIds(some ?? { tests: [] });
  if (some && (passes ? tests.every((id) => passed.has(id)) : failed(some).length > 0)) return true;
  return (await checkedRun(state, "whole", policy, job)).passed === passes;
}

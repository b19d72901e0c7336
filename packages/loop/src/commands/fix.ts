import type { Proposal, Remedy } from "@dbg/proposal";
import { changesOfPatch, shellLine } from "@dbg/runner";
import { localise } from "../localise/localise.js";
import type { FixOptions } from "../options.js";
import { checkAuthors } from "../propose/authors.js";
import { proposersOf } from "../propose/proposers.js";
import { conclude } from "../report/conclude.js";
import { jobOver, withJob, type Job } from "../session/job.js";
import { afterOf } from "../session/patch.js";
import { refine } from "./refine.js";
import { keepFailure, triage } from "./triage.js";

/** The failure may turn out to be another than it seemed: flaky, or in need of a server. The work then starts again. */
const MOST_RESTARTS = 2;

/** Takes a failing command to a verified patch, or else to a diagnosis. It changes none of the user's files. */
export async function fix(options: FixOptions): Promise<Proposal> {
  checkAuthors(options);
  return withJob(options, fixIn);
}

async function fixIn(job: Job): Promise<Proposal> {
  let failure = await triage(job);
  if ("outcome" in failure) return failure;

  for (let restarts = 0; ; restarts++) {
    const evidence = await localise(failure, job);
    if (evidence.failure.kind === "flaky") keepFailure(evidence.failure, job);
    const { proposers, screen } = proposersOf(evidence, job);
    const outcome = await refine(proposers, screen, { mayRestart: restarts < MOST_RESTARTS });
    if ("attempts" in outcome) return conclude(evidence, outcome, job);
    failure = outcome;
  }
}

/**
 * Like `fix`, but where the command passes and dbg can write a test that shows the reported error, it goes on with that
 * test beside the command. The patch then adds the test too.
 */
export async function fixReported(options: FixOptions & { reportedError: string }): Promise<Proposal> {
  checkAuthors(options);
  return withJob(options, async (job) => {
    const first = await fixIn(job);
    const { patch, command } = first.test ?? {};
    if (first.outcome !== "not_reproduced" || first.failure || !patch || !command) return first;

    const added = await changesOfPatch(job.snapshot, Buffer.from(patch.diff), options.signal);
    const both = [[options.command, command].map(forShell).join(" && ")];
    const withTest = (remedy: Remedy): Remedy => ({
      ...remedy,
      patch: { diff: remedy.patch.diff + patch.diff, files: [...remedy.patch.files, ...patch.files] },
    });
    const inner = jobOver(afterOf(added), job, both);
    const found = await fixIn({ ...inner, notes: [{ code: "test_written", detail: first.test?.detail ?? "" }] });
    if (found.outcome === "not_reproduced") return first;
    return {
      ...found,
      remedy: found.remedy && withTest(found.remedy),
      alternatives: found.alternatives.map(withTest),
      test: first.test,
    };
  });
}

/** A single word is a line for the shell already. */
const forShell = (words: readonly string[]): string => (words.length === 1 ? `(${words.join("")})` : shellLine(words));

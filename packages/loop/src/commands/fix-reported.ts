import type { Proposal, Remedy } from "@dbg/proposal";
import { changesOfPatch, shellLine } from "@dbg/runner";
import type { FixOptions } from "../options.js";
import { checkAuthors } from "../propose/authors.js";
import { jobOver, withJob } from "../session/job.js";
import { afterOf } from "../session/patch.js";
import { fixIn } from "./fix.js";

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

import type { Proposal, Remedy } from "@dbg/proposal";
import { shellLine, changesOfPatch } from "@dbg/runner";
import { checkAuthors } from "./authors/authors.js";
import { fixIn } from "./fix.js";
import type { FixOptions } from "./options.js";
import { Run } from "./run.js";

/**
 * Like `fix`, but where the command passes and dbg can write a test that shows the reported error, it goes on with that
 * test beside the command. The patch then adds the test too.
 */
export async function fixReported(options: FixOptions & { reportedError: string }): Promise<Proposal> {
  checkAuthors(options);
  return Run.over(options, async (run) => {
    const first = await fixIn(run);
    const { patch, command } = first.test ?? {};
    if (first.outcome !== "not_reproduced" || first.failure || !patch || !command) return first;

    const added = await changesOfPatch(run.snapshot, Buffer.from(patch.diff), options.signal);
    const both = [[options.command, command].map(forShell).join(" && ")];
    const withTest = (remedy: Remedy): Remedy => {
      return {
        ...remedy,
        patch: { diff: remedy.patch.diff + patch.diff, files: [...remedy.patch.files, ...patch.files] },
      };
    };
    const changes = new Map(added.map(({ file, after }) => [file, after]));
    const found = await run.onTopOf(changes, run.leftMs, fixIn, { command: both, onProgress: options.onProgress });
    if (found.outcome === "not_reproduced") return first;
    return {
      ...found,
      remedy: found.remedy && withTest(found.remedy),
      alternatives: found.alternatives.map(withTest),
      test: first.test,
      notes: [`The command does not show the error, so dbg wrote a test. ${first.test?.detail}`, ...found.notes],
      durationMs: Math.round(run.elapsedMs),
    };
  });
}

/** A single word is a line for the shell already. */
const forShell = (words: readonly string[]): string => (words.length === 1 ? `(${words.join("")})` : shellLine(words));

import { isDbgError } from "@dbg/core";
import { applyHunks, type Patch as Diff, type Proposal, type Remedy } from "@dbg/proposal";
import { codebaseOf, mayTryWritten } from "../../failure/failure.js";
import type { FixOptions } from "../../options.js";
import { withJob, type Job } from "../../session/job.js";
import { diffOf } from "../../session/patch.js";
import { judge } from "../../validate/judge.js";
import { triage } from "../triage.js";

/** What became of a patch on the project as it is now. */
export type Recheck =
  | { kind: "holds"; patch: Diff }
  /** The failure is gone without the patch. `answer` is what `fix` would say now. */
  | { kind: "needless"; answer: Proposal }
  | { kind: "fails"; why: string };

/** Judges a patch on the files as they are now, at the very lines where accepting it would put it. */
export async function verifyAgain(
  { patch: { files }, family }: Remedy,
  news: string,
  options: FixOptions,
): Promise<Recheck> {
  const recheck = async (job: Job): Promise<Recheck> => {
    job.notes.push({ code: "mended_meanwhile", news });
    const failure = await triage(job);
    if ("outcome" in failure)
      return failure.outcome === "unfixed"
        ? { kind: "fails", why: failure.title }
        : { kind: "needless", answer: failure };
    if (family === "written" ? !mayTryWritten(failure) : failure.obstacle)
      return { kind: "fails", why: "changed code may no longer be run" };

    const patch = new Map<string, Buffer | null>();
    for (const one of files) {
      const patched = applyHunks(one, job.snapshot.read(one.file));
      if ("conflict" in patched) return { kind: "fails", why: `the patch no longer fits ${one.file}` };
      patch.set(one.file, patched.after);
    }
    const { outcome, checks } = await judge({ patch }, failure, { codebase: codebaseOf(failure.baseline, job) }, job);
    if (outcome === "passed") return { kind: "holds", patch: diffOf(patch, job.snapshot) };
    const detail = checks.findLast(({ passed }) => !passed)?.detail ?? "";
    return { kind: "fails", why: outcome === "unknown" ? detail : `the patch no longer holds (${detail})` };
  };
  try {
    // It shows no progress, since that may be going to a file in the project.
    return await withJob({ ...options, onProgress: undefined }, recheck);
  } catch (error) {
    if (!isDbgError(error) || options.signal?.aborted) throw error;
    return { kind: "fails", why: `the patch could not be verified again (${error.message.replace(/\.$/, "")})` };
  }
}

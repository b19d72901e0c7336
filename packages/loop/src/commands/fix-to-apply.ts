import { DbgError, isDbgError } from "@dbg/core";
import { applyHunks, type Patch as Diff, type Proposal, type Remedy } from "@dbg/proposal";
import { changedFiles, stampFiles } from "@dbg/runner";
import { codebaseOf, mayTryWritten } from "../failure/failure.js";
import type { FixOptions } from "../options.js";
import { withJob, type Job } from "../session/job.js";
import { diffOf } from "../session/patch.js";
import { judge } from "../validate/judge.js";
import { fix } from "./fix.js";
import { triage } from "./triage.js";

export interface FixToApply {
  proposal: Proposal;
  /**
   * For `acceptProposal`; absent when there is nothing to apply. It throws `stale_proposal` unless the project's files
   * are those that the patch was verified on.
   */
  precondition?: () => Promise<void>;
}

const MOST_RECHECKS = 3;
const MOST_NAMED = 3;

/**
 * Like `fix`, for a patch that no person will look at before it is applied. If the project changes meanwhile, the patch
 * is verified again: it becomes `partial` if it no longer holds, and is dropped if the failure has gone.
 */
export async function fixToApply(options: FixOptions): Promise<FixToApply> {
  const startedAt = performance.now();
  const elapsedMs = (): number => Math.round(performance.now() - startedAt);
  const leftMs = (): number | undefined => options.budgetMs && Math.max(0, options.budgetMs - elapsedMs());
  const timed = (proposal: Proposal): Proposal => ({ ...proposal, durationMs: elapsedMs() });

  const nextChanges = await watchFiles(options);
  const found = await fix(options);
  if (found.outcome !== "fixed" || !found.remedy) return { proposal: found };

  let { remedy } = found;
  const changed = new Set<string>();
  for (let round = 0; ; round++) {
    const latest = await nextChanges();
    if (latest.length === 0) break;
    for (const file of latest) changed.add(file);
    const news = describeChanges([...changed]);
    if (round === MOST_RECHECKS) return refused(timed(found), remedy, `${news}, and the files keep changing`);
    if (found.failure?.kind === "flaky")
      return refused(timed(found), remedy, `${news}, and a few more runs prove nothing of a flaky command`);

    if (round === 0) options.onProgress?.({ type: "found", message: `${news}: verifying again` });
    const recheck = await verifyAgain(remedy, news, { ...options, budgetMs: leftMs() });
    if (recheck.kind === "fails") return refused(timed(found), remedy, `${news}, and ${recheck.why}`);
    if (recheck.kind === "needless") return { proposal: timed(recheck.answer) };
    remedy = { ...remedy, patch: recheck.patch };
  }

  if (changed.size > 0)
    remedy = withCheck(remedy, true, `${describeChanges([...changed])}, and the patch was verified again`);
  return {
    proposal: timed({ ...found, remedy }),
    async precondition() {
      const latest = await nextChanges();
      if (latest.length > 0) throw stale(`${describeChanges(latest)}, after the patch was verified`);
    },
  };
}

/** Gives a function that tells which of the project's files have changed since it last looked. */
async function watchFiles({ project, include, signal }: FixOptions): Promise<() => Promise<string[]>> {
  let stamps = await stampFiles(project, { include, signal });
  // A running program writes to its log without end, and would keep any patch from being applied. So a log counts once.
  const changedLogs = new Set<string>();
  return async () => {
    const now = await stampFiles(project, { include, signal });
    const changed = changedFiles(stamps, now).filter((file) => !changedLogs.has(file));
    for (const file of changed) if (file.endsWith(".log")) changedLogs.add(file);
    stamps = now;
    return changed;
  };
}

/** "src/a.js, src/b.js changed while dbg ran" */
function describeChanges(files: readonly string[]): string {
  const more = files.length > MOST_NAMED ? ` and ${files.length - MOST_NAMED} more` : "";
  return `${files.slice(0, MOST_NAMED).join(", ")}${more} changed while dbg ran`;
}

function refused(proposal: Proposal, remedy: Remedy, why: string): FixToApply {
  return {
    proposal: { ...proposal, outcome: "partial", remedy: withCheck(remedy, false, why) },
    precondition: () => Promise.reject(stale(why)),
  };
}

function withCheck(remedy: Remedy, passed: boolean, detail: string): Remedy {
  return { ...remedy, checks: [...remedy.checks, { name: "current_files", passed, detail }] };
}

const stale = (why: string): DbgError =>
  new DbgError("stale_proposal", `${why}.`, {
    hint: "Nothing was applied. For a patch to the files as they are now, run the same command again.",
  });

/** What became of a patch on the project as it is now. */
export type Recheck =
  | { kind: "holds"; patch: Diff }
  /** The failure is gone without the patch. `answer` is what `fix` would say now. */
  | { kind: "needless"; answer: Proposal }
  | { kind: "fails"; why: string };

/** Judges a patch on the files as they are now, at the very lines where accepting it would put it. */
async function verifyAgain({ patch: { files }, family }: Remedy, news: string, options: FixOptions): Promise<Recheck> {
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

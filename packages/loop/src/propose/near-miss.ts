import { patchOf, type SuspectLine } from "@dbg/repair";
import type { Failure } from "../failure/failure.js";
import { initialFailure } from "../failure/narrow.js";
import { localise } from "../localise/localise.js";
import { Screen } from "../screen/screen.js";
import { jobOver, quiet, type Job } from "../session/job.js";
import { diffOf } from "../session/patch.js";
import type { Verdict } from "../validate/judge.js";
import type { AuthorPatch } from "./author.js";

/** Searches the lines that a patch wrote for one small edit with which it passes. The result is still to be judged. */
export async function repairNearMiss(
  written: AuthorPatch,
  { seen }: Verdict,
  failure: Failure,
  outer: Job,
  reservedMs: number,
): Promise<AuthorPatch | null> {
  if (!seen || seen.passed || seen.limit || failure.kind === "flaky") return null;
  const hunks = new Map(diffOf(written.changes, outer.snapshot).files.map((one) => [one.file, one.hunks]));
  const isWritten = ({ source, line }: SuspectLine): boolean =>
    (hunks.get(source.path) ?? []).some(
      ({ newStart, lines }) => line >= newStart && line < newStart + lines.filter((one) => !one.startsWith("-")).length,
    );

  const job = quiet(jobOver(written.changes, outer));
  const ran = seen.tests.filter(({ status }) => status !== "skipped");
  const tests = [...new Map([...failure.baseline.tests, ...ran].map((test) => [test.id, test])).values()];
  const baseline = { ...seen, tests };
  const loaded = failure.loaded.length > 0 ? [...new Set([...failure.loaded, ...hunks.keys()])] : [];
  const evidence = await localise({ ...failure, baseline, loaded, scope: initialFailure(baseline, job).scope }, job);
  const [best] = (await Screen.searchOnce(evidence, evidence.suspects.filter(isWritten), job, reservedMs)).passing;
  if (!best) return null;
  const claim = `${written.claim?.replace(/\.$/, "") ?? "see the diff"}. Search then found that ${best.candidate.claim}`;
  return { ...written, changes: new Map([...written.changes, ...patchOf(best.candidate)]), claim };
}

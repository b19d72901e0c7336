/** What a change is judged against: the least of the old state that has to be run. */
import { CodeGraph } from "@dbg/repair";
import { checkerOf, fileIdOf, stepsOf, type FileChange, type Step, type TestResult } from "@dbg/runner";
import { sortBy } from "es-toolkit";
import { baselineOf } from "../failure/baseline.js";
import { withinTime, codebaseOf, fileMsOf, loadsBuiltFiles } from "../failure/failure.js";
import { runtimeOf } from "../session/code.js";
import { jobOver, type Job } from "../session/job.js";
import { failed, filesOf, idsOf, passedIds, type Observation } from "../session/observe.js";
import { UNCHANGED, type Patch, type RunPolicy } from "../session/types.js";
import { checkedRun } from "./validate.js";
import type { Submission } from "./verification.js";

/** Prose that no test reads. */
const PROSE =
  /(^|\/)(readme|change|history|news|authors|contribut|licen[cs]e)[^/]*$|^(docs?|\.changeset)\/.*\.(md|rst|txt)$/i;

const SETS_UP = /(^|\/)conftest\.py$|setup[^/]*$|\.config\.\w+$/i;

/** A test that starts a program, or loads by a name that it works out, may reach any source. */
const REACHES_UNSEEN =
  /child_process|\bexeca\b|subprocess|importlib|runpy|\b(import|require)\((?!\s*["'][^"']*["']\s*\))/;

/** The nearest tests get a run of their own where the suite is slower than this, for at most this share of its time. */
const NEAREST = { suiteMs: 8000, share: 0.15 };

/** Tests that reach the change are all run on the old source if they take no longer than this. */
const CHEAP_MS = 2000;

export type Reaching = Submission["reaching"];

/** `job` is on the project without the change. */
export function reachingFiles(patch: Patch, tests: readonly Pick<TestResult, "file">[], job: Job): Reaching {
  const files = [...patch.keys()].filter((file) => runtimeOf(file) || !PROSE.test(file));
  if (!files.every(runtimeOf) || files.some((file) => SETS_UP.test(file)) || tests.some(({ file }) => file === null))
    return null;
  const graphOf = (one: Job): CodeGraph => new CodeGraph(codebaseOf({ tests: [] }, one), one.snapshot, () => true);
  const changed = jobOver(patch, job);
  const graph = graphOf(changed);
  // Who imported a file that is gone shows only in the old state.
  const gone = files.filter((file) => !patch.get(file));
  const reaching = new Map([...(gone.length > 0 ? graphOf(job).dependentsOf(gone) : []), ...graph.dependentsOf(files)]);
  const testFiles = new Set(tests.flatMap(({ file }) => file ?? []));
  const isSetUp = [...reaching.keys()].some((file) => SETS_UP.test(file));
  const isUnseen =
    files.some((file) => !testFiles.has(file)) &&
    ![...testFiles].some((file) => (reaching.get(file) ?? 0) > 0 || (reaching.has(file) && files.length > 1));
  const far = reaching.size;
  if (isSetUp || isUnseen) return new Map([...Array.from(testFiles, (file) => [file, far] as const), ...reaching]);
  const starters = changed.snapshot.files.filter(
    (file) =>
      runtimeOf(file) &&
      (testFiles.has(file) || /test|spec|helper/i.test(file)) &&
      REACHES_UNSEEN.test(String(changed.snapshot.read(file))),
  );
  for (const file of graph.dependentsOf(starters).keys()) if (!reaching.has(file)) reaching.set(file, far);
  return reaching;
}

/** Whether the runner's own processes will do on either side of a change: nothing is built first, and no file of code comes or goes. */
export function startsAlike(changes: readonly FileChange[], seen: Observation, job: Job): boolean {
  const { command, snapshot } = job;
  const mayBuild = (step: Step): boolean =>
    !runsTests(step) && (!checkerOf(step) || step.words.some((word) => /(^|\/)tsc$/.test(word)));
  const code = changes.filter(({ file }) => runtimeOf(file));
  const isLoadedAsItIs =
    code.every(({ file }) => seen.loaded.includes(file)) && !loadsBuiltFiles(seen, codebaseOf(seen, job));
  return (
    (isLoadedAsItIs || !stepsOf(command, snapshot).some(mayBuild)) && code.every(({ before, after }) => before && after)
  );
}

export const runsTests = ({ words }: Step): boolean =>
  words.some((word) => /^(.*\/)?(--test|vitest|jest|mocha|pytest|unittest)$/.test(word));

/** The tests in reach of a change, the nearest and then the quickest first. */
export function nearestFirst<T extends Pick<TestResult, "file" | "durationMs">>(
  tests: readonly T[],
  reaching: Reaching,
): T[] {
  const distanceOf = ({ file }: T): number => (reaching ? (reaching.get(file ?? "") ?? Infinity) : 0);
  const inReach = tests.filter((test) => distanceOf(test) < Infinity);
  return sortBy(inReach, [distanceOf, "durationMs"]);
}

/** For a slow suite that has been seen before: runs of its nearest tests, if one of them fails only with the change. */
export async function earlyFailure(
  patch: Patch,
  policy: RunPolicy,
  job: Job,
): Promise<[before: Observation, after: Observation] | null> {
  const last = job.session.cache.lastRun();
  if (!last || last.durationMs < NEAREST.suiteMs) return null;
  const reaching = reachingFiles(patch, last.tests, job);
  const passed = last.tests.filter(({ status }) => status === "passed");
  const near = reaching
    ? withinTime(nearestFirst(passed, reaching), NEAREST.share * last.durationMs, fileMsOf(last))
    : [];
  if (near.length === 0) return null;
  // By the command itself, since it may build what the tests load.
  const after = await checkedRun(patch, { tests: idsOf(near) }, policy, job);
  const tests = idsOf(failed(after));
  if (tests.length === 0) return null;
  const before = await checkedRun(UNCHANGED, { tests }, policy, job);
  const passedBefore = passedIds(before);
  return tests.some((id) => passedBefore.has(id)) ? [before, after] : null;
}

/**
 * What the command did without the change. That is in the test map, or else a run holds the files of tests that fail
 * now or reach the change, and the others count as they are now. With `onlyOwn` it may hold just those that changed.
 */
export async function runBefore(
  { patch, reaching, after }: { patch: Patch; reaching: Reaching; after: Observation },
  onlyOwn: boolean,
  policy: RunPolicy,
  job: Job,
): Promise<Observation> {
  const failing = filesOf(failed(after));
  const isTold = reaching !== null && after.tests.length > 0 && after.errors.length === 0 && after.limit === null;
  if (!isTold || job.session.recall()) return baselineOf(policy, job, [...(reaching?.keys() ?? []), ...failing]);

  const near = nearestFirst(after.tests, reaching);
  const isExpensive = onlyOwn && withinTime(near, CHEAP_MS, fileMsOf(after)).length < near.length;
  // The source may be what skips a test.
  const skipping = filesOf(near.filter(({ status }) => status === "skipped"));
  const isWanted = ({ file }: TestResult): boolean =>
    [...failing, ...skipping].includes(file ?? "") || (isExpensive ? patch : reaching).has(file ?? "");
  const others = after.tests.filter((test) => !isWanted(test));
  if (others.length === 0) return baselineOf(policy, job);
  const exceptFiles = [...new Set(idsOf(others).map(fileIdOf))];
  const seen = await checkedRun(UNCHANGED, { exceptFiles }, policy, job);
  const own = seen.tests.filter(({ id }) => !exceptFiles.includes(fileIdOf(id)));
  // A runner that is left with no test may fail for that, and a step before or after the tests for reasons of its own.
  const isEmpty = own.length === 0 && !after.tests.some((test) => isWanted(test) && job.snapshot.read(test.file ?? ""));
  if (!seen.passed && failed(seen).length + seen.errors.length === 0 && !isEmpty) return baselineOf(policy, job);
  return {
    ...seen,
    tests: [...own, ...others],
    passed: seen.passed || (isEmpty && seen.errors.length === 0),
    durationMs: after.durationMs,
    isNarrow: isExpensive,
  };
}

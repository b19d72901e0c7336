import { patchOf, pointedAt } from "@dbg/repair";
import type { TestResult } from "@dbg/runner";
import { initialFailure } from "../failure/narrow.js";
import { localise } from "../localise/localise.js";
import { thresholdOf } from "../options.js";
import { confidenceIn } from "../screen/confidence.js";
import { Screen } from "../screen/screen.js";
import { suspectsAfter } from "../screen/suspects.js";
import { isOutOfBudget } from "../session/budget.js";
import { locationOf } from "../session/code.js";
import { quiet } from "../session/job.js";
import { failed, type Observation } from "../session/observe.js";
import { diffOf } from "../session/patch.js";
import { ChangeRunner } from "../validate/running/change-runner.js";
import type { NewFailure } from "../validate/verification.js";

/** What a line counts for having been written by the change that brought the failure. */
const WRITTEN = 0.8;
const MOST_LINES = 12;

/** A test that a change broke, with the line to look at and an edit of dbg's own that mends it. */
export async function newFailureOf(
  broken: readonly TestResult[],
  after: Observation,
  runner: ChangeRunner | null,
): Promise<NewFailure | null> {
  const failing = failed(after);
  const failingTests = after.failingTests.filter((_test, index) => broken.some(({ id }) => id === failing[index]?.id));
  const [first] = failingTests;
  if (!first) return null;
  const found = { name: first.name, file: first.file, message: first.symptom.message, suspect: null, patch: null };
  if (!runner || after.limit !== null || runner.lines.length === 0) return found;

  const tests = after.tests.filter(({ id, status }) => status !== "failed" || broken.some((one) => one.id === id));
  const job = quiet(runner.job);
  try {
    const baseline = { ...after, tests, failingTests, symptom: first.symptom, oldFailures: [] };
    const loaded = runner.sources.map(({ path }) => path);
    const located = await localise({ ...initialFailure(baseline, job), loaded }, job);
    if (located.failure.obstacle) return found;
    const pointer = { weight: WRITTEN, reason: "changed", onlyRaises: true };
    const pointers = runner.lines.map((line) => ({ ...locationOf(line), ...pointer }));
    const suspects = pointedAt(located.suspects, pointers, located.codebase).slice(0, MOST_LINES);
    const { evidence, results, patches, passing } = await Screen.searchOnce(located, suspects, job);
    const [best, ...rivals] = passing;
    const isTrusted =
      best && confidenceIn(best, rivals, patches.length, null, evidence).value >= thresholdOf(job.options);
    const [suspect] = suspectsAfter(evidence, results, isTrusted ? best.candidate : undefined, job.snapshot);
    return {
      ...found,
      suspect: suspect ? { file: suspect.file, line: suspect.line } : null,
      patch: isTrusted ? diffOf(patchOf(best.candidate), job.snapshot).diff : null,
    };
  } catch (error) {
    // The verdict stands without these.
    if (isOutOfBudget(error)) return found;
    throw error;
  }
}

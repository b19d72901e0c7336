import type { Check } from "@dbg/proposal";
import { failed, passing, watch, type Observation } from "../../observe.js";
import { plural } from "../../report/wording.js";
import type { Changes, Run } from "../../run.js";
import { newFindings, placeAndMessage } from "../findings/read.js";
import { OncePerRun } from "../once.js";
import { staticChecksOf, testsOf, type OwnCheck } from "./discover.js";

/** Of the time that is left, what one run of a check may take. */
const SHARE_OF_TIME_LEFT = 0.4;
const LEAST_MS = 500;
const MOST_NAMED = 3;

const discovered = new OncePerRun<OwnCheck[]>();
const baselines = new OncePerRun<Promise<Observation | null>>();
const tooSlow = new OncePerRun<Set<OwnCheck>>();

/** Runs the project's type check and lint. A patch fails them only by a finding that is new. */
export async function typesAndLint(build: Changes, run: Run): Promise<Check[]> {
  const checks = concerning(
    build,
    discovered.get(run, () => staticChecksOf(run), "static"),
  );
  const judged = await run.inParallel(checks, async (check): Promise<Check[]> => {
    const runs = await beforeAndAfter(check, build, run);
    if (!runs) return [];
    const [{ name, shown }, { before, after }] = [check, runs];
    if (!before) return [{ name, passed: true, detail: `\`${shown}\` passes` }];
    const added = newFindings(before.diagnostics, after.diagnostics);
    // What stops a checker at its first step hides from it all that the next would have found.
    const own = before.passed ? added : added.filter(({ file }) => build.has(file) || isStillStopped(before, after));
    if (own.length > 0) {
      return [{ name, passed: false, detail: `\`${shown}\` has ${plural(own.length, "new finding")}: ${named(own)}` }];
    }
    if (before.passed) return [{ name, passed: false, detail: `\`${shown}\` now fails: ${after.symptom.message}` }];
    if (added.length > 0) {
      run.notes.add(
        `With the patch \`${shown}\` has findings in other files, which earlier ones may have hidden: ${named(added)}.`,
      );
      return [{ name, passed: true, detail: `\`${shown}\` finds nothing new in the patched files` }];
    }
    if (after.diagnostics.length > 0) return [{ name, passed: true, detail: `\`${shown}\` finds nothing new` }];
    run.notes.add(`\`${shown}\` fails without the patch too, and names no finding, so it says nothing of the patch.`);
    return [];
  });
  return judged.flat();
}

const named = (findings: Observation["diagnostics"]): string =>
  findings.slice(0, MOST_NAMED).map(placeAndMessage).join("; ");

const isStillStopped = (before: Observation, after: Observation): boolean =>
  newFindings(after.diagnostics, before.diagnostics).length < before.diagnostics.length;

/** Runs the project's tests, for a command that does not. Null if the budget had no room for them. */
export async function projectTests(build: Changes, run: Run): Promise<Check[] | null> {
  const checks: Check[] = [];
  for (const check of concerning(
    build,
    discovered.get(run, () => testsOf(run), "tests"),
  )) {
    const runs = await beforeAndAfter(check, build, run);
    if (!runs) return null;
    const [{ name, shown }, { before, after }] = [check, runs];
    const failedBefore = new Set(before ? failed(before).map(({ id }) => id) : []);
    const passesNow = new Set(passing(after).map(({ id }) => id));
    const broken =
      before &&
      [
        ...failed(after).filter(({ id }) => !failedBefore.has(id)),
        ...passing(before).filter(({ id }) => !passesNow.has(id)),
      ][0];
    if (broken) {
      const why = (broken.error ?? after.symptom).message.replace(/\s+/g, " ").trim();
      checks.push({ name, passed: false, detail: `it breaks the test "${broken.name}" of \`${shown}\`: ${why}` });
    } else if (!before) checks.push({ name, passed: true, detail: `\`${shown}\` passes` });
    else if (before.passed)
      checks.push({ name, passed: false, detail: `\`${shown}\` now fails: ${after.symptom.message}` });
    else if (passesNow.size > 0) checks.push({ name, passed: true, detail: `it breaks no test of \`${shown}\`` });
    else
      run.notes.add(
        `\`${shown}\` fails without the patch too, and no test of it passes, so it says nothing of the patch.`,
      );
  }
  return checks;
}

const concerning = (build: Changes, checks: readonly OwnCheck[]): OwnCheck[] =>
  checks.filter(({ reads }) => [...build.keys()].some((file) => reads.test(file)));

/** The unchanged copy is asked only about a check that fails with the patch. Null if time did not suffice. */
async function beforeAndAfter(
  check: OwnCheck,
  build: Changes,
  run: Run,
): Promise<{ before?: Observation; after: Observation } | null> {
  const given = tooSlow.get(run, () => new Set());
  const after = given.has(check) ? null : await runOn(build, check, run);
  if (after?.passed) return { after };
  // If the unchanged copy ends in time, it is the patch that does not.
  const before = after && (await baselines.get(run, () => runOn(new Map(), check, run), check.shown));
  if (before?.limit === null && after && (after.limit !== "time" || after.durationMs > 3 * before.durationMs + 2000))
    return { before, after };
  given.add(check);
  run.notes.add(
    `The budget had no room to check the patch with \`${check.shown}\`. Raise --budget, or run it yourself.`,
  );
  return null;
}

async function runOn(build: Changes, { command }: OwnCheck, run: Run): Promise<Observation | null> {
  const timeoutMs = SHARE_OF_TIME_LEFT * run.leftMs;
  if (timeoutMs < LEAST_MS) return null;
  return run.withFreshSandbox(build, (sandbox) => watch(sandbox, { command }, run.limits(timeoutMs), run));
}

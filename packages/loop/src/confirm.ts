import { REDACTED } from "@dbg/core";
import type { Check } from "@dbg/proposal";
import { commandLine, type TestResult } from "@dbg/runner";
import { newFindings } from "./checks/findings/read.js";
import { silenced } from "./checks/findings/silenced.js";
import { hasLimits, isOverLimit, judgeLimits } from "./checks/limits/limits.js";
import { sameOutput } from "./checks/limits/unchanged.js";
import { projectTests, typesAndLint } from "./checks/project/own-checks.js";
import { notSlower } from "./checks/slower.js";
import type { Reproduction } from "./detect.js";
import { ruleOutLuck } from "./flaky/luck.js";
import { failed, passing, watch, type Observation } from "./observe.js";
import { plural } from "./report/wording.js";
import type { Changes, Run } from "./run.js";

/** What the user's own command said of a patch. */
export interface Verdict {
  /** `some`: fewer tests fail or fewer findings remain, and none is new. `unknown`: the budget ended first. */
  readonly mends: "all" | "some" | "nothing" | "unknown";
  readonly checks: Check[];
  /** The run that was watched. */
  readonly seen?: Observation;
}

const TURNED_DOWN = "Though the command passes with it, a patch to";

const UNKNOWN: Verdict = { mends: "unknown", checks: [] };

/**
 * Runs the exact command on fresh copies that hold the patch and nothing else of dbg's. One run is watched, to see
 * that every test ran. With `twice`, a second is not, so that neither the watching nor luck can be why it passed,
 * and the patch must also keep the project's types, its lint and its speed.
 */
export async function confirm(
  build: Changes,
  reproduction: Reproduction,
  run: Run,
  { twice }: { twice: boolean },
): Promise<Verdict> {
  const placeholders = (bytes: Buffer | null): number => String(bytes).split(REDACTED).length;
  if ([...build].some(([file, bytes]) => placeholders(bytes) > placeholders(run.snapshot.read(file)))) {
    return {
      mends: "nothing",
      checks: [{ name: "no_placeholder", passed: false, detail: `it writes ${REDACTED} into the code` }],
    };
  }
  const { first } = reproduction;
  const quieted = first.diagnostics.length > 0 ? await silenced(build, reproduction, run) : null;
  if (quieted) return { mends: "nothing", checks: [quieted] };
  const limits = (): ReturnType<Run["limits"]> => run.limits(reproduction.patienceMs);

  let watched: Observation | undefined;
  const ends = await run.inParallel(twice ? [true, false] : [true], (isWatched) =>
    run.withFreshSandbox(build, async (sandbox) => {
      if (!isWatched) return sandbox.run(run.command, limits());
      watched = await watch(sandbox, { command: run.command }, limits(), run);
      return watched;
    }),
  );
  if (!watched || (run.leftMs === 0 && ends.some(({ limit }) => limit === "time"))) return UNKNOWN;

  const [refused] = ends.flatMap(({ refusals }) => refusals);
  if (refused) {
    const checks = [{ name: "confined", passed: false, detail: `it reaches outside its run (${refused})` }];
    noteTurnedDown(build, checks, run);
    return { mends: "nothing", checks };
  }
  let seen: Observation = watched;
  const { checks, mendsSome } = first.diagnostics.length > 0 ? compareFindings(first, seen) : compareTests(first, seen);
  const allPass = ends.every(({ exitCode }) => exitCode === 0);
  const where = allPass && twice ? "on two fresh copies" : "on a fresh copy";
  const ending = allPass ? "passes" : first.exitCode === 0 ? "now fails" : "still fails";
  checks.push({ name: "command", passed: allPass, detail: `\`${commandLine(run.command)}\` ${ending} ${where}` });
  const isSound = (): boolean => checks.every(({ passed }) => passed);

  if (isSound() && isOverLimit(first.symptom) && first.tests.length === 0) {
    const kept = await keepsItsWork(build, seen, run);
    if (!kept) return UNKNOWN;
    checks.push(...kept);
  }
  if (isSound() && hasLimits(run)) {
    const judged = await judgeLimits(build, limits(), run);
    if (!judged) return UNKNOWN;
    checks.push(...judged.checks);
    if (!isOverLimit(first.symptom)) noteTurnedDown(build, judged.checks, run);
    if (judged.symptom) seen = { ...seen, passed: false, symptom: judged.symptom };
  }
  // A checker runs no code, so only the project's tests can say that the patch keeps what the code does.
  if (first.diagnostics.length > 0 && seen.tests.length === 0 && (isSound() || mendsSome)) {
    const tested = await projectTests(build, run);
    if (!tested) return UNKNOWN;
    checks.push(...tested);
    if (tested.some(({ passed }) => !passed)) return { mends: "nothing", checks, seen };
  }
  if (twice && isSound()) checks.push(...(await ruleOutLuck(build, reproduction, run)));
  if (twice && isSound()) checks.push(...(await sideEffects(build, seen, reproduction, run)));
  return { mends: isSound() ? "all" : mendsSome ? "some" : "nothing", checks, seen };
}

/** Doing nothing meets any limit, so the output and the project's tests are asked. Null if the budget ended. */
async function keepsItsWork(build: Changes, seen: Observation, run: Run): Promise<Check[] | null> {
  const printed = sameOutput(seen.output, run);
  const tested = printed.every(({ passed }) => passed) ? await projectTests(build, run) : [];
  if (tested?.length === 0 && printed.length === 0)
    run.notes.add("No test and no steady output shows that a patched command still does its work. Read the diff.");
  return tested && [...printed, ...tested];
}

/** What a patch that mends the failure may still spoil. The first that does is named, since a person may want it. */
async function sideEffects(build: Changes, seen: Observation, reproduction: Reproduction, run: Run): Promise<Check[]> {
  const checks = await typesAndLint(build, run);
  if (checks.every(({ passed }) => passed)) checks.push(...(await notSlower(build, seen, reproduction, run)));
  noteTurnedDown(build, checks, run);
  return checks;
}

function noteTurnedDown(build: Changes, checks: readonly Check[], run: Run): void {
  const spoilt = checks.find(({ passed }) => !passed);
  if (spoilt && ![...run.notes].some((note) => note.startsWith(TURNED_DOWN)))
    run.notes.add(`${TURNED_DOWN} ${[...build.keys()].join(", ")} was turned down: ${spoilt.detail}.`);
}

function compareFindings(before: Observation, after: Observation): ReturnType<typeof compareTests> {
  const all = before.diagnostics.length;
  // A checker that crashes, or a later step that fails, says nothing of the findings.
  if (!after.passed && after.diagnostics.length === 0) return { checks: [], mendsSome: false };
  const gone = newFindings(after.diagnostics, before.diagnostics).length;
  const added = newFindings(before.diagnostics, after.diagnostics).length;
  const subject = `${gone === all ? "" : `${gone} of `}${plural(all, "finding")} ${gone === 1 ? "is" : "are"} gone`;
  const detail = added > 0 ? `${subject}, but ${added} ${added === 1 ? "is" : "are"} new` : subject;
  return {
    checks: [{ name: "findings", passed: after.passed, detail }],
    mendsSome: gone > 0 && gone < all && added === 0,
  };
}

/** A test counts only if it is seen to pass: one that no longer runs is not mended. */
export function compareTests(before: Observation, after: Observation): { checks: Check[]; mendsSome: boolean } {
  // A test that failed before it reached its subtests is, once mended, known only by them.
  const withParents = (tests: readonly TestResult[]): string[] =>
    tests.flatMap(({ id }) => id.split(" > ").map((_part, index, parts) => parts.slice(0, index + 1).join(" > ")));
  const nowPassing = new Set(withParents(passing(after)));
  for (const id of withParents(failed(after))) nowPassing.delete(id);
  const [wereFailing, werePassing] = [failed(before), passing(before)];
  const mended = wereFailing.filter(({ id }) => nowPassing.has(id)).length;
  const kept = werePassing.filter(({ id }) => nowPassing.has(id)).length;
  const checks: Check[] = [];

  if (wereFailing.length > 0) {
    const all = mended === wereFailing.length;
    const subject = `${all ? "" : `${mended} of `}${plural(wereFailing.length, "failing test")}`;
    checks.push({ name: "failing_tests", passed: all, detail: `${subject} now ${mended === 1 ? "passes" : "pass"}` });
  }
  if (werePassing.length > 0) {
    const all = kept === werePassing.length;
    const subject = `${all ? "" : `only ${kept} of `}${plural(werePassing.length, "other test")}`;
    checks.push({ name: "other_tests", passed: all, detail: `${subject} still ${kept === 1 ? "passes" : "pass"}` });
  }
  return { checks, mendsSome: mended > 0 && mended < wereFailing.length && kept === werePassing.length };
}

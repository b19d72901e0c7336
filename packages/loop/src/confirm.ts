import { REDACTED } from "@dbg/core";
import type { Check } from "@dbg/proposal";
import type { TestResult } from "@dbg/runner";
import type { Reproduction } from "./detect.js";
import { ruleOutLuck } from "./flaky/luck.js";
import { failed, observe, passing, type Observation } from "./observe.js";
import { commandText, plural } from "./report/wording.js";
import type { Changes, Run } from "./run.js";

/** What the user's own command said of a patch. */
export interface Verdict {
  /** `some`: fewer tests fail than before, and no other. `unknown`: the budget ended first. */
  readonly mends: "all" | "some" | "nothing" | "unknown";
  readonly checks: Check[];
  /** The run that was watched. */
  readonly seen?: Observation;
}

/**
 * Runs the exact command on fresh copies that hold the patch and nothing else of dbg's. One run is watched, to see
 * that every test ran. With `twice`, a second is not, so that neither the watching nor luck can be why it passed.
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
  const limits = (): ReturnType<Run["limits"]> => run.limits(reproduction.patienceMs);

  let watched: Observation | undefined;
  const ends = await run.inParallel(twice ? [true, false] : [true], (isWatched) =>
    run.withFreshSandbox(build, async (sandbox) => {
      if (!isWatched) return sandbox.run(run.command, limits());
      watched = await observe(sandbox, { command: run.command }, limits(), run);
      return watched;
    }),
  );
  if (!watched || (run.leftMs === 0 && ends.some(({ limit }) => limit === "time")))
    return { mends: "unknown", checks: [] };

  const { checks, mendsSome } = compareTests(reproduction.first, watched);
  const allPass = ends.every(({ exitCode }) => exitCode === 0);
  const where = allPass && twice ? "on two fresh copies" : "on a fresh copy";
  const detail = `\`${commandText(run.command)}\` ${allPass ? "passes" : "still fails"} ${where}`;
  checks.push({ name: "command", passed: allPass, detail });
  if (twice && checks.every(({ passed }) => passed)) checks.push(...(await ruleOutLuck(build, reproduction, run)));
  return {
    mends: checks.every(({ passed }) => passed) ? "all" : mendsSome ? "some" : "nothing",
    checks,
    seen: watched,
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

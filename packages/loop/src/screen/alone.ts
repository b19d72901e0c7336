import { compiles, patchedText, withSteps, type Candidate } from "@dbg/repair";
import { runTests, type TestRun } from "@dbg/runner";
import type { Reproduction } from "../detect.js";
import { failed, passing } from "../observe.js";
import type { Findings } from "../retrieve.js";
import type { Run } from "../run.js";
import { useless, type Screened } from "./screened.js";

/** A fix may run far longer than the bug did. */
const STEP_FACTOR = 50;
const FEWEST_STEPS = 1_000_000;

/** Gives a candidate a run of its own: of the failing tests, and if that helps, of all. Null if time ran out. */
export async function screenAlone(
  candidate: Candidate,
  findings: Findings,
  reproduction: Reproduction,
  until: number,
  run: Run,
): Promise<Screened | null> {
  if (!compiles(candidate)) return useless(candidate);
  const { source } = candidate;
  const { entry, covered, reach } = findings;
  const baseline = covered ?? reproduction.first;
  const text = patchedText(candidate);
  const build = new Map([
    ...reach.build,
    [source.path, reach.sources.length > 0 ? withSteps(source, text) : source.encode(text)],
  ]);
  const mostSteps = [baseline.outside, ...baseline.tests].reduce((most, { steps }) => Math.max(most, steps), 0);
  const maxSteps = Math.max(FEWEST_STEPS, STEP_FACTOR * mostSteps);
  const timeoutMs = Math.min(reproduction.patienceMs, 3 * baseline.durationMs + 1500);
  const attempt = (only?: string[]): Promise<TestRun> =>
    run.withSandbox(build, (sandbox) =>
      runTests(sandbox, entry, { ...run.limits(Math.min(timeoutMs, until - run.elapsedMs)), only, maxSteps }),
    );

  const failing = failed(baseline).map(({ id }) => id);
  const seen = await attempt(failing.length > 0 && !run.needsWholeRuns ? failing : undefined);
  if (seen.limit === "time" && run.elapsedMs >= until) return null;
  if (failing.length === 0) {
    // With no test to say what ran, a run that does much less than the failing one has likely skipped the failure.
    const doesLess = baseline.limit === null && seen.outside.steps < baseline.outside.steps / 2;
    return { ...useless(candidate), mends: Number(seen.exitCode === 0), silenced: Number(doesLess) };
  }

  const mends = passing(seen).filter(({ id }) => failing.includes(id)).length / failing.length;
  if (mends === 0 || passing(baseline).length === 0) return { ...useless(candidate), mends };
  const whole = run.needsWholeRuns ? seen : await attempt();
  if (whole.limit === "time" && run.elapsedMs >= until) return { ...useless(candidate), mends };
  const stillPassing = new Set(passing(whole).map(({ id }) => id));
  return { ...useless(candidate), mends, breaks: passing(baseline).some(({ id }) => !stillPassing.has(id)) };
}

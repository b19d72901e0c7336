import { runTests, type SandboxRunOptions, type TestResult } from "@dbg/runner";
import type { Reproduction } from "../detect.js";
import { failed, passing } from "../observe.js";
import type { Findings } from "../retrieve.js";
import type { Changes, Run } from "../run.js";
import type { Effect } from "./verdict.js";

/** Of the time that is left, the share that experiments with runs of their own may take together. */
const TIME_SHARE = 0.2;

/** A changed value may make a loop endless. It is cut at so many times the steps of the longest test. */
const STEPS = { factor: 50, fewest: 1_000_000 };

/** One run with one thing changed. */
export interface Setup {
  /** It stands in the run's environment, as `DBG_PROBE`. */
  probe: string;
  build?: Changes;
  env?: SandboxRunOptions["env"];
  /** The one failing test to judge by. It runs alone, unless it needs the tests before it and `isAlone` is not set. */
  test?: TestResult;
  isAlone?: boolean;
}

/** Runs experiments in sandboxes, for as long as their share of the time lasts. */
export class Lab {
  private readonly until: number;

  constructor(
    readonly reproduction: Reproduction,
    readonly findings: Findings,
    readonly run: Run,
  ) {
    this.until = run.elapsedMs + TIME_SHARE * run.leftMs;
  }

  get hasTime(): boolean {
    return this.run.elapsedMs + (this.findings.covered ?? this.reproduction.first).durationMs < this.until;
  }

  get limits(): SandboxRunOptions {
    return this.run.limits(Math.min(this.reproduction.patienceMs, this.until - this.run.elapsedMs));
  }

  /** Null when the run was not made, was cut short, or did not get to the tests: then nothing is learnt. */
  async try({ probe, build = new Map(), env, test, isAlone = false }: Setup): Promise<Effect | null> {
    if (!this.hasTime) return null;
    const { run, findings, reproduction } = this;
    const baseline = findings.covered ?? reproduction.first;
    const mostSteps = [baseline.outside, ...baseline.tests].reduce((most, { steps }) => Math.max(most, steps), 0);
    const seen = await run.withSandbox(build, (sandbox) =>
      runTests(sandbox, findings.entry, {
        ...this.limits,
        env: { ...env, DBG_PROBE: probe },
        only: test && (isAlone || !run.needsWholeRuns) ? [test.id] : undefined,
        maxSteps: Math.max(STEPS.fewest, STEPS.factor * mostSteps),
      }),
    );
    if (seen.limit !== null) return null;
    const judges = test ? [test] : failed(reproduction.first);
    if (judges.length === 0) return { mends: Number(seen.exitCode === 0), breaks: false };

    const [nowPassing, nowFailing] = [passing(seen), failed(seen)].map((tests) => new Set(tests.map(({ id }) => id)));
    if (!judges.some(({ id }) => nowPassing?.has(id) === true || nowFailing?.has(id))) return null;
    return {
      mends: judges.filter(({ id }) => nowPassing?.has(id)).length / judges.length,
      breaks: !test && passing(reproduction.first).some(({ id }) => !nowPassing?.has(id)),
    };
  }
}

import { joinEffects } from "../sandbox/confine/policy.js";
import type { Sandbox, SandboxResult } from "../sandbox/types.js";
import { fileIdOf, knownFor, withKnownIds } from "./identity.js";
import { runProbed, type Watcher } from "./probed-run.js";
import type { Plan } from "./protocol.js";
import { addCoverage, noCoverage, readRun } from "./read-run.js";
import { launchesFor } from "./runner-process.js";
import { Stall } from "./stall.js";
import type { TestEntry, TestRun, TestRunOptions } from "./types.js";

/** After a failure under `bail`, a runner has this long to end by itself. One that is ended leaves no output. */
const BAIL_GRACE_MS = 300;

/** Runs tests in a sandbox, and reports what each of them did. */
export async function runTests(sandbox: Sandbox, entry: TestEntry, options: TestRunOptions): Promise<TestRun> {
  const { only = null, exceptFiles = [], listsFiles = false, bail = false, maxSteps = null, conditions } = options;
  const wanted = { only, exceptFiles, known: knownFor(only, options.known), listsFiles };
  const plan: Plan = { root: sandbox.root, ...wanted, bail, maxSteps, trials: null, conditions };
  const deadline = performance.now() + options.timeoutMs;
  const leftOut = new Set(exceptFiles);
  const runs: TestRun[] = [];

  for (const launch of launchesFor(entry, only, sandbox)) {
    if (launch.tests?.length && launch.tests.every((id) => leftOut.has(fileIdOf(id)))) continue;
    const startedAt = performance.now();
    const stall = new Stall(options);
    const timeoutMs = Math.max(1, Math.ceil(deadline - startedAt));
    const limited = { ...options, finish: stall.signal, onOutput: stall.hear, timeoutMs };
    const hasFailed = untilFailure();
    const { result, entries } = await runProbed(sandbox, launch, plan, limited, (news) => {
      stall.read(news);
      for (const { event } of news) if (event.event === "end") options.onTestEnd?.(event.status);
      return bail && hasFailed(news);
    });
    const stalled = result?.exitCode === null && !result.limit ? stall.cause : undefined;
    if (result && stalled) result.limit = "time";
    const read = readRun(entries, result ?? bailedOut(startedAt), { sandbox, options, cutShort: result === null });
    const run = { ...read, stalled, tests: withKnownIds(read.tests, only ? [] : options.known) };
    // A run of some tests also fails for what it leaves out, such as a coverage threshold or an unused snapshot.
    if (launch.tests && only && allPassed(run, launch.tests, only)) run.exitCode = 0;
    runs.push(run);
    if (run.limit || (bail && run.exitCode !== 0)) break;
  }
  return combine(runs);
}

function allPassed({ limit, errors, tests }: TestRun, held: readonly string[], only: readonly string[]): boolean {
  if (limit || errors.length > 0 || tests.some(({ status }) => status === "failed")) return false;
  const asked = new Set(only);
  const ended = new Set(tests.map(({ id }) => id));
  return held.every((id) => !asked.has(id) || ended.has(id));
}

function untilFailure(): Watcher {
  let failedAt = Infinity;
  return (entries) => {
    const failed = entries.some(({ event }) => event.event === "end" && event.status === "failed");
    if (failed) failedAt = Math.min(failedAt, performance.now());
    return performance.now() - failedAt > BAIL_GRACE_MS;
  };
}

function bailedOut(startedAt: number): SandboxResult {
  const durationMs = performance.now() - startedAt;
  return { exitCode: 1, limit: null, output: "", durationMs, effects: joinEffects([]), refusals: [] };
}

function combine(runs: readonly TestRun[]): TestRun {
  const distinct = (lists: string[][]): string[] => [...new Set(lists.flat())];
  const worst = runs.find((run) => run.limit) ?? runs.find((run) => run.exitCode !== 0);
  // Two processes may run the same test, as a script that tests two builds does. A failure in either counts.
  const tests = new Map<string, TestRun["tests"][number]>();
  for (const test of runs.flatMap((run) => run.tests)) {
    if (tests.get(test.id)?.status !== "failed") tests.set(test.id, test);
  }
  return {
    exitCode: worst ? worst.exitCode : 0,
    limit: worst?.limit ?? null,
    output: runs.map((run) => run.output).join(""),
    durationMs: runs.reduce((sum, run) => sum + run.durationMs, 0),
    effects: joinEffects(runs.map((run) => run.effects)),
    refusals: distinct(runs.map((run) => run.refusals)),
    runners: distinct(runs.map((run) => run.runners)),
    tests: [...tests.values()],
    outside: runs.reduce((sum, run) => addCoverage(sum, run.outside), noCoverage()),
    errors: runs.flatMap((run) => run.errors),
    processes: runs.flatMap((run) => run.processes),
    traces: runs.flatMap((run) => run.traces ?? []),
    loaded: distinct(runs.map((run) => run.loaded)),
    stalled: worst?.stalled,
    notes: distinct(runs.map((run) => run.notes)),
  };
}

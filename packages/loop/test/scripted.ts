/** A `Session` that runs nothing: a script says what each run shows, and a clock of its own says how long it took. */
import { joinEffects, type Snapshot, type TestResult } from "@dbg/runner";
import { snapshotOf } from "../../repair/test/support.js";
import type { FixOptions } from "../src/index.js";
import { Budget } from "../src/session/budget.js";
import type { Job } from "../src/session/job.js";
import type { Observation } from "../src/session/observe.js";
import type { Patch, RunPolicy, Scope, Session } from "../src/session/types.js";

const UNCOVERED = { hits: new Map(), steps: 0, values: new Map() };

export type Results = [name: string, passes: boolean][];

export function observed(results: Results, durationMs = 100): Observation {
  const symptom = { type: "AssertionError", message: "wrong", frames: [] };
  const tests = results.map(([name, passes]) => ({
    ...{ ...UNCOVERED, id: `a.test.js > ${name}`, name, file: "a.test.js", durationMs: 1, spawned: false },
    ...(passes ? { status: "passed", error: null } : { status: "failed", error: { ...symptom, stack: "" } }),
  })) as TestResult[];
  const failingTests = results.flatMap(([name, passes]) => (passes ? [] : { name, file: "a.test.js", symptom }));
  return {
    ...{ tests, failingTests, symptom, durationMs, passed: failingTests.length === 0, exitCode: failingTests.length },
    ...{ limit: null, output: "", runners: ["node:test"], processes: [], refusals: [], errors: [], loaded: [] },
    ...{ notes: [], diagnostics: [], outside: UNCOVERED, effects: { ...joinEffects([]), guard: ["node"] } },
  } as Observation;
}

/** `script` gets the text of `a.js`, and gives each test's result. A whole run takes `wholeMs`, and any other 100 ms. */
export function scriptedJob(
  script: (source: string, policy: RunPolicy, scope: Scope) => Results,
  { wholeMs = 1000, ...given }: Partial<FixOptions> & { wholeMs?: number } = {},
) {
  let now = 0;
  const project = { root: "/nowhere", cwd: ".", stateDir: "/nowhere/.dbg" };
  const snapshot = {
    ...snapshotOf({ "a.js": "bug\n" }),
    project,
    leftOut: [],
    confinement: { name: "hooks" },
  } as unknown as Snapshot;
  const options = { project, command: ["test"], jobs: 1, ...given };
  const budget = new Budget(options.budgetMs, 120_000, () => now);
  const wholeRuns: string[] = [];

  const run = (patch: Patch, scope: Scope, policy: RunPolicy): Observation => {
    const source = String(patch.get("a.js") ?? "bug").trim();
    const wantedMs = scope === "whole" ? wholeMs : 100;
    const tookMs = policy.isOutsideBudget && !budget.isGiven ? wantedMs : Math.min(wantedMs, budget.leftMs);
    now += tookMs;
    if (scope === "whole") wholeRuns.push(source);
    if (tookMs < wantedMs) return { ...observed([], tookMs), passed: false, limit: "time", isCut: true };
    const isAsked = ([name]: Results[number]) =>
      scope === "whole" || !("tests" in scope) || policy.needs || scope.tests.includes(`a.test.js > ${name}`);
    return observed(script(source, policy, scope).filter(isAsked), tookMs);
  };
  const session = {
    snapshot,
    run: async (patch, scope, policy) =>
      policy.isOutsideBudget ? budget.outsideBudget(async () => run(patch, scope, policy)) : run(patch, scope, policy),
    recall: () => null,
    cache: { lastRun: () => null, lastDurationMs: () => null },
  } as Session;
  const job: Job = { options, command: options.command, session, snapshot, budget, notes: [], emit: () => {} };
  return { job, wholeRuns };
}

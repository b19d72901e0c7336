import { groupBy, type CodeGraph, type Places } from "@dbg/repair";
import type { TestResult } from "@dbg/runner";
import { sortBy } from "es-toolkit";
import { withinTime, fileMsOf, totalMs, type Failure } from "../failure/failure.js";
import { inParallel, type Job } from "../session/job.js";
import { failed, filesOf, idsOf, passing, type Observation } from "../session/observe.js";
import type { Patch } from "../session/types.js";

/**
 * Where a run that hangs or eats memory is cut, so that its coverage can be read. The second is for a loop whose steps
 * are too slow to reach the first, such as one that builds an ever longer text.
 */
const STEPS_OF_ENDLESS_RUN = [2_000_000, 50_000];

/** A run that passes by luck shows no failing test's coverage. */
const TRIES_WHEN_FLAKY = 40;

/** The passing tests get so long by their own times, and so many times that once instrumented. */
const PASSING = { leastMs: 2000, shareOfCommand: 0.15, slowdown: 2 };

const OUT_OF_MEMORY = /heap out of memory|invalid (array|table) (length|size)|MemoryError/i;

export interface Coverage {
  /** The tests that were run instrumented. Null when they did not fail as the user's code does. */
  readonly coverageRun: Observation | null;
  /** For code that never ends: the count of steps at which its instrumented runs are cut. */
  readonly maxSteps?: number | undefined;
}

/** Runs the failing tests instrumented, and beside them the passing ones that load the same source. */
export async function measureCoverage(places: Places, failure: Failure, graph: CodeGraph, job: Job): Promise<Coverage> {
  const { baseline, policy, scopeMs } = failure;
  const build = places.build();
  const passingMs = Math.max(PASSING.leastMs, PASSING.shareOfCommand * baseline.durationMs);
  const others = idsOf(passingBeside(failure, [...build.keys()], graph, passingMs));
  const timeoutMs = 2 * scopeMs + PASSING.slowdown * passingMs;
  const ofOthers = async (): Promise<Coverage> => ({
    coverageRun: others.length > 0 ? await job.session.run(build, { tests: others }, { ...policy, timeoutMs }) : null,
  });
  const runs = [() => coverFailing(build, failure, job), ofOthers];
  const [own, beside] = await inParallel(runs, policy.jobs, (run) => run());
  if (!own?.coverageRun) return { coverageRun: null };

  // A test that ends otherwise when instrumented, such as one that reads its own source, says nothing about the bug.
  const statuses = new Map(baseline.tests.map(({ id, status }) => [id, status]));
  const ran = own.coverageRun.tests.filter(({ status }) => status !== "skipped");
  const all = new Map([...(beside?.coverageRun?.tests ?? []), ...ran].map((test) => [test.id, test]));
  const tests = [...all.values()].filter(({ id, status }) => (statuses.get(id) ?? status) === status);
  return { ...own, coverageRun: { ...own.coverageRun, tests } };
}

async function coverFailing(build: Patch, failure: Failure, job: Job): Promise<Coverage> {
  const { baseline, scope, policy, kind } = failure;
  const { timeoutMs = Infinity } = policy;
  if (baseline.limit !== null || OUT_OF_MEMORY.test(baseline.output)) {
    for (const maxSteps of STEPS_OF_ENDLESS_RUN) {
      const how = { ...policy, maxSteps, timeoutMs: Math.max(3000, timeoutMs / 2) };
      const cut = await job.session.run(build, scope, how);
      if (cut.limit === null || maxSteps === STEPS_OF_ENDLESS_RUN.at(-1))
        return { coverageRun: cut.passed ? null : cut, maxSteps };
    }
  }
  for (let tries = kind === "flaky" ? TRIES_WHEN_FLAKY : 1; tries > 0; tries--) {
    const seen = await job.session.run(build, scope, { ...policy, timeoutMs: 2 * timeoutMs });
    if (seen.isCut) break;
    const stillFailing = new Set(idsOf(failed(seen)));
    const failing = idsOf(failed(baseline));
    const isShown =
      failing.length > 0 ? failing.some((id) => stillFailing.has(id)) : seen.symptom.type === baseline.symptom.type;
    if (!seen.passed && isShown) return { coverageRun: seen };
  }
  return { coverageRun: null };
}

/** Those in a failing test's own file first, then by how few imports lie between their file and the source, then by cost. */
function passingBeside(failure: Failure, sources: readonly string[], graph: CodeGraph, ms: number): TestResult[] {
  const { baseline, scope, policy, scopeMs } = failure;
  if (scope === "whole" || policy.needs === "suite") return [];
  const own = filesOf(failed(baseline));
  const distances = graph.dependentsOf(sources);
  // Where the imports do not even lead to the failing tests, they say nothing of the others.
  const unseen = own.every((file) => distances.has(file)) ? Infinity : distances.size + 1;
  const distanceOf = ({ file }: TestResult): number =>
    own.includes(file ?? "") ? 0 : (distances.get(file ?? "") ?? unseen);
  const isStartedByFile = (policy.processes?.length ?? 0) > 1;
  const loadMs = Math.min(ms / 4, isStartedByFile ? scopeMs : fileMsOf(baseline));
  const byFile = groupBy(baseline.tests, ({ file }) => file);
  const costs = new Map(Array.from(byFile, ([file, tests]) => [file, (loadMs + totalMs(tests)) / tests.length]));
  const related = passing(baseline).filter((test) => distanceOf(test) < Infinity);
  return withinTime(sortBy(related, [distanceOf, ({ file }) => costs.get(file), "durationMs"]), ms, loadMs);
}

import { Comparison } from "../explain/flaky/comparison.js";
import { varies } from "../explain/flaky/factors.js";
import { causeOf, measureRate, talliesOf, testRate } from "../explain/flaky/rates.js";
import { runsFor } from "../explain/flaky/runs.js";
import type { Factor, Flakiness, FlakyCause, FlakyOptions } from "../explain/flaky/types.js";
import { countOf, rateOf } from "../failure/statistics.js";
import { noted } from "../notes.js";
import { withJob, type Job } from "../session/job.js";
import { redacted } from "../session/redact.js";
import { plural } from "../wording.js";

const RUNS = 20;
const BUDGET_MS = 600_000;
const MOST_TESTS_EXPLAINED = 3;

/** Measures how often a command and each of its tests fail, then changes one thing at a time to find out why. */
export function flaky(options: FlakyOptions): Promise<Flakiness> {
  return withJob(options, (job) => investigate(options.runs ?? RUNS, job), { defaultMs: BUDGET_MS });
}

async function investigate(runs: number, job: Job): Promise<Flakiness> {
  const runUnder = runsFor(job);
  const baseline = await measureRate(runs, runUnder, job);
  const overall = countOf(baseline.map(({ passed }) => !passed));
  job.emit({ type: "found", message: `${overall.failures} of ${plural(overall.runs, "run")} failed` });

  const tallies = talliesOf(baseline);
  const failing = tallies.filter(({ failures }) => failures > 0).sort((a, b) => Number(varies(b)) - Number(varies(a)));
  const subjects = failing.length > 0 ? failing.slice(0, MOST_TESTS_EXPLAINED).map(({ test }) => test) : [null];
  const tried = new Set<Factor>();
  const causes: FlakyCause[] = [];
  for (const test of subjects) {
    const cause = await causeOf(new Comparison(test, baseline, runUnder), tried, job);
    if (cause) causes.push(cause);
  }
  if (failing.length > subjects.length)
    job.notes.push({ code: "some_explained", explained: subjects.length, failing: failing.length });
  if (job.budget.leftMs === 0) job.notes.push({ code: "budget_ended", before: "every experiment was made" });

  const isFlaky = varies(overall) || tallies.some(varies) || causes.length > 0;
  const found: Flakiness = {
    status: isFlaky ? "flaky" : overall.failures > 0 ? "failing" : "steady",
    ...rateOf(overall),
    tests: tallies.map(testRate),
    causes,
    tried: [...tried],
    ...noted(job.notes),
    durationMs: Math.round(job.budget.elapsedMs),
  };
  return redacted(found, job.snapshot);
}

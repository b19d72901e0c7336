import { groupBy } from "@dbg/repair";
import type { TestResult } from "@dbg/runner";
import { requireScript } from "../../failure/baseline.js";
import { countOf, rateOf, type Count } from "../../failure/statistics.js";
import type { Job } from "../../session/job.js";
import { failed, notesOn, type Observation } from "../../session/observe.js";
import type { Comparison } from "./comparison.js";
import { causeByPinning, PINNABLE_FACTORS, loadCause } from "./factors.js";
import { orderCause, testsOf } from "./order.js";
import { AS_IT_IS, type RunUnder } from "./runs.js";
import type { Factor, FlakyCause, TestRate } from "./types.js";

interface Tally extends Count {
  /** Its first failure, if it has one. */
  test: TestResult;
}

export async function measureRate(runs: number, runUnder: RunUnder, job: Job): Promise<Observation[]> {
  const baseline: Observation[] = [];
  while (baseline.length < runs) {
    const seen = await runUnder(AS_IT_IS, baseline.length);
    if (!seen) break;
    requireScript(seen);
    baseline.push(seen);
    job.notes.push(...notesOn(seen, job.options));
  }
  if (baseline.length === 0) throw job.budget.exhausted("the first run did");
  const stopped = baseline.filter(({ limit }) => limit === "time").length;
  if (stopped > 0) job.notes.push({ code: "runs_stopped", count: stopped });
  const untested = baseline.find(({ passed, failingTests }) => !passed && failingTests.length === 0)?.symptom;
  if (untested && stopped === 0)
    job.notes.push({ code: "fails_with", error: `${untested.type}: ${untested.message.slice(0, 300)}` });
  if (baseline.length < runs) job.notes.push({ code: "fewer_runs", made: baseline.length, asked: runs });
  const servers = [...new Set(baseline.flatMap(({ effects }) => effects.connect))].slice(0, 3);
  if (servers.length > 0 && !job.options.allowNetwork) job.notes.push({ code: "connections_refused", servers });
  return baseline;
}

/** The first factor that is shown to matter. Order goes first, since a runner that shuffles does so by a seed. */
export async function causeOf(comparison: Comparison, tried: Set<Factor>, job: Job): Promise<FlakyCause | null> {
  const { usual } = comparison;
  const hasPython = job.snapshot.files.some((file) => file.endsWith(".py"));
  const pinnables = PINNABLE_FACTORS.filter(
    (pinnable) => pinnable.settings(usual).length > 0 && (hasPython || pinnable.factor !== "hash_seed"),
  );
  const experiments = new Map<Factor, () => Promise<FlakyCause | null>>();
  if (testsOf(comparison).length > 1) experiments.set("order", () => orderCause(comparison));
  for (const pinnable of pinnables) experiments.set(pinnable.factor, () => causeByPinning(pinnable, comparison));
  if (usual.failures < usual.runs) experiments.set("load", () => loadCause(comparison));

  for (const [factor, experiment] of experiments) {
    const cause = await experiment();
    if (cause || job.budget.leftMs > 0) tried.add(factor);
    if (cause) return cause;
  }
  return null;
}

export function talliesOf(baseline: readonly Observation[]): Tally[] {
  const ran = baseline.flatMap(({ tests }) => tests).filter(({ status }) => status !== "skipped");
  const tallies = [...groupBy(ran, ({ id }) => id).values()].flatMap((tests) => {
    const test = failed({ tests })[0] ?? tests.at(-1);
    return test ? { test, ...countOf(tests.map(({ status }) => status === "failed")) } : [];
  });
  return tallies.sort((a, b) => b.failures / b.runs - a.failures / a.runs);
}

export function testRate({ test: { name, file, error }, ...count }: Tally): TestRate {
  const said = error?.message.match(/\S(.*\S)?/g)?.slice(0, 2) ?? [];
  return { name, file, ...rateOf(count), error: error && `${error.type}: ${said.join(" ")}` };
}

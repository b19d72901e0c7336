import { DbgError } from "@dbg/core";
import type { TestResult } from "@dbg/runner";
import { requireScript } from "../detect.js";
import type { Observation } from "../observe.js";
import { redacted } from "../report/redact.js";
import { plural } from "../report/wording.js";
import { Run } from "../run.js";
import { dialCause, DIALS, loadCause, varies } from "./factors.js";
import { Inquiry } from "./inquiry.js";
import { AS_IT_IS, labFor, type Lab } from "./lab.js";
import { orderCause, testsOf } from "./order.js";
import { countOf, rateOf, type Count } from "./statistics.js";
import type { Factor, Flakiness, FlakyCause, FlakyOptions, TestRate } from "./types.js";

const RUNS = 20;
const BUDGET_MS = 600_000;
const MOST_TESTS_EXPLAINED = 3;

interface Tally extends Count {
  /** Its first failure, if it has one. */
  test: TestResult;
}

/** Measures how often a command and each of its tests fail, then changes one thing at a time to find out why. */
export function flaky(options: FlakyOptions): Promise<Flakiness> {
  return Run.over({ ...options, budgetMs: options.budgetMs ?? BUDGET_MS }, async (run) => {
    if (run.network === "isolated") run.network = "loopback";
    const lab = labFor(run);
    const baseline = await measure(options.runs ?? RUNS, lab, run);
    const overall = countOf(baseline.map(({ passed }) => !passed));
    run.emit({ type: "found", message: `${overall.failures} of ${plural(overall.runs, "run")} failed` });

    const tallies = talliesOf(baseline);
    const failing = tallies
      .filter(({ failures }) => failures > 0)
      .sort((a, b) => Number(varies(b)) - Number(varies(a)));
    const subjects = failing.length > 0 ? failing.slice(0, MOST_TESTS_EXPLAINED).map(({ test }) => test) : [null];
    const tried = new Set<Factor>();
    const causes: FlakyCause[] = [];
    for (const test of subjects) {
      const cause = await causeOf(new Inquiry(test, baseline, lab), tried, run);
      if (cause) causes.push(cause);
    }
    if (failing.length > subjects.length)
      run.notes.add(`A cause was looked for in ${subjects.length} of the ${failing.length} tests that failed.`);
    if (run.leftMs === 0) run.notes.add("The budget ended before every experiment was made. Raise it with --budget.");

    const isFlaky = varies(overall) || tallies.some(varies) || causes.length > 0;
    const found: Flakiness = {
      status: isFlaky ? "flaky" : overall.failures > 0 ? "failing" : "steady",
      ...rateOf(overall),
      tests: tallies.map(testRate),
      causes,
      tried: [...tried],
      notes: [...run.notes],
      durationMs: Math.round(run.elapsedMs),
    };
    return redacted(found, run.snapshot);
  });
}

async function measure(runs: number, lab: Lab, run: Run): Promise<Observation[]> {
  const baseline: Observation[] = [];
  while (baseline.length < runs) {
    const seen = await lab(AS_IT_IS, baseline.length);
    if (!seen) break;
    requireScript(seen);
    baseline.push(seen);
    for (const note of seen.notes) run.notes.add(note);
  }
  if (baseline.length === 0) {
    throw new DbgError("budget_exhausted", `The budget of ${run.budgetMs / 1000}s ended before the first run did.`, {
      hint: "Raise --budget to about a hundred times what the command takes.",
    });
  }
  const stopped = baseline.filter(({ limit }) => limit === "time");
  if (stopped[0]) {
    const limit = `${(stopped[0].durationMs / 1000).toFixed(1)}s`;
    if (stopped.length === baseline.length) {
      throw new DbgError("budget_exhausted", `No run ended within ${limit}, which is its share of the budget.`, {
        hint: "If the command is only slow, raise --budget. If it hangs, `dbg fix` says where.",
      });
    }
    run.notes.add(`dbg stopped ${plural(stopped.length, "run")} after ${limit} or so, and counts each as a failure.`);
  }
  const untested = baseline.find(({ passed, failingTests }) => !passed && failingTests.length === 0)?.symptom;
  if (untested && !stopped[0]) run.notes.add(`It fails with ${untested.type}: ${untested.message.slice(0, 300)}`);
  if (baseline.length < runs) run.notes.add(`The budget had room for ${baseline.length} of the ${runs} runs.`);
  const hosts = [...new Set(baseline.flatMap(({ effects }) => effects.connect))].slice(0, 3);
  if (hosts.length > 0 && run.network !== "open")
    run.notes.add(`Connections to ${hosts.join(", ")} were refused. To allow them, pass --allow-network.`);
  return baseline;
}

/** The first factor that is shown to matter. Order goes first, since a runner that shuffles does so by a seed. */
async function causeOf(inquiry: Inquiry, tried: Set<Factor>, run: Run): Promise<FlakyCause | null> {
  const { usual } = inquiry;
  const hasPython = run.snapshot.files.some((file) => file.endsWith(".py"));
  const dials = DIALS.filter((dial) => dial.settings(usual).length > 0 && (hasPython || dial.factor !== "hash_seed"));
  const experiments = new Map<Factor, () => Promise<FlakyCause | null>>();
  if (testsOf(inquiry).length > 1) experiments.set("order", () => orderCause(inquiry));
  for (const dial of dials) experiments.set(dial.factor, () => dialCause(dial, inquiry));
  if (usual.failures < usual.runs) experiments.set("load", () => loadCause(inquiry));

  for (const [factor, experiment] of experiments) {
    const cause = await experiment();
    if (cause || run.leftMs > 0) tried.add(factor);
    if (cause) return cause;
  }
  return null;
}

function talliesOf(baseline: readonly Observation[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const test of baseline.flatMap(({ tests }) => tests)) {
    if (test.status === "skipped") continue;
    const { runs, failures, test: kept } = tallies.get(test.id) ?? { runs: 0, failures: 0, test };
    const fails = Number(test.status === "failed");
    tallies.set(test.id, { runs: runs + 1, failures: failures + fails, test: failures > 0 ? kept : test });
  }
  return [...tallies.values()].sort((a, b) => b.failures / b.runs - a.failures / a.runs);
}

function testRate({ test: { name, file, error }, ...count }: Tally): TestRate {
  const line =
    error &&
    `${error.type}: ${error.message
      .split("\n")
      .map((text) => text.trim())
      .filter(Boolean)
      .slice(0, 2)
      .join(" ")}`;
  return { name, file, ...rateOf(count), error: line };
}

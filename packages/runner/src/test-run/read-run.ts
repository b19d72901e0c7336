import type { Sandbox, SandboxResult } from "../sandbox/types.js";
import type { Entry } from "./journals.js";
import { PROCESS_EXIT, STEP_LIMIT, TIMEOUT, type RunEvent } from "./protocol.js";
import { describeProcess } from "./runner-process.js";
import { locateError } from "./stacks.js";
import type { Coverage, RunnerProcess, TestError, TestResult, TestRun, TestRunOptions } from "./types.js";

export interface RunContext {
  sandbox: Sandbox;
  options: TestRunOptions;
  /** dbg itself ended the run, so the tests that were running have not failed. */
  cutShort: boolean;
}

type EventOf<Name extends RunEvent["event"]> = Extract<RunEvent, { event: Name }> & { journal: string };
type Select = <Name extends RunEvent["event"]>(name: Name) => EventOf<Name>[];

/** One test in one journal. It has no `end` if it was still running when its process ended. */
interface Attempt {
  start: EventOf<"start">;
  end?: EventOf<"end">;
}

/** Turns the journals of one command into its results. It knows no runner and no language. */
export function readRun(entries: readonly Entry[], result: SandboxResult, context: RunContext): TestRun {
  const select: Select = <Name extends RunEvent["event"]>(name: Name) =>
    entries.flatMap(({ journal, event }) => (event.event === name ? [{ ...event, journal } as EventOf<Name>] : []));

  const attempts = pairAttempts(entries);
  const tests = readTests(attempts, select, result, context);
  const outside = shareCoverage(tests, attempts, select);
  const errors = readErrors(tests, select, result);

  const { runners, silent } = readRunners(select, context);

  const locate = (error: TestError): TestError => locateError(error, result.output, context.sandbox);
  // A runner does not know of a step limit that the code caught.
  const overLimit = select("limit").length > 0;
  return {
    ...result,
    exitCode: result.exitCode === 0 && (overLimit || endedInTest(tests)) ? 1 : result.exitCode,
    runners,
    tests: [...tests.values()].map((test) => ({ ...test, error: test.error && locate(test.error) })),
    outside,
    errors: errors.map(locate),
    processes: runners.length > 0 ? readProcesses(attempts, select, context) : [],
    traces: select("trace"),
    loaded: [...new Set(select("loaded").flatMap(({ files }) => files))],
    notes: [...new Set([...select("note").map(({ text }) => text), ...silent.map(noTestSeen)])],
  };
}

export const noCoverage = (): Coverage => ({ hits: new Map(), steps: 0, values: new Map() });

export function addCoverage(sum: Coverage, { hits, steps, values = [] }: Coverage | EventOf<"hits">): Coverage {
  for (const [place, count] of hits) sum.hits.set(place, (sum.hits.get(place) ?? 0) + count);
  for (const [slot, text] of values) sum.values.set(slot, text);
  sum.steps += steps;
  return sum;
}

/** The last attempt at each test in each journal. */
function pairAttempts(entries: readonly Entry[]): Attempt[] {
  const attempts = new Map<string, Attempt>();
  for (const { journal, event } of entries) {
    if (event.event === "start") attempts.set(`${journal}\n${event.id}`, { start: { ...event, journal } });
    if (event.event !== "end") continue;
    const attempt = attempts.get(`${journal}\n${event.id}`);
    if (attempt) attempt.end = { ...event, journal };
  }
  // Workers start in any order. Within a file, the sort keeps the order of the run.
  const fileOf = ({ start }: Attempt): string => start.file ?? "";
  return [...attempts.values()].sort((a, b) => Number(fileOf(a) > fileOf(b)) - Number(fileOf(a) < fileOf(b)));
}

function readTests(
  attempts: readonly Attempt[],
  select: Select,
  result: SandboxResult,
  { options, cutShort }: RunContext,
): Map<string, TestResult> {
  const limits = new Map(select("limit").map(({ id, error }) => [id, error]));
  const uncaught = new Map(select("error").map(({ during, error }) => [during, error]));
  const parents = new Set(attempts.map(({ start }) => start.parent));
  const waiting = new Set(attempts.filter(({ end }) => !end).map(({ start }) => start.parent));
  const asked = new Set(options.only);
  const exited = new Set(select("exit").map(({ journal }) => journal));

  const tests = new Map<string, TestResult>();
  for (const { start, end } of attempts) {
    const { id, position, name, file } = start;
    if (!end && (cutShort || waiting.has(id))) continue;
    const limit = exited.has(start.journal) ? null : result.limit;
    const error = limits.get(id) ?? (end ? end.error : interruption(limit, uncaught.get(id)));
    const status = error ? "failed" : (end?.status ?? "failed");
    if (parents.has(id) && status !== "failed" && !asked.has(id)) continue;
    // The same test may run in two processes. A failure in either counts.
    if (tests.get(id)?.status === "failed" || (tests.has(id) && status === "skipped")) continue;
    const durationMs = end?.durationMs ?? 0;
    tests.set(id, { id, position, name, file, status, error, durationMs, ...noCoverage(), spawned: false });
  }
  return tests;
}

/** Why a test has no end. */
function interruption(limit: SandboxResult["limit"], uncaught: TestError | undefined): TestError {
  if (limit === "time") return { type: TIMEOUT, message: "The test was still running at the time limit.", stack: "" };
  if (limit) return { type: PROCESS_EXIT, message: `The test was running at the ${limit} limit.`, stack: "" };
  return uncaught ?? { type: PROCESS_EXIT, message: "The process ended while the test was running.", stack: "" };
}

/** `process.exit(0)` in a test hides that test and all later ones from the exit status. */
function endedInTest(tests: ReadonlyMap<string, TestResult>): boolean {
  return [...tests.values()].some(({ error }) => error?.type === PROCESS_EXIT);
}

/** Gives each test its hits and those of its subtests, and returns the rest. */
function shareCoverage(tests: ReadonlyMap<string, TestResult>, attempts: readonly Attempt[], select: Select): Coverage {
  const parents = new Map(attempts.map(({ start }) => [start.id, start.parent]));
  const outside = noCoverage();
  for (const added of select("hits")) {
    if (added.id === null || !tests.has(added.id)) addCoverage(outside, added);
    for (let id = added.id ?? undefined; id !== undefined; id = parents.get(id)) {
      const test = tests.get(id);
      if (!test) continue;
      addCoverage(test, added);
      test.spawned ||= added.spawned;
    }
  }
  return outside;
}

function readErrors(tests: ReadonlyMap<string, TestResult>, select: Select, { exitCode }: SandboxResult): TestError[] {
  const limits = select("limit").flatMap(({ id, error }) => (id === null ? [error] : []));
  // In a command that passes, an uncaught error was one that the project handles.
  // So was one in a test that passed, where a failing test explains the exit status.
  const isExplained = [...tests.values()].some(({ status }) => status === "failed");
  const others = (exitCode === 0 ? [] : select("error"))
    .filter(({ during }) => !isExplained || tests.get(during ?? "")?.status !== "passed")
    .filter(({ error, during }) => during === null || tests.get(during)?.error?.message !== error.message)
    .map(({ error }) => error)
    .filter(({ type }) => type !== STEP_LIMIT);
  return [...new Map([...limits, ...others].map((error) => [`${error.message}\n${error.stack}`, error])).values()];
}

/** A runner that started, and then showed neither a test nor an error, is `silent`: nothing is known through it. */
function readRunners(select: Select, { options }: RunContext): { runners: string[]; silent: string[] } {
  const started = select("runner");
  const reporting = new Set([...select("start"), ...select("error")].map(({ journal }) => journal));
  const runners = new Set(
    started
      .filter(({ journal }) => options.only ?? options.exceptFiles ?? reporting.has(journal))
      .map(({ name }) => name),
  );
  return { runners: [...runners], silent: started.map(({ name }) => name).filter((name) => !runners.has(name)) };
}

function noTestSeen(runner: string): string {
  return `${runner} started, but none of its tests was seen, so the exit status was used instead.`;
}

function readProcesses(
  attempts: readonly Attempt[],
  select: Select,
  { sandbox, options }: RunContext,
): RunnerProcess[] {
  const hosts = new Map(select("runner").map(({ journal, host }) => [journal, host]));
  const testsByHost = new Map<number, Set<string>>();
  for (const host of hosts.values()) if (host !== null) testsByHost.set(host, new Set());
  for (const { start } of attempts) testsByHost.get(hosts.get(start.journal) ?? NaN)?.add(start.id);

  return select("process").flatMap((started) => {
    const tests = testsByHost.get(started.pid);
    return (tests && describeProcess(started, [...tests], sandbox, options)) ?? [];
  });
}

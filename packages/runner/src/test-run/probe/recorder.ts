import { AsyncLocalStorage } from "node:async_hooks";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { onProcessExit } from "../../hooks/intercept.js";
import type { TestError, TestResult } from "../types.js";
import { now, setImmediate, setTimeout } from "./clock.js";
import { reseed } from "./conditions.js";
import { describeError } from "./describe-error.js";
import { queue, write } from "./journal.js";
import { projectFile, type TestName } from "./names.js";
import { owner, plan, stopEverywhere } from "./plan.js";
import type { UserFunction } from "./repeat.js";
import { allowSteps, drain, interleave, listen } from "./runtime.js";
import { drainTrace } from "./trace.js";
import { drainValues } from "./values.js";

/** How long hits may stay in memory while the process waits. A kill loses no more than that. */
const FLUSH_MS = 100;

/** A running test, or all that lies outside tests. */
export interface Scope {
  readonly id: string | null;
  readonly parent: Scope | null;
  readonly startedAt: number;
  readonly hits: Map<number, number>;
  readonly values: Map<number, string>;
  /** Steps not yet written to the journal. */
  steps: number;
  stepsLeft: number;
  overLimit: boolean;
}

const maxSteps = plan?.maxSteps ?? Infinity;
const outside = newScope(owner, null);
const running = new Set<Scope>();
/** Marks what code does, now and later, as a test's own. Only tests that may overlap need that. */
export const scopeContext = new AsyncLocalStorage<Scope>();
/** Whose counts the runtime now holds. */
let current = outside;
/** Whose they are when the async context does not say. */
let latest = outside;
let flushDue = false;
let announced = false;

export function startRecording(): void {
  if (plan?.trials) return;
  allowSteps(maxSteps);
  listen({ onFirstCount: scheduleFlush, onLimit: recordLimit });
  onProcessExit(() => {
    flush();
    if (running.size > 0) write({ event: "exit" });
  });
}

/** Says which runner this process belongs to, and which process to start to run its tests again. */
export function announceRunner(name: string, host: number | null): void {
  if (!announced) write({ event: "runner", name, host });
  announced = true;
}

/** From now until `endTest`, hits count for this test. */
export function beginTest({ id, position, name, file }: TestName, parent: Scope | null = null): Scope {
  const scope = newScope(id, parent);
  write({ event: "start", id, position, name, file, parent: parent?.id ?? undefined });
  reseed(id);
  running.add(scope);
  refocus();
  return scope;
}

/** Makes a test's body run within its scope. Runners read `length` to see whether it takes a callback. */
export function withinScope(scopeOf: () => Scope, body: UserFunction): UserFunction {
  const wrapped = function (this: unknown, ...args: unknown[]): unknown {
    return scopeContext.run(scopeOf(), () => body.apply(this, args));
  };
  return Object.defineProperty(wrapped, "length", { value: body.length });
}

export function endTest(scope: Scope, status: TestResult["status"], error: TestError | null = null): void {
  if (scope.id === null || !running.delete(scope)) return;
  const durationMs = now() - scope.startedAt;
  refocus();
  writeHits(scope, queue);
  const failed = status === "failed" || scope.overLimit;
  write({ event: "end", id: scope.id, status: failed ? "failed" : status, error, durationMs });
  if (failed && plan?.bail) stopEverywhere();
}

export function recordSkipped(name: TestName): void {
  endTest(beginTest(name), "skipped");
}

/** Records an error that the runner lays at no test's door, though it may have come `during` one. */
export function recordError(error: TestError, during: string | null = null): void {
  write({ event: "error", error, during });
}

/** The id of the test that the code now running works for. */
export function currentTest(): string | null {
  followContext();
  return current.id;
}

/** Writes out all the hits so far. */
export function flush(): void {
  if (plan?.trials) return;
  flushDue = false;
  collect();
  for (const scope of [outside, ...running]) writeHits(scope, write);
}

function newScope(id: string | null, parent: Scope | null): Scope {
  return {
    id,
    parent,
    startedAt: now(),
    hits: new Map(),
    values: new Map(),
    steps: 0,
    stepsLeft: maxSteps,
    overLimit: false,
  };
}

/** Hits are the running test's. Only while several run does each hit have to ask whose it is. */
function refocus(): void {
  const parents = new Set([...running].map(({ parent }) => parent));
  const leaves = [...running].filter((scope) => !parents.has(scope));
  latest = leaves.at(-1) ?? outside;
  switchTo(latest);
  outside.stepsLeft = maxSteps;
  interleave(leaves.length > 1 ? followContext : null);
}

function followContext(): void {
  if (running.size < 2) return;
  const scope = scopeContext.getStore() ?? latest;
  if (scope !== current && running.has(scope)) switchTo(scope);
}

function switchTo(scope: Scope): void {
  collect();
  current = scope;
  allowSteps(scope.stepsLeft);
}

function collect(): void {
  const steps = drain(current.hits);
  drainValues(current.values);
  const trace = drainTrace();
  if (trace) write({ event: "trace", id: current.id, ...trace });
  current.steps += steps;
  current.stepsLeft -= steps;
}

function writeHits(scope: Scope, send: typeof write): void {
  if (scope.hits.size === 0 && scope.steps === 0 && scope.values.size === 0) return;
  const { id, hits, steps, values } = scope;
  send({ event: "hits", id, hits: [...hits], steps, values: [...values], spawned: owner !== null });
  scope.values.clear();
  scope.hits.clear();
  scope.steps = 0;
}

/** A test often kills what it spawned as soon as it has its answer, so those write at once. */
function scheduleFlush(): void {
  if (flushDue) return;
  flushDue = true;
  (owner === null ? setTimeout(flush, FLUSH_MS) : setImmediate(flush)).unref();
}

function recordLimit(error: Error): void {
  if (current.overLimit) return;
  current.overLimit = true;
  write({ event: "limit", id: current.id, error: describeError(error) });
  flush();
}

/** Reports each file of the project that this thread runs. Only the debugger hears of those of every loader. */
export function reportLoads(): void {
  try {
    const { Session } = createRequire(import.meta.url)("node:inspector") as typeof import("node:inspector");
    const session = new Session();
    session.connect();
    session.on("Debugger.scriptParsed", ({ params: { url } }) => {
      const file = projectFile(url.startsWith("file:///") ? fileURLToPath(url) : url.replace(/\?.*/, ""));
      if (file !== null) write({ event: "loaded", files: [file] });
    });
    session.post("Debugger.enable");
    session.post("Debugger.setSkipAllPauses", { skip: true });
  } catch {
    // It has no debugger, as the process of `node --test` has not. Where no file is reported, all are taken for loaded.
  }
}

import { AsyncLocalStorage } from "node:async_hooks";
import type { TestError, TestResult } from "../types.js";
import { now, setImmediate, setTimeout } from "./clock.js";
import { describeError } from "./describe-error.js";
import { onProcessExit } from "./intercept.js";
import { queue, write } from "./journal.js";
import type { TestName } from "./names.js";
import { owner, plan, stopEverywhere } from "./plan.js";
import { allowSteps, drain, interleave, listen } from "./runtime.js";

/** How long hits may stay in memory while the process waits. A kill loses no more than that. */
const FLUSH_MS = 100;

/** A running test, or all that lies outside tests. */
export interface Scope {
  readonly id: string | null;
  readonly parent: Scope | null;
  readonly startedAt: number;
  readonly hits: Map<number, number>;
  /** Steps not yet written to the journal. */
  steps: number;
  stepsLeft: number;
  overLimit: boolean;
}

const maxSteps = plan?.maxSteps ?? Infinity;
const outside = newScope(owner, null);
const running = new Set<Scope>();
const context = new AsyncLocalStorage<Scope>();
/** Whose counts the runtime now holds. */
let current = outside;
let flushDue = false;
let announced = false;
let recordedError = false;

export function startRecording(): void {
  if (plan?.trials) return;
  allowSteps(maxSteps);
  listen({ onFirstCount: scheduleFlush, onLimit: recordLimit });
  onProcessExit(flush);
}

/** Says which runner this process belongs to, and which process to start to run its tests again. */
export function announceRunner(name: string, host: number | null): void {
  if (!announced) write({ event: "runner", name, host });
  announced = true;
}

export function hasRunner(): boolean {
  return announced;
}

/** From now until `endTest`, hits count for this test. */
export function beginTest({ id, name, file }: TestName, parent: Scope | null = null): Scope {
  const scope = newScope(id, parent);
  write({ event: "start", id, name, file, parent: parent?.id ?? undefined });
  running.add(scope);
  refocus();
  return scope;
}

/** Marks what `action` does, now and later, as a test's own. Only tests that may overlap need that. */
export function within<Result>(scope: Scope, action: () => Result): Result {
  return context.run(scope, action);
}

/** `error` is whatever was thrown. */
export function endTest(scope: Scope, status: TestResult["status"], error?: unknown): void {
  if (scope.id === null || !running.delete(scope)) return;
  const durationMs = now() - scope.startedAt;
  const described = status === "failed" ? describeError(error) : null;
  refocus();
  writeHits(scope, queue);
  const failed = status === "failed" || scope.overLimit;
  write({ event: "end", id: scope.id, status: failed ? "failed" : status, error: described, durationMs });
  if (failed && plan?.bail) stopEverywhere();
}

/** For a test that ends without having begun, as a skipped one does. */
export function recordTest(name: TestName, status: TestResult["status"], error?: unknown): void {
  endTest(beginTest(name), status, error);
}

/** Records an error that belongs to no test. */
export function recordError(error: unknown, during: string | null = null): void {
  recordedError = true;
  write({ event: "error", error: describeError(error), during });
}

export function recordUncaught(error: unknown): void {
  recordError(error, currentTest());
}

export function hasRecordedError(): boolean {
  return recordedError;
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
  return { id, parent, startedAt: now(), hits: new Map(), steps: 0, stepsLeft: maxSteps, overLimit: false };
}

/** Hits are the running test's. Only while several run does each hit have to ask whose it is. */
function refocus(): void {
  const parents = new Set([...running].map(({ parent }) => parent));
  const leaves = [...running].filter((scope) => !parents.has(scope));
  switchTo(leaves.at(-1) ?? outside);
  outside.stepsLeft = maxSteps;
  interleave(leaves.length > 1 ? followContext : null);
}

function followContext(): void {
  if (running.size < 2) return;
  const scope = context.getStore();
  if (scope && scope !== current && running.has(scope)) switchTo(scope);
}

function switchTo(scope: Scope): void {
  collect();
  current = scope;
  allowSteps(scope.stepsLeft);
}

function collect(): void {
  const steps = drain(current.hits);
  current.steps += steps;
  current.stepsLeft -= steps;
}

function writeHits(scope: Scope, send: typeof write): void {
  if (scope.hits.size === 0 && scope.steps === 0) return;
  send({ event: "hits", id: scope.id, hits: [...scope.hits], steps: scope.steps, spawned: owner !== null });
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
  const described: TestError = describeError(error);
  write({ event: "limit", id: current.id, error: described });
  flush();
}

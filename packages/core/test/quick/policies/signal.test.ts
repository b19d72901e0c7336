import { getEventListeners } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Bulkhead, CircuitBreaker, compose, RetryPolicy, TimeoutPolicy, type CallContext } from "@dbg/core";
import { assert, expect, onTestFinished, test, vi } from "vitest";
import { deferred, fail, hang } from "../../policies/support.js";

const retry = new RetryPolicy();

test("a call that waits for nothing adds no listener, even later", async () => {
  const { signal } = new AbortController();
  const listen = vi.spyOn(signal, "addEventListener");
  await compose(new CircuitBreaker(), retry).execute(async () => 1, { signal });
  await nextTurn();
  expect(listen).not.toHaveBeenCalled();
});

test("calls that outlast their turn share one listener, which leaves with the last", async () => {
  const { signal } = new AbortController();
  for (let round = 0; round < 2; round++) {
    const work = deferred();
    const calls = Array.from({ length: 20 }, () => retry.execute(() => work.promise, { signal }));
    await nextTurn();
    expect(getEventListeners(signal, "abort")).toHaveLength(1);
    work.resolve();
    await Promise.all(calls);
    expect(getEventListeners(signal, "abort")).toEqual([]);
  }
});

test.each([
  ["the same turn", () => undefined],
  ["a later turn", () => nextTurn()],
])("an abort in %s ends a hung call before the event loop goes on", async (_when, wait) => {
  const controller = new AbortController();
  const call = retry.execute(hang, { signal: controller.signal }).catch((error: unknown) => error);
  await wait();
  const tooLate = nextTurn("too late");
  controller.abort("gone");
  expect(await Promise.race([call, tooLate])).toBe("gone");
  expect(getEventListeners(controller.signal, "abort")).toEqual([]);
});

test("an abort needs no tick of a fake clock", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "setImmediate", "queueMicrotask"] });
  onTestFinished(() => void vi.useRealTimers());
  const controller = new AbortController();
  const call = retry.execute(hang, { signal: controller.signal });
  controller.abort("gone");
  await expect(call).rejects.toBe("gone");
});

test.each([async () => 1, fail])("an abort beats an outcome of the same turn, which no breaker counts", async (end) => {
  const controller = new AbortController();
  const breaker = new CircuitBreaker({ failureThreshold: 1 });
  const call = breaker.execute(end, { signal: controller.signal });
  controller.abort("gone");
  await expect(call).rejects.toBe("gone");
  expect(breaker.state).toBe("CLOSED");
});

test.each([retry, new TimeoutPolicy({ timeoutMs: 60_000 })])("an operation may abort its own call", async (policy) => {
  const controller = new AbortController();
  const call = policy.execute(() => (controller.abort("gone"), hang()), { signal: controller.signal });
  await expect(call).rejects.toBe("gone");
});

test("a probe's slot, a place in a queue and a time limit's signal follow an abort at once", async () => {
  const breaker = new CircuitBreaker({ recoveryTimeoutMs: 0 });
  const bulkhead = new Bulkhead({ maxConcurrent: 1, maxQueued: 1 });
  breaker.open();
  void bulkhead.execute(hang);
  let context: CallContext | undefined;
  const calls = [breaker, bulkhead, new TimeoutPolicy({ timeoutMs: 60_000 })].map((policy) => {
    const controller = new AbortController();
    const call = policy.execute((given) => ((context = given), hang()), { signal: controller.signal });
    controller.abort("gone");
    return call.catch((error: unknown) => error);
  });

  expect([bulkhead.queued, context?.signal.aborted]).toEqual([0, true]);
  expect(await Promise.all([breaker.execute(() => "next"), ...calls])).toEqual(["next", "gone", "gone", "gone"]);
});

test("a call with a signal is retried, and rejects if its classifier throws", async () => {
  const { signal } = new AbortController();
  const flaky = ({ attempt }: CallContext): unknown => (attempt < 3 ? fail() : attempt);
  expect(await new RetryPolicy({ initialDelayMs: 0 }).execute(flaky, { signal })).toBe(3);

  const classifier = { classify: () => assert.fail("broken") };
  await expect(new RetryPolicy({ classifier }).execute(fail, { signal })).rejects.toThrow("broken");
  expect(getEventListeners(signal, "abort")).toEqual([]);
});

test("an abort reaches a hung call among many that came and went on signals of their own", async () => {
  const quick = (): Promise<number> => retry.execute(() => 1, { signal: new AbortController().signal });
  const controller = new AbortController();
  await quick();
  const call = retry.execute(hang, { signal: controller.signal });
  controller.abort("gone");
  await Promise.all([quick(), quick()]);
  await expect(call).rejects.toBe("gone");
});

import { Bulkhead, BulkheadFullError, CircuitBreaker, compose, ErrorRecovery } from "@dbg/core";
import { FallbackPolicy, RetryPolicy, TimeoutError, TimeoutPolicy, type CallContext } from "@dbg/core";
import { describe, expect, test, vi } from "vitest";
import { deferred, fail, hang, httpError, outcome, published, useFakeClock } from "../../policies/support.js";

useFakeClock();

describe("a timeout", () => {
  test("rejects, and aborts even a signal that is read afterwards", async () => {
    let context!: CallContext;
    const error = await outcome(new TimeoutPolicy({ timeoutMs: 10 }).execute((given) => ((context = given), hang())));
    expect(error).toBeInstanceOf(TimeoutError);
    expect(context.signal.reason).toBe(error);
  });

  test("leaves no timer after a call that ends in time", async () => {
    expect(await new TimeoutPolicy({ timeoutMs: 10 }).execute(() => 1)).toBe(1);
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe("a bulkhead", () => {
  test("queues in order, drops who leaves, and refuses the overflow", async () => {
    const bulkhead = new Bulkhead({ maxConcurrent: 1, maxQueued: 3 });
    const first = deferred();
    const leaver = new AbortController();
    const ran: string[] = [];
    const calls = Promise.allSettled([
      bulkhead.execute(() => first.promise),
      bulkhead.execute(() => ran.push("a")),
      bulkhead.execute(() => ran.push("b"), { signal: leaver.signal }),
      bulkhead.execute(() => ran.push("c")),
    ]);
    await expect(bulkhead.execute(hang)).rejects.toBeInstanceOf(BulkheadFullError);
    leaver.abort();
    expect([bulkhead.running, bulkhead.queued]).toEqual([1, 2]);

    first.reject(new Error("no"));
    await calls;
    expect(ran).toEqual(["a", "c"]);
    expect([bulkhead.running, bulkhead.queued]).toEqual([0, 0]);
  });

  test("holds the slot of an abandoned operation until it really ends", async () => {
    const bulkhead = new Bulkhead({ maxConcurrent: 1 });
    const work = deferred();
    const policy = compose(new TimeoutPolicy({ timeoutMs: 10 }), bulkhead, new CircuitBreaker());
    await outcome(policy.execute(() => work.promise));
    expect(bulkhead.running).toBe(1);
    work.resolve();
    await vi.advanceTimersByTimeAsync(0);
    expect(bulkhead.running).toBe(0);
  });

  test("that is full does not trip a breaker", async () => {
    const breaker = new CircuitBreaker({ failureThreshold: 1 });
    const policy = compose(breaker, new Bulkhead({ maxConcurrent: 1 }));
    void policy.execute(hang);
    await expect(policy.execute(hang)).rejects.toMatchObject({ code: "bulkhead_full" });
    expect(breaker.state).toBe("CLOSED");
  });
});

describe("a fallback", () => {
  test("answers with its value, even undefined, or with its handler's", async () => {
    expect(await new FallbackPolicy({ value: undefined }).execute(fail)).toBeUndefined();
    expect(await new FallbackPolicy({ handler: async (error) => String(error) }).execute(fail)).toMatch("ECONNRESET");
  });

  test("hides a programming error only if told to", async () => {
    const broken = (): Promise<never> => Promise.reject(new TypeError("x is not a function"));
    await expect(new FallbackPolicy({ value: 0 }).execute(broken)).rejects.toBeInstanceOf(TypeError);
    expect(await new FallbackPolicy({ value: 0, fallbackOn: () => true }).execute(broken)).toBe(0);
  });

  test("does no work for a caller who has left", async () => {
    const handler = vi.fn();
    const controller = new AbortController();
    const operation = (): Promise<never> => (controller.abort("gone"), fail());
    expect(await outcome(new FallbackPolicy({ handler }).execute(operation, { signal: controller.signal }))).toBe(
      "gone",
    );
    expect(handler).not.toHaveBeenCalled();
  });
});

describe("ErrorRecovery", () => {
  class ShopError extends Error {}
  class SoldOut extends ShopError {}

  test("prefers the nearest class, then the type, then Error", async () => {
    const recovery = new ErrorRecovery()
      .register(Error, () => "any")
      .register("NETWORK", () => "network")
      .register(ShopError, () => "shop")
      .register(SoldOut, () => "sold out");
    expect(await recovery.recover(new SoldOut())).toBe("sold out");
    expect(await recovery.recover(new ShopError("read ECONNRESET"))).toBe("shop");
    expect(await recovery.execute(fail)).toBe("network");
    expect(await recovery.recover(httpError(400))).toBe("any");
  });

  test("throws an error that has no handler as itself", async () => {
    const error = new ShopError();
    await expect(new ErrorRecovery().register(SoldOut, () => 0).execute(() => Promise.reject(error))).rejects.toBe(
      error,
    );
  });
});

test("every policy publishes what it does on the diagnostics channel", async () => {
  const events = published();
  const policy = compose(
    new FallbackPolicy({ value: 0 }),
    new CircuitBreaker({ failureThreshold: 1, name: "stock" }),
    new RetryPolicy({ maxAttempts: 2 }),
    new TimeoutPolicy({ timeoutMs: 10 }),
  );
  await outcome(policy.execute(hang));
  await outcome(policy.execute(hang));

  expect(events.map(({ policy, event }) => `${policy} ${event}`)).toEqual([
    ...["timeout timeout", "timeout failure", "retry retry", "timeout timeout", "timeout failure", "retry giveUp"],
    ...["retry failure", "breaker stateChange", "breaker failure", "fallback recover", "fallback success"],
    ...["breaker reject", "breaker failure", "fallback recover", "fallback success"],
  ]);
  expect(events[1]).toMatchObject({ durationMs: 10 });
  expect(events[7]).toMatchObject({ name: "stock", from: "CLOSED", to: "OPEN" });
});

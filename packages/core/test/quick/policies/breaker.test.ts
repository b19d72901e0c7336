import { CircuitBreaker, CircuitOpenError, compose, ErrorClassifier, RetryPolicy, TimeoutPolicy } from "@dbg/core";
import type { BreakerSnapshot } from "@dbg/core";
import { expect, test, vi } from "vitest";
import { deferred, fail, hang, httpError, outcome, reset, useFakeClock } from "../../policies/support.js";

useFakeClock();

/** Makes a call for each letter: `f` fails, `s` succeeds. */
async function play(breaker: CircuitBreaker, calls: string): Promise<string> {
  for (const call of calls) await breaker.execute(call === "f" ? fail : async () => "ok").catch(() => {});
  return breaker.state;
}

test("opens after five failures in a row, then refuses calls without a timer", async () => {
  const breaker = new CircuitBreaker({ name: "stock" });
  expect(await play(breaker, "ffffsffff")).toBe("CLOSED");
  expect(await play(breaker, "f")).toBe("OPEN");
  expect(vi.getTimerCount()).toBe(0);

  vi.advanceTimersByTime(10_000);
  const operation = vi.fn();
  const error = await outcome(breaker.execute(operation));
  expect(operation).not.toHaveBeenCalled();
  expect(error).toBeInstanceOf(CircuitOpenError);
  expect(error).toMatchObject({ message: expect.stringContaining("stock"), cause: { code: "ECONNRESET" } });
  expect(ErrorClassifier.classify(error)).toMatchObject({ type: "UNAVAILABLE", retryAfterMs: 50_000 });
});

test("opens on a rate, over enough calls that are recent enough", async () => {
  const breaker = new CircuitBreaker({ failureRate: 0.5, minimumCalls: 8, windowMs: 1000 });
  expect(await play(breaker, "fffffff")).toBe("CLOSED");
  vi.advanceTimersByTime(1000);
  expect(await play(breaker, "sssssffff")).toBe("CLOSED");
  expect(await play(breaker, "f")).toBe("OPEN");
});

test.each([httpError(400), httpError(401), httpError(404), new TypeError("x is not a function")])(
  "is not tripped by the caller's own %s",
  async (error) => {
    const breaker = new CircuitBreaker({ failureThreshold: 1 });
    await expect(breaker.execute(() => Promise.reject(error))).rejects.toBe(error);
    expect(breaker.state).toBe("CLOSED");
  },
);

test("counts a response of 503, if asked, and still returns it", async () => {
  const breaker = new CircuitBreaker({ failureThreshold: 1, failOnResult: true });
  await breaker.execute(() => new Response("", { status: 404 }));
  expect(breaker.state).toBe("CLOSED");
  expect((await breaker.execute(() => new Response("", { status: 503 }))).status).toBe(503);
  expect(breaker.state).toBe("OPEN");
});

test("counts a hung call when a timeout outside it fires", async () => {
  const breaker = new CircuitBreaker({ failureThreshold: 1 });
  await outcome(compose(new TimeoutPolicy({ timeoutMs: 10 }), breaker).execute(hang));
  expect(breaker.state).toBe("OPEN");
});

test("makes a retry outside it wait for the probe", async () => {
  const breaker = new CircuitBreaker({ recoveryTimeoutMs: 30_000 });
  breaker.open();
  expect(await outcome(compose(new RetryPolicy(), breaker).execute(({ attempt }) => attempt))).toBe(2);
  expect(breaker.state).toBe("CLOSED");
});

test("frees the probe's slot when the user's predicate throws", async () => {
  const breaker = new CircuitBreaker({ recoveryTimeoutMs: 0, failOn: () => JSON.parse("{") });
  breaker.open();
  await expect(breaker.execute(fail)).rejects.toBeInstanceOf(SyntaxError);
  expect(await play(breaker, "s")).toBe("CLOSED");
});

test("lets a slow probe close it, though another has taken its slot", async () => {
  const breaker = new CircuitBreaker({ recoveryTimeoutMs: 0, probeTimeoutMs: 500 });
  breaker.open();
  const slow = deferred();
  const probe = breaker.execute(() => slow.promise);
  await expect(breaker.execute(hang)).rejects.toMatchObject({ code: "circuit_open", retryAfterMs: 0 });
  vi.advanceTimersByTime(500);
  const second = vi.fn(hang);
  void breaker.execute(second);
  slow.resolve();
  await probe;
  expect(second).toHaveBeenCalledOnce();
  expect(breaker.state).toBe("CLOSED");
});

test("tells its listeners of each change and refusal, until they leave", async () => {
  const breaker = new CircuitBreaker({ failureThreshold: 1 });
  const heard: string[] = [];
  const names = ["open", "reject", "halfOpen", "close"] as const;
  const removers = names.map((name) => breaker.on(name, () => heard.push(name)));
  await play(breaker, "fs");
  vi.advanceTimersByTime(60_000);
  await play(breaker, "s");
  for (const remove of removers) remove();
  await play(breaker, "f");
  expect(heard).toEqual(names);
});

const throughJson = (breaker: CircuitBreaker): BreakerSnapshot => JSON.parse(JSON.stringify(breaker));

test("restored open, waits only for the rest of its time", async () => {
  const saved = new CircuitBreaker();
  await play(saved, "fffff");
  const initialState = throughJson(saved);
  vi.advanceTimersByTime(59_999);
  const restored = new CircuitBreaker({ initialState });
  expect(restored.state).toBe("OPEN");
  vi.advanceTimersByTime(1);
  expect(restored.state).toBe("HALF_OPEN");
});

test.each([{}, { failureRate: 1, minimumCalls: 5 }])("restored closed, keeps its failures: %j", async (options) => {
  const saved = new CircuitBreaker(options);
  await play(saved, "ffff");
  expect(await play(new CircuitBreaker({ ...options, initialState: throughJson(saved) }), "f")).toBe("OPEN");
});

test("is not held open by a saved time in the future, nor by the system clock going back", () => {
  const initialState = { ...new CircuitBreaker().toJSON(), state: "OPEN" as const, openedAt: Date.now() + 1e9 };
  const breaker = new CircuitBreaker({ initialState });
  vi.setSystemTime(0);
  vi.advanceTimersByTime(60_000);
  expect(breaker.state).toBe("HALF_OPEN");
});

test("refuses a saved state of another version, or a damaged one", () => {
  const restore = (change: object) => () =>
    new CircuitBreaker({ initialState: { ...new CircuitBreaker().toJSON(), ...change } });
  expect(restore({ version: 2 })).toThrow(expect.objectContaining({ code: "unsupported_state_version" }));
  expect(restore({ state: "OPEN" })).toThrow("openedAt");
  expect(restore({ window: [null] })).toThrow("window");
});

test("a subclass of its error matches only its own instances", () => {
  class StockClosed extends CircuitOpenError {}
  expect([new StockClosed(), new CircuitOpenError(), reset()].map((e) => e instanceof StockClosed)).toEqual([
    true,
    false,
    false,
  ]);
});

test("a caller refused during a probe backs off as usual", async () => {
  const breaker = new CircuitBreaker({ recoveryTimeoutMs: 0, probeTimeoutMs: 60_000 });
  breaker.open();
  void breaker.execute(() => new Promise((resolve) => setTimeout(resolve, 20)));
  const start = Date.now();
  await outcome(compose(new RetryPolicy({ initialDelayMs: 50, jitter: false }), breaker).execute(() => 1));
  expect(Date.now() - start).toBe(50);
});

test.each([
  [httpError(404), "CLOSED"],
  [new Error("Failed to fetch user: Not Found"), "CLOSED"],
  [Object.assign(new Error("duplicate key"), { code: "23505", severity: "ERROR" }), "CLOSED"],
  [Object.assign(new Error("no such file"), { code: "ENOENT" }), "HALF_OPEN"],
  [new TypeError("x is not a function"), "HALF_OPEN"],
  [new Error("id must be a number"), "HALF_OPEN"],
  [new DOMException("left", "AbortError"), "HALF_OPEN"],
])("a probe that ends in %s leaves it %s", async (error, state) => {
  const breaker = new CircuitBreaker({ recoveryTimeoutMs: 0 });
  breaker.open();
  await outcome(breaker.execute(() => Promise.reject(error)));
  expect(breaker.state).toBe(state);
});

test("a rate counts the server's other answers as healthy calls", async () => {
  const breaker = new CircuitBreaker({ failureRate: 0.5, minimumCalls: 2 });
  for (let call = 1; call <= 30; call++) {
    await breaker.execute(() => Promise.reject(httpError(call % 10 ? 404 : 503))).catch(() => {});
  }
  expect(breaker.state).toBe("CLOSED");
});

test("opens on a rate when a success is the call that fills the window", async () => {
  expect(await play(new CircuitBreaker({ failureRate: 0.5, minimumCalls: 10 }), "fffffffffs")).toBe("OPEN");
});

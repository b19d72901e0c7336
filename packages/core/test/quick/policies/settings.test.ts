import { Bulkhead, CircuitBreaker, compose, ErrorRecovery, FallbackPolicy } from "@dbg/core";
import { RetryBudget, RetryPolicy, TimeoutPolicy } from "@dbg/core";
import { expect, test } from "vitest";

const refusal = (name: string): unknown =>
  expect.objectContaining({ code: "invalid_option", message: expect.stringContaining(name), hint: expect.any(String) });

test.each<[string, new (options: never) => unknown, unknown]>([
  ["retries", RetryPolicy, { retries: 3 }],
  ["maxAttempts", RetryPolicy, { maxAttempts: 0 }],
  ["maxAttempts", RetryPolicy, { maxAttempts: 1.5 }],
  ["initialDelayMs", RetryPolicy, { initialDelayMs: "100" }],
  ["maxDelayMs", RetryPolicy, { maxDelayMs: NaN }],
  ["deadlineMs", RetryPolicy, { deadlineMs: 2 ** 31 }],
  ["retryOn", RetryPolicy, { retryOn: async () => false }],
  ["budget", RetryPolicy, { budget: 10 }],
  ["an object", RetryPolicy, 3],
  ["capacity", RetryBudget, { capacity: 0 }],
  ["resetTimeout", CircuitBreaker, { resetTimeout: 1 }],
  ["failureRate", CircuitBreaker, { failureRate: 50 }],
  ["windowMs", CircuitBreaker, { windowMs: 1000 }],
  ["initialState", CircuitBreaker, { initialState: null }],
  ["timeoutMs", TimeoutPolicy, {}],
  ["maxQueued", Bulkhead, { maxConcurrent: 1, maxQueued: -1 }],
  ["handler", FallbackPolicy, {}],
  ["handler", FallbackPolicy, { value: 1, handler: () => 1 }],
  ["classifier", ErrorRecovery, { classifier: {} }],
])("a bad %s is refused by name when the policy is made (%#)", (name, Policy, options) => {
  expect(() => new Policy(options as never)).toThrow(refusal(name));
});

test("a setting that is undefined takes its default", () => {
  expect(new RetryPolicy({ initialDelayMs: undefined, jitter: false }).computeDelay(1)).toBe(1000);
});

test("a bad argument of a method is refused by name", async () => {
  const retry = new RetryPolicy();
  expect(() => retry.computeDelay(0)).toThrow(refusal("attempt"));
  expect(() => retry.wrap(() => 1, { idempotencyKey: "fixed" as never })).toThrow(refusal("idempotencyKey"));
  expect(() => compose(retry, {} as never)).toThrow(refusal("argument 2"));
  expect(() => new CircuitBreaker().on("opened" as never, () => {})).toThrow(refusal("opened"));
  expect(() => new ErrorRecovery().register("NETWRK" as never, () => {})).toThrow(refusal("NETWRK"));
  await expect(retry.execute(() => 1, { idempotant: false } as never)).rejects.toEqual(refusal("idempotant"));
  await expect(retry.execute(() => 1, { signal: new AbortController() as never })).rejects.toEqual(refusal("signal"));
  await expect(retry.execute(() => 1, AbortSignal.abort() as never)).rejects.toEqual(refusal("{ signal }"));
  await expect(retry.execute(Promise.resolve() as never)).rejects.toEqual(refusal("operation"));
});

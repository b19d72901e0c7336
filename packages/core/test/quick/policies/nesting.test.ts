import { callContext, compose, FallbackPolicy, RetryPolicy } from "@dbg/core";
import { expect, test, vi } from "vitest";
import { fail } from "../../policies/support.js";

const retry = new RetryPolicy({ initialDelayMs: 0 });
const once = new RetryPolicy({ initialDelayMs: 0, idempotent: false });
const key = (): string => callContext().idempotencyKey;

test.each([false, true])("a nested execute has its own key, with asyncContext %s", async (asyncContext) => {
  const batch = retry.wrap(
    () =>
      Promise.all([
        retry.execute(key, { idempotencyKey: "A" }),
        retry.execute(() => Promise.resolve().then(key), { idempotencyKey: "B" }).catch((error) => error.code),
        key(),
      ]),
    { asyncContext, idempotencyKey: () => "batch" },
  );
  expect(await batch()).toEqual(["A", asyncContext ? "B" : "no_call_context", "batch"]);
});

test("a nested fallback's handler has its own call's key", async () => {
  const inner = (): Promise<string> => new FallbackPolicy({ handler: key }).execute(fail, { idempotencyKey: "A" });
  expect(await retry.wrap(inner, { asyncContext: true })()).toBe("A");
});

test.each([
  [retry, once],
  [once, retry],
])("one policy's idempotent: false binds the other, in order %#", async (outer, inner) => {
  const operation = vi.fn(fail);
  await expect(compose(outer, inner).execute(operation)).rejects.toThrow();
  await expect(outer.wrap(inner.wrap(operation))()).rejects.toThrow();
  expect(operation).toHaveBeenCalledTimes(2);
  await expect(compose(outer, inner).execute(operation, { idempotencyKey: "A" })).rejects.toThrow();
  expect(operation).toHaveBeenCalledTimes(2 + 9);
});

test("a predicate that returns a promise is refused, and the success is not repeated", async () => {
  const operation = vi.fn();
  const policy = new RetryPolicy({ retryOnResult: (() => Promise.resolve(false)) as never });
  await expect(policy.execute(operation)).rejects.toThrow("retryOnResult must return a boolean");
  expect(operation).toHaveBeenCalledOnce();
});

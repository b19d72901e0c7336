import { callContext, CircuitBreaker, compose, RetryPolicy, TimeoutPolicy, type CallContext } from "@dbg/core";
import { describe, expect, test, vi } from "vitest";
import { fail, hang, outcome, useFakeClock } from "../../policies/support.js";

useFakeClock();

const retry = new RetryPolicy();
const timeout = new TimeoutPolicy({ timeoutMs: 60_000 });
const breaker = new CircuitBreaker({ failureThreshold: Infinity });

type Body = (context: CallContext) => Promise<unknown>;

describe.each<[string, (body: Body, signal?: AbortSignal) => Promise<unknown>]>([
  ["compose", (body, signal) => compose(retry, breaker, timeout).execute(body, { signal })],
  ["wrap in wrap", (body, signal) => retry.wrap(breaker.wrap(timeout.wrap(() => body(callContext()))), { signal })()],
  [
    "breaker round retry",
    (body, signal) =>
      breaker.wrap(
        retry.wrap(() => body(callContext())),
        { signal },
      )(),
  ],
  ["execute in execute", (body, signal) => retry.execute((context) => timeout.execute(body, context), { signal })],
])("through %s", (_way, run) => {
  test("the attempt and the key flow inward", async () => {
    const seen: CallContext[] = [];
    await outcome(run((context) => (seen.push(context), fail())));
    expect(seen.map(({ attempt }) => attempt)).toEqual([1, 2, 3]);
    expect(new Set(seen.map(({ idempotencyKey }) => idempotencyKey)).size).toBe(1);
  });

  test("the signal flows inward", async () => {
    const controller = new AbortController();
    const seen: AbortSignal[] = [];
    const call = run(({ signal }) => (seen.push(signal), hang()), controller.signal);
    controller.abort("gone");
    expect(await outcome(call)).toBe("gone");
    expect(seen.map(({ reason }) => reason)).toEqual(["gone"]);
  });
});

test("a wrapper keeps this, the arguments, the name and the length", async () => {
  function add(this: { base: number }, a: number, b: number): number {
    return this.base + a + b;
  }
  const wrapped = breaker.wrap(retry.wrap(add));
  expect(await wrapped.call({ base: 1 }, 2, 3)).toBe(6);
  expect([wrapped.name, wrapped.length]).toEqual(["add", 2]);
});

test("an inner wrapper's options hold for the outer policy", async () => {
  const post = vi.fn((_order: string) => fail());
  await outcome(retry.wrap(timeout.wrap(post, { idempotent: false }))("7"));
  expect(post).toHaveBeenCalledTimes(1);
  await outcome(retry.wrap(timeout.wrap(post, { idempotent: false }), { idempotencyKey: (order) => order })("7"));
  expect(post).toHaveBeenCalledTimes(4);
  expect(() => retry.wrap(timeout.wrap(post, { idempotent: false }), { idempotent: true })).toThrow("set twice");
});

test("a wrapper finds the signal in its arguments", async () => {
  const get = retry.wrap((_init: RequestInit) => hang(), { signal: (init) => init.signal });
  await expect(get({ signal: AbortSignal.abort("gone") })).rejects.toBe("gone");
});

test("callContext follows an await only if asked to", async () => {
  const read = async (): Promise<number> => (await null, callContext().attempt);
  expect(await timeout.wrap(read, { asyncContext: true })()).toBe(1);
  await expect(timeout.wrap(read)()).rejects.toMatchObject({ code: "no_call_context" });
});

test("a different call made inside an operation has a key of its own", async () => {
  const inner = retry.wrap(async () => (await null, callContext().idempotencyKey));
  const outer = retry.wrap(async () => [await inner(), await inner(), callContext().idempotencyKey], {
    asyncContext: true,
  });
  expect(new Set(await outer()).size).toBe(3);
});

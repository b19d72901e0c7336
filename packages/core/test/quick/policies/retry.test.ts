import { getEventListeners } from "node:events";
import { compose, ErrorClassifier, RetryBudget, RetryPolicy, TimeoutError, TimeoutPolicy } from "@dbg/core";
import type { CallContext, RetryOptions } from "@dbg/core";
import { describe, expect, test, vi } from "vitest";
import { fail, hang, httpError, outcome, reset, useFakeClock } from "../../policies/support.js";

useFakeClock();

/** The times at which an operation that always throws `error` is tried, and why the policy stopped. */
async function attempts(options: RetryOptions, error: unknown): Promise<{ at: number[]; reason: string | undefined }> {
  const start = Date.now();
  const at: number[] = [];
  let reason: string | undefined;
  const retry = new RetryPolicy({ jitter: false, onGiveUp: (event) => (reason = event.reason), ...options });
  const thrown = await outcome(
    retry.execute(() => {
      at.push(Date.now() - start);
      throw error;
    }),
  );
  expect(thrown).toBe(error);
  return { at, reason };
}

describe("delays", () => {
  test("double up to the cap, and maxAttempts counts the first call", async () => {
    const { at, reason } = await attempts({ maxAttempts: 5, maxDelayMs: 3000 }, reset());
    expect(at).toEqual([0, 1000, 3000, 6000, 9000]);
    expect(reason).toBe("attempts");
  });

  test.each([{}, { jitterSeed: 0 }])("cover the whole range from zero, given %j", (options) => {
    const retry = new RetryPolicy(options);
    const draws = Array.from({ length: 2000 }, () => retry.computeDelay(3));
    expect(new Set(draws.map((ms) => Math.floor(ms / 1000)))).toEqual(new Set([0, 1, 2, 3]));
  });

  test("repeat for one seed and differ between seeds", () => {
    const draws = (jitterSeed: number): number[] => {
      const retry = new RetryPolicy({ jitterSeed });
      return [1, 2, 3].map((attempt) => retry.computeDelay(attempt));
    };
    expect(draws(7)).toEqual(draws(7));
    expect(draws(7)).not.toEqual(draws(8));
  });

  test("stay finite after any number of attempts", () => {
    expect(new RetryPolicy({ jitter: false }).computeDelay(5000)).toBe(60_000);
    expect(new RetryPolicy({ initialDelayMs: 0 }).computeDelay(5000)).toBe(0);
  });
});

describe("what is retried", () => {
  test.each([
    ["validation", httpError(422)],
    ["permission", httpError(403)],
    ["cancellation", new DOMException("This operation was aborted", "AbortError")],
    ["programming", new TypeError("Cannot read properties of undefined (reading 'id')")],
  ])("not a %s error", async (_kind, error) => {
    expect(await attempts({}, error)).toEqual({ at: [0], reason: "not_retryable" });
  });

  test.each([new Error("gremlins"), "gremlins", undefined])("the unrecognised %s", async (error) => {
    expect((await attempts({}, error)).at).toHaveLength(3);
  });

  test("what the user's rules or predicate say", async () => {
    const classifier = new ErrorClassifier({ rules: [{ match: /gremlins/, type: "VALIDATION" }] });
    expect((await attempts({ classifier }, new Error("gremlins"))).at).toHaveLength(1);
    expect((await attempts({ retryOn: (_, { type }) => type === "NOT_FOUND" }, httpError(404))).at).toHaveLength(3);
  });

  test("the last error is thrown as itself", async () => {
    const errors = [reset(), reset(), reset()];
    expect(await outcome(new RetryPolicy().execute(({ attempt }) => Promise.reject(errors[attempt - 1])))).toBe(
      errors[2],
    );
  });

  test("a 503 response, of which only the last keeps its body", async () => {
    const responses = [1, 2, 3].map(() => new Response("busy", { status: 503 }));
    const call = new RetryPolicy({ retryOnResult: true }).execute(({ attempt }) => responses[attempt - 1]);
    expect(await outcome(call)).toBe(responses[2]);
    expect(responses.map(({ bodyUsed }) => bodyUsed)).toEqual([true, true, false]);
  });

  test.each([new Response("", { status: 404 }), { status: 503 }, null])("not the result %o", async (result) => {
    const operation = vi.fn(() => result);
    expect(await outcome(new RetryPolicy({ retryOnResult: true }).execute(operation))).toBe(result);
    expect(operation).toHaveBeenCalledOnce();
  });

  test("a result that the user picks", async () => {
    const retry = new RetryPolicy({ retryOnResult: (job: { done: boolean }) => !job.done });
    expect(await outcome(retry.execute(({ attempt }) => ({ done: attempt === 2 })))).toEqual({ done: true });
  });
});

describe("Retry-After", () => {
  test.each([
    { "retry-after": "90" },
    { "Retry-After": "Tue, 01 Jan 2030 00:01:30 GMT" },
    { "retry-after-ms": "90000" },
  ] as Record<string, string>[])("is waited for, even above maxDelayMs: %j", async (headers) => {
    expect((await attempts({ maxAttempts: 2 }, httpError(429, headers))).at).toEqual([0, 90_000]);
  });

  test("past the deadline ends the call at once", async () => {
    const error = httpError(429, { "retry-after": "90" });
    expect(await attempts({ deadlineMs: 60_000 }, error)).toEqual({ at: [0], reason: "deadline" });
    expect(
      await outcome(
        compose(new TimeoutPolicy({ timeoutMs: 60_000 }), new RetryPolicy()).execute(() => Promise.reject(error)),
      ),
    ).toBe(error);
  });

  test("of a day is not waited for unless the settings allow it", async () => {
    const error = httpError(503, { "retry-after": "86400" });
    expect(await attempts({}, error)).toEqual({ at: [0], reason: "retry_after" });
    expect((await attempts({ maxAttempts: 2, deadlineMs: 90_000_000 }, error)).at).toEqual([0, 86_400_000]);
  });
});

describe("a signal", () => {
  test("that is already aborted keeps the operation from running", async () => {
    const operation = vi.fn();
    await expect(new RetryPolicy().execute(operation, { signal: AbortSignal.abort("gone") })).rejects.toBe("gone");
    expect(operation).not.toHaveBeenCalled();
  });

  test.each([
    ["a wait", fail],
    ["an attempt that ignores it", hang],
  ])("ends %s, and leaves no timer or listener", async (_when, behaviour) => {
    const controller = new AbortController();
    const operation = vi.fn((_context: CallContext) => behaviour());
    const retry = new RetryPolicy({ jitter: false, attemptTimeoutMs: 5000 });
    const call = retry.execute(operation, { signal: controller.signal });
    await vi.advanceTimersByTimeAsync(10);
    const reason = new Error("the user left");
    controller.abort(reason);

    await expect(call).rejects.toBe(reason);
    await vi.advanceTimersByTimeAsync(0);
    expect(vi.getTimerCount()).toBe(0);
    expect(getEventListeners(controller.signal, "abort")).toEqual([]);
    expect(operation).toHaveBeenCalledOnce();
  });
});

describe("time limits", () => {
  test("an attempt that takes too long is aborted, and the next has a fresh signal", async () => {
    const signals: AbortSignal[] = [];
    const call = new RetryPolicy({ attemptTimeoutMs: 50 }).execute(({ signal }) =>
      signals.push(signal) === 1 ? hang() : "done",
    );
    expect(await outcome(call)).toBe("done");
    expect(signals.map(({ aborted }) => aborted)).toEqual([true, false]);
    expect(signals[0]!.reason).toBeInstanceOf(TimeoutError);
  });

  test("the deadline cuts an attempt short, and names the error before it", async () => {
    const start = Date.now();
    const retry = new RetryPolicy({ deadlineMs: 1500, maxAttempts: Infinity, jitter: false });
    const error = await outcome(retry.execute(({ attempt }) => (attempt === 1 ? fail() : hang())));
    expect(error).toMatchObject({ code: "timeout", timeoutMs: 1500, cause: { code: "ECONNRESET" } });
    expect(Date.now() - start).toBe(1500);
  });
});

describe("a budget", () => {
  test("is shared between policies, and refilled by time", async () => {
    const options = { budget: new RetryBudget({ capacity: 3, retriesPerCall: 0 }), initialDelayMs: 0 };
    expect((await attempts(options, reset())).at).toHaveLength(3);
    expect(await attempts(options, reset())).toMatchObject({ at: { length: 2 }, reason: "budget" });
    vi.advanceTimersByTime(60_000);
    expect(options.budget.available).toBe(3);
  });

  test("is refilled by calls, and not spent on an error that is not retried", async () => {
    const budget = new RetryBudget({ capacity: 1, retriesPerCall: 0.1, retriesPerSecond: 0 });
    budget.withdraw();
    for (let call = 0; call < 10; call++) await attempts({ budget }, httpError(400));
    expect(budget.available).toBe(1);
  });
});

describe("idempotency", () => {
  async function keys(retry: RetryPolicy, options?: Parameters<RetryPolicy["execute"]>[1]): Promise<string[]> {
    const seen: string[] = [];
    await outcome(retry.execute(({ idempotencyKey }) => (seen.push(idempotencyKey), fail()), options));
    return seen;
  }

  test("every attempt of a call has one key, and the next call another", async () => {
    const retry = new RetryPolicy();
    const first = await keys(retry);
    const second = await keys(retry);
    expect(first).toEqual([first[0], first[0], first[0]]);
    expect(second[0]).not.toBe(first[0]);
  });

  test("an operation that is not idempotent is retried only with the caller's key", async () => {
    expect(await keys(new RetryPolicy(), { idempotent: false })).toHaveLength(1);
    expect(await keys(new RetryPolicy({ idempotent: false }))).toHaveLength(1);
    expect(await keys(new RetryPolicy(), { idempotent: false, idempotencyKey: "k" })).toEqual(["k", "k", "k"]);
  });
});

test("a listener that fails is a warning, and the call goes on", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  const retry = new RetryPolicy({ onRetry: () => Promise.reject(new Error("no metrics")) });
  expect(await outcome(retry.execute(({ attempt }) => (attempt === 1 ? fail() : "done")))).toBe("done");
  expect(warn).toHaveBeenCalledOnce();
  warn.mockRestore();
});

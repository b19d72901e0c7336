import { expect, onTestFinished, test, vi } from "vitest";
import { ErrorClassifier } from "../../../src/classify/classifier.js";
import { error } from "../../classify/support.js";

const NOW = Date.parse("2030-01-01T00:00:00Z");

function waitOf(input: unknown): number | undefined {
  const now = vi.spyOn(Date, "now").mockReturnValue(NOW);
  onTestFinished(() => now.mockRestore());
  return ErrorClassifier.classify(input).retryAfterMs;
}

test.each<[Record<string, string>, number | undefined]>([
  [{ "Retry-After": "7" }, 7000],
  [{ "Retry-After": "0" }, 0],
  [{ "Retry-After": "Tue, 01 Jan 2030 00:00:09 GMT" }, 9000],
  [{ "Retry-After": "Tue Jan  1 00:00:09 2030" }, 9000],
  [{ "Retry-After": "Mon, 01 Jan 2029 00:00:00 GMT" }, 0],
  [{ "Retry-After": "Tue, 01 Jan 2030 01:00:09 GMT", Date: "Tue, 01 Jan 2030 01:00:05 GMT" }, 4000],
  [{ "Retry-After": "-5" }, undefined],
  [{ "Retry-After": "soon" }, undefined],
  [{ "Retry-After": "1", "retry-after-ms": "250" }, 250],
  [{ "X-RateLimit-Reset": `${NOW / 1000 + 30}` }, 30_000],
  [{ "X-RateLimit-Reset": `${NOW + 40}` }, 40],
  [{ "RateLimit-Reset": "12" }, 12_000],
  [{ RateLimit: '"day";r=0;t=5' }, 5000],
  [{ "anthropic-ratelimit-tokens-reset": "2030-01-01T00:00:02Z" }, 2000],
  [
    { "x-ratelimit-reset-requests": "20ms", "x-ratelimit-reset-tokens": "1m3s", "x-ratelimit-remaining-tokens": "0" },
    63_000,
  ],
])("%j means a wait of %s ms, wherever the headers are kept", (headers, expected) => {
  expect(waitOf(new Response(null, { status: 429, headers }))).toBe(expected);
  expect(waitOf(error({ status: 429, headers: new Headers(headers) }))).toBe(expected);
  expect(waitOf(error({ cause: error({ response: { statusCode: 429, headers } }) }))).toBe(expected);
});

test("a reset header is no wait unless the call was throttled", () => {
  expect(waitOf({ status: 500, headers: { "x-ratelimit-reset": "3600" } })).toBeUndefined();
});

test("a library's own field or sentence gives the wait", () => {
  expect(waitOf(error({ code: "circuit_open", retryAfterMs: 42 }))).toBe(42);
  expect(waitOf(error({ retryAfter: 2 }))).toBe(2000);
  expect(waitOf(error({ status: 429, error: { details: [{ retryDelay: "4s" }] } }))).toBe(4000);
  expect(waitOf("Rate limit hit. Try again in 2.5s.")).toBe(2500);
  expect(waitOf("Too many requests, retry after 2 minutes")).toBe(120_000);
});

import { tmpdir } from "node:os";
import { ErrorClassifier, executionLog, RetryPolicy, setupLogging } from "@dbg/core";
import { expect, test } from "vitest";

const runs = executionLog({ agent: "never-written", dir: tmpdir() });

test.each<[string, () => unknown]>([
  ["retriable", () => new ErrorClassifier({ rules: [{ match: "X", type: "BUG", retriable: true } as never] })],
  ["rule is not", () => new ErrorClassifier({ rule: [] } as never)],
  ["redact.keys", () => setupLogging({ redact: { keys: ["user.ssn4"] } })],
  ["durationMs", () => runs.record({ durationMs: NaN })],
  ["status", () => runs.record({ durationMs: 1, status: "ok" as never })],
  ["impact", () => runs.record({ durationMs: 1, impact: "low" as never })],
  ["impact", () => runs.execute(() => 1, { impact: "low" as never })],
  ["initialDelayMs", () => new RetryPolicy({ initialDelayMs: 120_000 })],
])("refuses a bad %s by name", (name, make) => {
  expect(make).toThrow(expect.objectContaining({ code: "invalid_option", message: expect.stringContaining(name) }));
});

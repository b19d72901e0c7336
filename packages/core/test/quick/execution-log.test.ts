import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, expectTypeOf, test, vi } from "vitest";
import { executionLog, REDACTED, withLogContext } from "../../src/index.js";

let dir: string;
beforeEach(() => {
  dir = mkdtempSync(join(tmpdir(), "dbg-executions-"));
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-03-09T23:59:00Z") });
});
afterEach(() => {
  vi.useRealTimers();
  rmSync(dir, { recursive: true, force: true });
});

const open = (): ReturnType<typeof executionLog> => executionLog({ dir, category: "web", agent: "shop" });

function read(kind: string, day = "2026-03-09"): Record<string, unknown>[] {
  const lines = readFileSync(join(dir, "web", "shop", `${kind}-${day}.jsonl`), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line) as Record<string, unknown>);
}

test("records a run with its input as it was, redacted", async () => {
  const input = { items: [1], password: "fake" };
  const run = (): Promise<number> => Promise.resolve(input.items.push(2));
  await withLogContext({ reqId: 7 }, () => open().execute(run, { input, taskId: "t", output: (count) => ({ count }) }));
  expect(read("execution")).toEqual([
    {
      schema_version: 1,
      timestamp: "2026-03-09T23:59:00.000Z",
      agent: "web/shop",
      task_id: "t",
      status: "SUCCESS",
      duration_ms: expect.any(Number) as number,
      input: { items: [1], password: REDACTED },
      output: { count: 2 },
      metadata: { reqId: 7 },
    },
  ]);
});

test("a failure is in both files under one task id, and is thrown as itself", async () => {
  const error = Object.assign(new Error("no answer from redis://:fake@cache"), { code: "ETIMEDOUT" });
  await expect(open().execute(() => Promise.reject(error), { impact: "HIGH" })).rejects.toBe(error);
  const [execution] = read("execution");
  expect(execution?.status).toBe("TIMEOUT");
  expect(read("errors")).toMatchObject([
    {
      task_id: execution?.task_id,
      error: { type: "Error", message: `no answer from redis://:${REDACTED}@cache`, context: { code: "ETIMEDOUT" } },
      impact: "HIGH",
      recovery_attempted: false,
    },
  ]);
});

test("whatever is thrown is a failure", () => {
  const fail = open().wrap((thrown: unknown) => {
    throw thrown;
  });
  for (const thrown of [undefined, "", { message: "plain" }]) {
    try {
      fail(thrown);
    } catch (error) {
      expect(error).toBe(thrown);
    }
  }
  expect(read("execution").map(({ status }) => status)).toEqual(["FAILED", "FAILED", "FAILED"]);
  expect(read("errors")[2]).toMatchObject({ error: { type: "NonError", message: "plain" } });
});

test("a wrapped function keeps its types, its this and its timing, and its arguments stay private", async () => {
  const add = open().wrap(function (this: { base: number }, n: number) {
    return this.base + n;
  });
  const load = open().wrap((id: string) => Promise.resolve([id]), {
    input: (id) => ({ id }),
    output: (ids) => ids.length,
  });
  expectTypeOf(add).toEqualTypeOf<(this: { base: number }, n: number) => number>();
  expectTypeOf(load).returns.toEqualTypeOf<Promise<string[]>>();
  expect(add.call({ base: 1 }, 2)).toBe(3);
  expect(await load("a")).toEqual(["a"]);
  expect(read("execution").map(({ input }) => input)).toEqual([{}, { id: "a" }]);
});

test("starts a file each day, also after the folder was removed", () => {
  const log = open();
  log.performance();
  rmSync(dir, { recursive: true });
  vi.setSystemTime(new Date("2026-03-10T00:00:01Z"));
  log.performance({ api_calls: 3 });
  expect(read("performance", "2026-03-10")).toMatchObject([{ metrics: { api_calls: 3 } }]);
});

test.each(["..", "../a", "a/b", "a\\b", "C:", "", "a\0"])("refuses the name %j, which is not one folder's", (name) => {
  expect(() => executionLog({ dir, agent: name })).toThrow("agent must be");
  expect(() => executionLog({ dir, agent: "a", category: name })).toThrow("category must be");
  expect(readdirSync(dir)).toEqual([]);
});

test("nothing that goes wrong in recording a call breaks it", () => {
  writeFileSync(join(dir, "default"), "");
  const fail = vi.fn((): never => {
    throw new Error("no");
  });
  expect(executionLog({ dir, agent: "a", onError: fail }).wrap(() => 7, { input: fail, output: fail })()).toBe(7);
  expect(fail).toHaveBeenLastCalledWith(expect.objectContaining({ code: "log_unwritable" }));
});

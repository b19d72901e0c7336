import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { findProject } from "@dbg/runner";
import { expect, test } from "vitest";
import { folderWith, seeded } from "../../../../tooling/test/support/project.js";
import { PerformanceMonitor, performanceReport } from "../../src/index.js";

test("results, errors and `this` pass through, sync and async, and each call is counted", async () => {
  const monitor = new PerformanceMonitor({ eventLoop: false });
  const error = new Error("no");
  const cart = {
    total: 3,
    plus: monitor.wrap("op", function (this: { total: number }, more: number) {
      return this.total + more;
    }),
  };
  expect(cart.plus(4)).toBe(7);
  expect(() =>
    monitor.measure("op", () => {
      throw error;
    }),
  ).toThrow(error);
  const pending = monitor.measure("op", () => sleep(1, "late"));
  expect(monitor.stats("op")?.count).toBe(2);
  expect(await pending).toBe("late");
  await expect(monitor.measure("op", () => Promise.reject(error))).rejects.toBe(error);
  const stop = monitor.start("op");
  expect(stop()).toBe(stop());
  expect(monitor.stats("op")).toMatchObject({ count: 5, errors: 2 });
});

test("percentiles are within 1% of the true ones, from microseconds to minutes", () => {
  const monitor = new PerformanceMonitor({ eventLoop: false });
  const random = seeded(3);
  const values = Array.from({ length: 20_000 }, () => 10 ** (8 * random() - 3)).sort((a, b) => a - b);
  for (const value of values) monitor.record("op", value);
  const { p50Ms, p95Ms, p99Ms } = monitor.stats("op")!;
  for (const [found, share] of [
    [p50Ms, 0.5],
    [p95Ms, 0.95],
    [p99Ms, 0.99],
  ] as const) {
    expect(Math.abs(found / values[share * values.length - 1]! - 1)).toBeLessThan(0.01);
  }
});

test("names that are data do not grow without bound, and lose no call", () => {
  const monitor = new PerformanceMonitor({ eventLoop: false });
  for (let id = 0; id < 600; id++) monitor.record(`/orders/${id}`, 1);
  expect([Object.keys(monitor.report().operations).length, monitor.stats("(other)")?.count]).toEqual([501, 100]);
});

test("a blocked event loop shows as delay", async () => {
  const monitor = new PerformanceMonitor();
  await sleep(40);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
  await sleep(40);
  monitor.close();
  expect(monitor.report().eventLoopDelay?.maxMs).toBeGreaterThan(70);
});

test("the report uses the baseline that the program gave", () => {
  const { root } = folderWith();
  const monitor = new PerformanceMonitor({ cwd: root, eventLoop: false, baselines: { query: 2 } });
  for (let call = 0; call < 5; call++) monitor.record("query", 9);
  monitor.save();
  expect(performanceReport(findProject(root)).programs[0]?.operations).toMatchObject([
    { drift: { baselineMs: 2, verdict: "slower" } },
  ]);
});

test("earlier runs are the baseline, and a damaged file is named and left out", async () => {
  const { root } = folderWith();
  const runOf = async (ms: number) => {
    await sleep(2);
    const monitor = new PerformanceMonitor({ name: "../shop", cwd: root, eventLoop: false });
    for (let call = 0; call < 5; call++) monitor.record("checkout", ms);
    return { file: monitor.save(), drift: monitor.compare() };
  };
  fs.writeFileSync((await runOf(1)).file, "{");
  expect((await runOf(10)).drift).toEqual([]);
  expect((await runOf(11)).drift).toMatchObject([{ verdict: "same" }]);
  expect((await runOf(30)).drift).toMatchObject([{ operation: "checkout", verdict: "slower" }]);

  const { programs, unreadable } = performanceReport(findProject(root));
  expect(programs).toMatchObject([
    { name: "../shop", runs: 3, operations: [{ drift: { verdict: "slower" }, history: { length: 3 } }] },
  ]);
  expect(unreadable).toEqual([expect.stringMatching(/^\.dbg\/performance\/[^/]+\/[^/]+$/)]);
});

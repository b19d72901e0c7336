import type { TestResult } from "@dbg/runner";
import { describe, expect, test } from "vitest";
import { Comparison } from "../../src/explain/flaky/comparison.js";
import { causeByPinning, PINNABLE_FACTORS, loadCause } from "../../src/explain/flaky/factors.js";
import { orderCause } from "../../src/explain/flaky/order.js";
import { AS_IT_IS, type Setting } from "../../src/explain/flaky/runs.js";
import { chanceOfGap, passesNeeded, rateOf } from "../../src/failure/statistics.js";
import type { Observation } from "../../src/session/observe.js";

describe("the statistics", () => {
  test("give Wilson's interval and Fisher's chance", () => {
    const { low, high } = rateOf({ runs: 20, failures: 5 }).interval;
    expect([low, high]).toEqual([expect.closeTo(0.1119, 3), expect.closeTo(0.4687, 3)]);
    expect(rateOf({ runs: 20, failures: 0 }).interval).toEqual({ low: 0, high: expect.closeTo(0.1611, 3) });
    expect(chanceOfGap({ runs: 4, failures: 3 }, { runs: 4, failures: 1 })).toBeCloseTo(17 / 70);
  });

  test("ask for more passes of a rarer failure, a shorter measurement and a later patch", () => {
    const usual = passesNeeded({ runs: 40, failures: 20 }, 1);
    expect(usual).toBe(16);
    expect(passesNeeded({ runs: 40, failures: 4 }, 1)).toBeGreaterThan(usual);
    expect(passesNeeded({ runs: 4, failures: 2 }, 1)).toBeGreaterThan(usual);
    expect(passesNeeded({ runs: 40, failures: 20 }, 500)).toBeGreaterThan(usual);
    expect(passesNeeded({ runs: 40, failures: 0 }, 1)).toBe(Infinity);
  });
});

describe("the experiments", () => {
  /** A suite of the tests a to h, in which a rule says whether d fails after the tests that ran before it. */
  function comparisonOf(fails: (before: string, setting: Setting, index: number) => boolean) {
    const runOf = (setting: Setting, index: number) => {
      const order = setting.conditions?.order ?? [..."abcdefgh"];
      const tests = order.map((id, at) => {
        const status = id === "d" && fails(order.slice(0, at).join(""), setting, index) ? "failed" : "passed";
        return { id, name: id, file: null, status } as TestResult;
      });
      const failingTests = tests.filter(({ status }) => status === "failed");
      return { tests, failingTests, passed: failingTests.length === 0, limit: null } as unknown as Observation;
    };
    const baseline = Array.from({ length: 20 }, (_, index) => runOf(AS_IT_IS, index));
    const victim = baseline.flatMap(({ tests }) => tests).find(({ status }) => status === "failed") ?? null;
    return new Comparison(victim, baseline, async (setting, index) => runOf(setting, index));
  }
  const pinnable = (name: string) => PINNABLE_FACTORS.find(({ factor }) => factor === name)!;

  test.each([
    ['"b" pollutes "d"', /b/],
    ['"g" pollutes "d"', /g/],
    ['"e" pollutes "d"', /e(?!.*h)/],
    ['"d" needs what "a" leaves behind', /^[^a]*$/],
    ['"d" fails when other tests run before it, and no single one was shown to be why', /a.*c/],
  ])("find that %s", async (claim, rule) => {
    expect(await orderCause(comparisonOf((before) => rule.test(before)))).toMatchObject({ claim });
  });

  test("find a test that pollutes only under some seeds", async () => {
    const comparison = comparisonOf(
      (before, { conditions }, index) => /b/.test(before) && (conditions?.seed ?? index) % 4 === 3,
    );
    expect(await causeByPinning(pinnable("seed"), comparison)).toMatchObject({
      factor: "order",
      polluter: { name: "b" },
    });
  });

  test("bring out a failure by the time zone, and by load", async () => {
    const zoned = comparisonOf((_, { env }) => env?.["TZ"] === "Asia/Kathmandu");
    expect(await causeByPinning(pinnable("time_zone"), zoned)).toMatchObject({ test: "d", raised: { rate: 1 } });
    const timed = comparisonOf((_, { isLoaded }, index) => (isLoaded ? index % 4 > 0 : index === 7));
    expect(await loadCause(timed)).toMatchObject({ factor: "load", control: { failures: 1, runs: 20 } });
  });

  test("blame no factor for a failure that none of them moves, or that only a stopped clock makes", async () => {
    let runs = 0;
    const comparison = comparisonOf(() => runs++ % 3 === 0);
    expect(await orderCause(comparison)).toBeNull();
    for (const each of PINNABLE_FACTORS) expect(await causeByPinning(each, comparison)).toBeNull();
    expect(await loadCause(comparison)).toBeNull();
    expect(
      await causeByPinning(
        pinnable("clock"),
        comparisonOf((_, { conditions }) => conditions?.now !== undefined),
      ),
    ).toBeNull();
  });
});

import { findProject, type TestResult } from "@dbg/runner";
import { describe, expect, test } from "vitest";
import { Reproduction } from "../src/detect.js";
import { dialCause, DIALS, loadCause } from "../src/flaky/factors.js";
import { Inquiry } from "../src/flaky/inquiry.js";
import { AS_IT_IS, type Setting } from "../src/flaky/lab.js";
import { ruleOutLuck } from "../src/flaky/luck.js";
import { orderCause } from "../src/flaky/order.js";
import { chanceOfGap, passesNeeded, rateOf } from "../src/flaky/statistics.js";
import { flaky } from "../src/index.js";
import { observe, type Observation } from "../src/observe.js";
import { Run } from "../src/run.js";
import { HEADER, newProject } from "./support.js";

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
  function inquiryInto(fails: (before: string, setting: Setting, index: number) => boolean) {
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
    return new Inquiry(victim, baseline, async (setting, index) => runOf(setting, index));
  }
  const dial = (name: string) => DIALS.find(({ factor }) => factor === name)!;

  test.each([
    ['"b" pollutes "d"', /b/],
    ['"g" pollutes "d"', /g/],
    ['"e" pollutes "d"', /e(?!.*h)/],
    ['"d" needs what "a" leaves behind', /^[^a]*$/],
    ['"d" fails when other tests run before it, and no single one was shown to be why', /a.*c/],
  ])("find that %s", async (claim, rule) => {
    expect(await orderCause(inquiryInto((before) => rule.test(before)))).toMatchObject({ claim });
  });

  test("find a test that pollutes only under some seeds", async () => {
    const inquiry = inquiryInto(
      (before, { conditions }, index) => /b/.test(before) && (conditions?.seed ?? index) % 4 === 3,
    );
    expect(await dialCause(dial("seed"), inquiry)).toMatchObject({ factor: "order", polluter: { name: "b" } });
  });

  test("bring out a failure by the time zone, and by load", async () => {
    const zoned = inquiryInto((_, { env }) => env?.["TZ"] === "Asia/Kathmandu");
    expect(await dialCause(dial("time_zone"), zoned)).toMatchObject({ test: "d", raised: { rate: 1 } });
    const timed = inquiryInto((_, { isLoaded }, index) => (isLoaded ? index % 4 > 0 : index === 7));
    expect(await loadCause(timed)).toMatchObject({ factor: "load", control: { failures: 1, runs: 20 } });
  });

  test("blame no factor for a failure that none of them moves, or that only a stopped clock makes", async () => {
    let runs = 0;
    const inquiry = inquiryInto(() => runs++ % 3 === 0);
    expect(await orderCause(inquiry)).toBeNull();
    for (const each of DIALS) expect(await dialCause(each, inquiry)).toBeNull();
    expect(await loadCause(inquiry)).toBeNull();
    expect(
      await dialCause(
        dial("clock"),
        inquiryInto((_, { conditions }) => conditions?.now !== undefined),
      ),
    ).toBeNull();
  });
});

test("flaky names the test that would pollute another", async () => {
  const tests = `let n = 0;\ntest("reads", () => assert.equal(n, 0));\ntest("writes", () => { n++; });\n`;
  const { root } = newProject({ "n.test.js": HEADER + tests });
  expect(await flaky({ project: findProject(root), command: ["node", "n.test.js"], runs: 2 })).toMatchObject({
    status: "flaky",
    runs: 2,
    rate: 0,
    tests: [{ name: "reads", rate: 0 }, { name: "writes" }],
    causes: [
      { test: "reads", polluter: { name: "writes", file: "n.test.js" }, raised: { rate: 1 }, control: { rate: 0 } },
    ],
  });
});

test("a patch must pass many times in a row to be more than luck", async () => {
  const failsUnder = (bound: number) => `[ "$(od -An -N1 -tu1 /dev/urandom)" -ge ${bound} ]\n`;
  const { root } = newProject({ "check.sh": failsUnder(192) });
  await Run.over({ project: findProject(root), command: ["sh", "check.sh"] }, async (run) => {
    const build = (bound: number) => new Map([["check.sh", Buffer.from(failsUnder(bound))]]);
    const watch = (bound: number) =>
      run.withSandbox(build(bound), (sandbox) => observe(sandbox, { command: run.command }, run.limits(60_000), run));
    const reproduction = new Reproduction(await watch(256));
    reproduction.add(await watch(0), { comparable: true });

    expect(await ruleOutLuck(build(128), reproduction, run)).toMatchObject([{ name: "not_luck", passed: false }]);
    expect(await ruleOutLuck(build(0), reproduction, run)).toMatchObject([
      { passed: true, detail: expect.stringMatching(/^\d\d+ runs in a row pass/) },
    ]);
  });
});

test("a command that is too slow for the budget is not called failing", async () => {
  const project = findProject(newProject({}).root);
  await expect(flaky({ project, command: ["sleep", "30"], budgetMs: 4000, runs: 1 })).rejects.toMatchObject({
    code: "budget_exhausted",
  });
});

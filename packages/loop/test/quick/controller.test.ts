import { Places, Reach } from "@dbg/repair";
import { describe, expect, test } from "vitest";
import { refine, trippedBreaker } from "../../src/commands/refine.js";
import { codebaseOf, type Failure } from "../../src/failure/failure.js";
import { reproduce } from "../../src/failure/reproduce.js";
import type { Evidence } from "../../src/localise/localise.js";
import { solutionsOf, type Draft, type Proposer } from "../../src/propose/proposer.js";
import type { Outcome } from "../../src/report/conclude.js";
import { Budget } from "../../src/session/budget.js";
import { observed, scriptedJob, type Results } from "../scripted.js";

type Options = Parameters<typeof scriptedJob>[1];

/** The source is one word, which says which of the three tests pass. */
const SUITE = (source: string): Results => [
  ["first", ["right", "also-right", "half", "breaking"].includes(source)],
  ["second", ["right", "also-right", "breaking"].includes(source)],
  ["other", source !== "breaking"],
];

/** Offers one patch an iteration, each with its confidence. */
function offering(...patches: (string | [string, number])[]): Proposer {
  return {
    get ending() {
      return patches.length === 0 ? "exhausted" : null;
    },
    async *propose() {
      const [source, value = 0.9] = [patches.shift()].flat() as [string, number?];
      yield {
        patch: new Map([["a.js", Buffer.from(`${source}\n`)]]),
        remedy: { claim: source, proposer: "search", strategy: "direct", patch: { diff: source, files: [] } },
        confidence: { value },
        candidate: {},
      } as unknown as Draft;
    },
  };
}

async function refined(proposers: Proposer[], options?: Options, script: Parameters<typeof scriptedJob>[0] = SUITE) {
  const { job, wholeRuns } = scriptedJob(script, options);
  const failure = (await reproduce(job)) as Failure;
  const evidence = {
    ...{ failure, codebase: codebaseOf(failure.baseline, job), suspects: [], changes: [], errors: [] },
    reach: new Reach(new Places([]), observed([])),
  } as unknown as Evidence;
  const outcome = (await refine(proposers, { evidence, job, results: [] })) as Outcome;
  return { ...outcome, failure, wholeRuns, best: solutionsOf(outcome.attempts ?? [])[0] };
}

describe("the controller", () => {
  test("runs the whole command to see the failure and to accept a patch, and rejects others by a part", async () => {
    const { wholeRuns, best, stoppedBy, iterations } = await refined([offering("wrong", "worse", "right")]);
    expect([wholeRuns, best?.outcome, stoppedBy, iterations]).toEqual([["bug", "right"], "passed", null, 3]);
  });

  test("asks no further proposer once a patch is trusted", async () => {
    const later = offering("also-right");
    const { best } = await refined([offering("right"), later]);
    expect([best?.remedy.claim, later.ending]).toEqual(["right", null]);
  });

  test("puts a test that one patch broke before the whole command for the next", async () => {
    const { wholeRuns, attempts } = await refined([offering("breaking", "breaking", "right")]);
    expect(wholeRuns).toEqual(["bug", "breaking", "right"]);
    expect(attempts[1]?.record.detail).toContain('the test "other" fails with it');
  });

  test("keeps a patch that passes but is doubted, and goes on for a better one", async () => {
    expect(await refined([offering(["also-right", 0.2], "wrong")])).toMatchObject({
      best: { outcome: "passed", remedy: { claim: "also-right" } },
      stoppedBy: "confidence_below_threshold",
    });
    expect((await refined([offering(["also-right", 0.2], "right")])).best?.remedy.claim).toBe("right");
  });

  test("calls a patch that mends some of the tests partial", async () => {
    const { best } = await refined([offering("half")]);
    expect([best?.outcome, best?.confidence.value]).toEqual(["partial", 0.35]);
  });

  test("stops at the last iteration", async () => {
    expect(await refined([offering("a", "b", "right")], { maxIterations: 2 })).toMatchObject({
      stoppedBy: "max_iterations_reached",
      iterations: 2,
      best: undefined,
    });
  });

  test("accepts a patch for a flaky failure only after many passes in a row", async () => {
    let runs = 0;
    const failsEvery = { bug: 2, rarer: 15, right: Infinity };
    const script = (source: string): Results => [["first", runs++ % failsEvery[source as "bug"] !== 0]];
    const { failure, best, attempts } = await refined([offering("rarer", "right")], {}, script);
    expect([failure.kind, attempts[0]?.verdict?.outcome, best?.remedy.claim]).toEqual(["flaky", "failed", "right"]);
    expect(best?.remedy.checks.at(-1)?.detail).toMatch(/^\d\d+ runs in a row pass/);
  });

  test("runs a test with those before it where it fails only so", async () => {
    const { job } = scriptedJob((_source, { needs }, scope) => [
      ["polluter", true],
      ["victim", scope !== "whole" && !needs],
    ]);
    expect(await reproduce(job)).toMatchObject({ kind: "fails", policy: { needs: "file" } });
    expect(job.notes).toEqual([{ code: "depends_on_order" }]);
  });
});

describe("the budget", () => {
  test("by default leaves out the command's own runs, however long they take", async () => {
    const { best, wholeRuns } = await refined([offering("right")], { wholeMs: 3_600_000 });
    expect([best?.outcome, wholeRuns.length]).toEqual(["passed", 2]);
  });

  test("that ends within the first run is an error, and no hang or failing test", async () => {
    await expect(refined([], { wholeMs: 70_000, budgetMs: 20_000 })).rejects.toMatchObject({
      code: "budget_exhausted",
      hint: expect.stringContaining("It had run for 20s"),
    });
  });

  test("that ends within the accepting run keeps the patch, and does not claim it", async () => {
    const { best, stoppedBy } = await refined([offering("right")], { wholeMs: 70_000, budgetMs: 100_000 });
    expect([best?.outcome, best?.confidence.value, stoppedBy]).toEqual(["unknown", 0.35, "resource_limits_exceeded"]);
  });

  test.each([
    [undefined, 60],
    [100, 0],
  ])("of %s has %i left after work on top of it", async (givenMs, leftMs) => {
    let now = 0;
    const budget = new Budget(givenMs, 100, () => now);
    now = 40;
    await budget.outsideBudget(async () => (now += 500));
    expect(budget.leftMs).toBe(leftMs);
  });
});

test.each([
  [[null, "exhausted"], 1, null],
  [[null], 10, "max_iterations_reached"],
  [["exhausted", "exhausted"], 1, "user_intervention_required"],
  [["exhausted", "out_of_time"], 1, "resource_limits_exceeded"],
  [["out_of_time", "repeating"], 10, "repeated_failures"],
  [[], 0, "user_intervention_required"],
] as const)("proposers that are %j after %i iterations trip %s", (endings, iterations, breaker) => {
  expect(trippedBreaker({ endings, iterations, maxIterations: 10 })).toBe(breaker);
});

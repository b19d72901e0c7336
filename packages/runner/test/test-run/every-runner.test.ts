import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { runTests } from "../../src/test-run/run-tests.js";
import { snapshotOf } from "../fixtures.js";
import {
  LIMITS,
  named,
  npmTest,
  places,
  projectFor,
  runners,
  sandboxFor,
  scriptTest,
  statuses,
  testFile,
  trialsOf,
  tryOut,
  verdicts,
} from "./projects.js";

const CART = `
__dbg.hit(0);
describe("cart", () => {
  beforeAll(() => { __dbg.hit(1); });
  beforeEach(() => { __dbg.hit(2); });
  afterEach(() => { __dbg.hit(3); });
  it("adds", () => { __dbg.hit(4); __dbg.hit(4); __dbg.step(); });
  it("totals", async () => {
    await new Promise((resolve) => setTimeout(resolve, 5));
    __dbg.hit(5);
    assert.strictEqual(1 + 1, 3);
  });
  it("adds", () => { __dbg.hit(6); });
  it.skip("waits", () => {});
});
it("spawns", () => {
  require("node:child_process").execFileSync(process.execPath, ["-e", "__dbg.hit(7)"], { env: {} });
});
it("spins", () => { try { for (;;) { __dbg.hit(8); __dbg.step(); } } catch {} });
`;

const OTHER = `
require("node:fs").appendFileSync("loaded.log", "other");
it("is elsewhere", () => {});
describe("unready", () => {
  beforeAll(() => { throw new RangeError("no database"); });
  it("never starts", () => {});
});
`;

/** Variant 1 is the fix. The others each go wrong in their own way. */
const DOUBLE = `
let open = false;
let poisoned = false;
beforeEach(() => { assert.ok(!open, "afterEach did not run"); open = true; });
afterEach(() => { open = false; });
async function double(n) {
  __dbg.step();
  switch (__dbg.pick(0)) {
    case 1: return poisoned ? 0 : n * 2;
    case 2: throw new TypeError("no");
    case 3: try { for (;;) __dbg.step(); } catch { return n * 2; }
    case 4: return new Promise(() => {});
    case 5: return new Promise(() => setTimeout(() => { throw new Error("uncaught"); }, 1));
    case 6: try { process.exit(0); } catch {} return n * 2;
    case 7: setInterval(() => { throw new Error("left behind"); }, 20); return 0;
    case 8: await new Promise((resolve) => setTimeout(resolve, 50)); return n * 2;
    case 9: poisoned = true; return -1;
    default: return poisoned ? 0 : n * n;
  }
}
it("doubles three", async () => { console.log("noise"); assert.strictEqual(await double(3), 6); });
it("doubles two", async () => { assert.strictEqual(await double(2), 4); });
`;

describe.each(runners)("$title", (runner) => {
  test("reports each test with its error and hits, and runs chosen ones again in another sandbox", async () => {
    const files = { "test/cart": CART, "test/other": OTHER };
    const snapshot = await snapshotOf(projectFor(runner, files));
    const first = await snapshot.createSandbox();
    const run = await npmTest(first, { maxSteps: 1000 });

    expect(run).toMatchObject({ runners: [runner.name], notes: [] });
    expect(run.exitCode).toBeGreaterThan(0);
    const file = testFile(runner, "test/cart");
    // mocha runs the tests outside suites first.
    const inSuite = ({ name }: { name: string }): number => Number(name.includes(" > "));
    const tests = run.tests.filter((each) => each.file === file).sort((a, b) => inSuite(b) - inSuite(a));
    expect(tests.map((each) => [each.name, each.status, places(each)])).toEqual([
      ["cart > adds", "passed", [2, 3, 4]],
      ["cart > totals", "failed", [2, 3, 5]],
      ["cart > adds", "passed", [2, 3, 6]],
      ["cart > waits", "skipped", []],
      ["spawns", "passed", [7]],
      ["spins", "failed", [8]],
    ]);
    expect(new Set(run.tests.map(({ id }) => id)).size).toBe(run.tests.length);
    expect(places(run.outside)).toEqual([0, 1]);
    expect(named(run, "cart > adds")).toMatchObject({ steps: 1, spawned: false });
    expect(named(run, "cart > adds").hits.get(4)).toBe(2);
    expect(named(run, "spawns").spawned).toBe(true);
    expect(named(run, "spins").error?.type).toBe("StepLimit");
    expect(named(run, "cart > totals").error).toMatchObject({ type: "AssertionError", expected: "3", actual: "2" });
    expect(named(run, "cart > totals").error?.stack).toContain(`${file}:11:`);
    // jest alone fails the tests of a suite whose hook has failed.
    const hookErrors = runner.name === "jest" ? [named(run, "unready > never starts").error] : run.errors;
    expect(hookErrors).toMatchObject([{ type: "RangeError", message: "no database" }]);

    await first.dispose();
    const second = await snapshot.createSandbox();
    const id = run.tests.filter(({ name }) => name === "cart > adds")[1]?.id ?? "";
    const again = await runTests(second, { processes: run.processes }, { ...LIMITS, only: [id] });

    expect(again.exitCode).toBe(0);
    expect(again.tests.map((each) => [each.id, each.status, places(each)])).toEqual([[id, "passed", [2, 3, 6]]]);
    expect(fs.existsSync(path.join(second.root, "loaded.log"))).toBe(false);
  });

  test("reports a file that does not load", async () => {
    const run = await scriptTest(await sandboxFor(runner, { "test/broken": `\n\nnull.total;` }));

    expect(run.exitCode).not.toBe(0);
    expect(run.errors).toMatchObject([{ type: "TypeError", message: expect.stringContaining("total") }]);
    expect(run.errors[0]?.stack).toContain(`${testFile(runner, "test/broken")}:3:`);
    expect(run.notes).toEqual([]);
  });

  test("gives each trial its own verdict, whatever the trials before it did", async () => {
    const sandbox = await sandboxFor(runner, { "test/double": DOUBLE });
    const run = await scriptTest(sandbox);
    expect(statuses(run)).toEqual({ "doubles three": "failed", "doubles two": "passed" });

    const variants = [0, 1, 2, 1, 3, 1, 4, 1, 5, 1, 6, 1, 7, 8, 9, 1];
    const trials = trialsOf(run, ["doubles three", "doubles two"], 0, variants);
    const tried = await tryOut(sandbox, run, trials, { bail: true });

    expect(tried).toMatchObject({ unrepeatable: new Map(), brokenBuild: null });
    expect(verdicts(tried)).toBe("FpFpFpFpFpFpFpFp");
    expect(tried.outcomes[1]).toMatchObject({ passed: trials[1]?.tests, failed: [] });
    expect([...tried.outcomes[1]!.hits.keys()]).toEqual(trials[1]?.tests);
    expect(tried.outcomes[0]).toEqual({
      passed: [],
      failed: [named(run, "doubles three").id],
      fails: "alike",
      hits: new Map(),
    });
  });
});

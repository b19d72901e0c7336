import { expect, test } from "vitest";
import type { Sandbox } from "../../src/sandbox/types.js";
import type { TestRun } from "../../src/test-run/types.js";
import { named, nodeTest, scriptTest, sandboxFor, trialsOf, tryOut, verdicts } from "./projects.js";

async function baselineOf(source: string): Promise<[Sandbox, TestRun]> {
  const sandbox = await sandboxFor(nodeTest, { "test/a": source }, "node test/a.test.js");
  return [sandbox, await scriptTest(sandbox, { maxSteps: 10_000 })];
}

test("runs a thousand trials in one process, and reports its progress", async () => {
  const [sandbox, run] = await baselineOf(`
    require("node:fs").appendFileSync("starts", "x");
    it("guesses", () => assert.equal(__dbg.pick(7), 600));`);
  const variants = Array.from({ length: 1000 }, (_, index) => index + 1);
  const progress: number[] = [];
  const tried = await tryOut(sandbox, run, trialsOf(run, ["guesses"], 7, variants), {
    onProgress: (done) => progress.push(done),
  });

  expect(verdicts(tried)).toBe(`${"F".repeat(599)}p${"F".repeat(400)}`);
  expect(progress.at(-1)).toBe(1000);
  expect((await sandbox.run(["cat", "starts"], { timeoutMs: 60_000, network: "loopback" })).output).toBe("xx");
});

test("fails a trial that kills or stalls the process, and goes on after it", async () => {
  const [sandbox, run] = await baselineOf(`
    it("survives", () => {
      if (__dbg.pick(0) === 2) process.kill(process.pid, "SIGKILL");
      if (__dbg.pick(0) === 3) /^(a+)+$/.test("a".repeat(80) + "b");
    });`);

  expect(verdicts(await tryOut(sandbox, run, trialsOf(run, ["survives"], 0, [1, 2, 1, 3, 1])))).toBe("pFpFp");
});

test("finds the fix of a test that loops or hangs, and with slack one that runs long", async () => {
  const [sandbox, run] = await baselineOf(`
    it("loops", () => { for (let i = 0; __dbg.pick(0) !== 2 || i < 150000; i++) __dbg.step(); });
    it("hangs", { timeout: 100 }, (t, done) => { if (__dbg.pick(1) === 2) setTimeout(done, 20); });`);
  const trials = [...trialsOf(run, ["loops"], 0, [1, 2, 3]), ...trialsOf(run, ["hangs"], 1, [1, 2, 3])];

  expect(verdicts(await tryOut(sandbox, run, trials))).toBe("FFFFpF");
  expect(verdicts(await tryOut(sandbox, run, trials, { slack: 10 }))).toBe("FpFFpF");
});

test("cuts endless recursion by its depth, says so, and with slack lets a deep one end", async () => {
  const [sandbox, run] = await baselineOf(`
    const descend = (n) => (__dbg.step(), n === 0 ? 0 : 1 + descend(n - 1));
    it("recurses", () => assert.ok(descend([0, 0, -1, 1500][__dbg.pick(0)]) > 0));`);
  const trials = trialsOf(run, ["recurses"], 0, [1, 2, 3]);
  const tried = await tryOut(sandbox, run, trials);

  expect(verdicts(tried)).toBe("FFF");
  expect(tried.outcomes.map(({ outOfSteps }) => outOfSteps)).toEqual([undefined, true, true]);
  expect(verdicts(await tryOut(sandbox, run, trials, { slack: 10 }))).toBe("FFp");
});

test("waits for a trial that awaits what the unchanged code never did", async () => {
  const [sandbox, run] = await baselineOf(`
    const { promisify } = require("node:util");
    let wake;
    setInterval(() => wake?.(), 10).unref();
    it("waits", async () => {
      if (__dbg.pick(0) === 1) await promisify(require("node:crypto").pbkdf2)("a", "b", 20000, 8, "sha1");
      else if (__dbg.pick(0) === 2) await new Promise((resolve) => { wake = resolve; });
      else assert.fail("too soon");
    });
    require("node:net").createServer().listen(0, "127.0.0.1", function () { setTimeout(() => this.close(), 500); });`);

  expect(verdicts(await tryOut(sandbox, run, trialsOf(run, ["waits"], 0, [1, 2, 3])))).toBe("ppF");
});

test("sets aside a test that cannot run twice or alone, and still runs the others", async () => {
  const [sandbox, run] = await baselineOf(`
    let count = 0, ready = false, total = 0;
    it("prepares", () => { ready = true; });
    it("counts", () => assert.equal(++count + __dbg.pick(0), 1));
    it("depends", () => assert.ok(ready));
    it("accumulates", () => assert.equal((total += 2 + __dbg.pick(0)), 3));
    it("is sound", () => assert.ok(__dbg.pick(0) < 2));`);
  const leaky = ["counts", "depends", "accumulates"];
  const tried = await tryOut(sandbox, run, trialsOf(run, [...leaky, "is sound"], 0, [1, 2]), { bail: true });

  expect([...tried.unrepeatable.keys()]).toEqual(leaky.map((name) => named(run, name).id));
  expect(verdicts(tried)).toBe("pF");
});

test("gives no verdict on code that a cache keeps from running again", async () => {
  const [sandbox, run] = await baselineOf(`
    let cached;
    it("remembers", () => assert.equal((cached ??= __dbg.pick(0)) + __dbg.pick(1), 1));`);
  const trials = [...trialsOf(run, ["remembers"], 0, [1]), ...trialsOf(run, ["remembers"], 1, [1, 2])];
  const tried = await tryOut(sandbox, run, trials);

  expect(verdicts(tried)).toBe("-pF");
  expect(tried.outcomes.map(({ unseen }) => unseen)).toEqual([trials[0]?.tests, undefined, undefined]);
});

test("repeats node:test's mocks, plans, hooks and subtests", async () => {
  const [sandbox, run] = await baselineOf(`
    const target = { value: () => "real" };
    it("mocks", (t) => {
      assert.equal(target.value(), "real");
      t.mock.method(target, "value", () => "fake");
      t.mock.timers.enable();
      t.plan(1);
      t.after(() => assert.notEqual(__dbg.pick(0), 3));
      if (__dbg.pick(0) !== 2) t.assert.ok(true);
    });
    it("outer", async (t) => {
      let fresh;
      t.beforeEach(() => { fresh = true; });
      await t.test("inner", () => { assert.ok(fresh); fresh = false; assert.equal(__dbg.pick(0), 1); });
    });
    it("stops early", async (t) => {
      assert.ok(__dbg.pick(0) > 0);
      await t.test("own", (t, done) => setImmediate(done, __dbg.pick(0) === 2));
      await it("bare", () => assert.notEqual(__dbg.pick(0), 3));
    });`);
  const trials = ["mocks", "outer > inner", "stops early"].flatMap((name) => trialsOf(run, [name], 0, [1, 2, 3, 1]));
  const tried = await tryOut(sandbox, run, trials);

  expect(tried.unrepeatable).toEqual(new Map());
  expect(verdicts(tried)).toBe("pFFp".repeat(3));
});

test("gives the output of a build that does not load", async () => {
  const [sandbox, run] = await baselineOf(`it("works", () => {});`);
  await sandbox.write("test/a.test.js", Buffer.from("const = 1;"));
  const tried = await tryOut(sandbox, run, trialsOf(run, ["works"], 0, [1]));

  expect(tried.brokenBuild).toContain("SyntaxError");
  expect([verdicts(tried), tried.unrepeatable.size]).toEqual(["-", 0]);
});

test("returns what it has when time runs out, and rejects when it is aborted", async () => {
  const [sandbox, run] = await baselineOf(`it("dawdles", () => new Promise((resolve) => setTimeout(resolve, 5)));`);
  const trials = trialsOf(run, ["dawdles"], 0, Array<number>(5000).fill(1));
  const tried = await tryOut(sandbox, run, trials, { timeoutMs: 3000 });

  expect(verdicts(tried)).toMatch(/^p*-+$/);
  expect(tried).toMatchObject({ unrepeatable: new Map(), brokenBuild: null });
  await expect(tryOut(sandbox, run, trials, { signal: AbortSignal.timeout(300) })).rejects.toThrow(/abort/);
});

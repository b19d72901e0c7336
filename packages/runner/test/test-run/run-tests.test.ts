import { describe, expect, test } from "vitest";
import { runTests } from "../../src/test-run/run-tests.js";
import { folderWith, sandboxOf, snapshotOf } from "../fixtures.js";
import { LIMITS, named, nodeTest, npmTest, places, projectFor, sandboxFor, statuses } from "./projects.js";

describe("a run that does not end well", () => {
  test("ends once one test has stalled, however much time the whole run has left", async () => {
    const sandbox = await sandboxFor(nodeTest, { "test/a": `it("ends", () => {}); it("spins", () => { for (;;); });` });
    const run = await runTests(
      sandbox,
      { command: ["node", "test/a.test.js"] },
      { ...LIMITS, timeoutMs: 3_600_000, testTimeoutMs: 1000 },
    );

    expect(run.limit).toBe("time");
    expect(statuses(run)).toEqual({ ends: "passed", spins: "failed" });
  });

  test("keeps the tests that ended before the time limit, and fails the one that was running", async () => {
    const sandbox = await sandboxFor(nodeTest, {
      "test/a": `it("ends", () => {}); it("spins", () => { for (;;); }); it("waits", () => {});`,
    });
    const run = await runTests(sandbox, { command: ["node", "test/a.test.js"] }, { ...LIMITS, timeoutMs: 4000 });

    expect(run.limit).toBe("time");
    expect(statuses(run)).toEqual({ ends: "passed", spins: "failed" });
    expect(named(run, "spins").error?.type).toBe("Timeout");
  });

  test("fails a test that exits or crashes its process", async () => {
    const sandbox = await sandboxFor(nodeTest, {
      "test/a": `it("exits", () => { __dbg.hit(1); process.exit(0); });`,
      "test/b": `it("is killed", () => { process.kill(process.pid, "SIGKILL"); });`,
      "test/c": `it("never settles", { timeout: 100 }, () => new Promise(() => {}));`,
    });
    const run = await npmTest(sandbox);

    expect(statuses(run)).toEqual({ exits: "failed", "is killed": "failed", "never settles": "failed" });
    expect(named(run, "exits").error?.type).toBe("ProcessExit");
    expect(places(named(run, "exits"))).toEqual([1]);
  });

  test("names the place of a syntax error and the missing module", async () => {
    const sandbox = await sandboxFor(nodeTest, {
      "src/broken.mjs": "\nexport const = 1;\n",
      "test/a.test.mjs": `import "node:test"; import "../src/broken.mjs";`,
      "test/b": `require("./absent.js");`,
    });
    const { errors, notes } = await npmTest(sandbox);

    expect(errors.find(({ type }) => type === "SyntaxError")?.stack).toContain("src/broken.mjs:2");
    expect(errors.map(({ message }) => message).join()).toContain("Cannot find module './absent.js'");
    expect(notes).toEqual([]);
  });

  test("stops at the first failure under bail", async () => {
    const sandbox = await sandboxFor(nodeTest, {
      "test/a": `it("fails", () => assert.fail()); it("would hang", () => { for (;;); });`,
    });
    const run = await npmTest(sandbox, { bail: true });

    expect(run).toMatchObject({ exitCode: 1, limit: null });
    expect(statuses(run)).toEqual({ fails: "failed" });
  });
});

describe("a command with no runner", () => {
  test("gives its hits and its uncaught error, at the line of the source that it was built from", async () => {
    const map = { version: 3, sources: ["../src/check.ts"], names: [], mappings: "AAAA;AAMA" };
    const sandbox = await sandboxOf(
      folderWith({
        "src/check.ts": "",
        "out/check.js": `__dbg.hit(3);\nthrow new RangeError("too far");\n//# sourceMappingURL=check.js.map\n`,
        "out/check.js.map": JSON.stringify(map),
      }),
    );
    const run = await runTests(sandbox, { command: ["node", "out/check.js"] }, LIMITS);

    expect(run).toMatchObject({ exitCode: 1, runners: [], tests: [], processes: [], notes: [] });
    expect(places(run.outside)).toEqual([3]);
    expect(run.errors).toMatchObject([{ type: "RangeError", message: "too far" }]);
    expect(run.errors[0]?.stack).toContain("src/check.ts:7:1");
  });

  test("fails when it passes the step limit, even if it catches that", async () => {
    const sandbox = await sandboxOf(folderWith({ "spin.js": "try { for (;;) __dbg.step(); } catch {}" }));
    const run = await runTests(sandbox, { command: ["node", "spin.js"] }, { ...LIMITS, maxSteps: 100 });

    expect(run).toMatchObject({ exitCode: 1, errors: [{ type: "StepLimit" }] });
  });

  test("behaves as it does unwatched", async () => {
    const script = `
      const { execSync, spawnSync } = require("node:child_process");
      console.log(Object.keys(globalThis).join(), Promise.resolve(1), process.listenerCount("uncaughtException"));
      console.log(execSync("echo a").toString(), spawnSync("echo", { encoding: "utf8" }).status);
      Promise.reject(7);`;
    const sandbox = await sandboxOf(folderWith({ "script.js": script }));
    const command = ["node", "script.js"];
    const watched = await runTests(sandbox, { command }, LIMITS);
    const plain = await sandbox.run(command, LIMITS);

    expect([watched.exitCode, watched.output]).toEqual([plain.exitCode, plain.output]);
  });
});

test("gives a test the hits of every process, thread and context that it starts", async () => {
  const sandbox = await sandboxFor(nodeTest, {
    "child.js": `
      __dbg.hit(Number(process.argv[2]));
      const reply = require("node:worker_threads").parentPort?.postMessage.bind(require("node:worker_threads").parentPort) ?? process.send?.bind(process);
      if (reply) { reply("done"); setInterval(() => {}, 1000); }`,
    "test/a": `
      const { execSync, fork, spawn } = require("node:child_process");
      const { once } = require("node:events");
      const { Worker } = require("node:worker_threads");
      it("shell", () => { execSync("node child.js 1"); });
      it("spawn", () => once(spawn(process.execPath, ["child.js", "2"], { env: { ONLY: "this" } }), "exit"));
      it("fork", async () => { const child = fork("child.js", ["3"]); await once(child, "message"); child.kill("SIGKILL"); });
      it("thread", async () => { const thread = new Worker("./child.js", { argv: [4], env: {} }); await once(thread, "message"); await thread.terminate(); });
      it("context", () => { require("node:vm").runInNewContext("const { hit } = __dbg; hit(50000)"); });`,
  });
  const run = await npmTest(sandbox);

  expect(run.tests.map((each) => [each.name, each.status, places(each), each.spawned])).toEqual([
    ["shell", "passed", [1], true],
    ["spawn", "passed", [2], true],
    ["fork", "passed", [3], true],
    ["thread", "passed", [4], true],
    ["context", "passed", [50000], false],
  ]);
});

test("reports subtests, and their parent only if it fails by itself", async () => {
  const sandbox = await sandboxFor(nodeTest, {
    "test/a": `
      it("outer", async (t) => {
        __dbg.hit(1);
        await t.test("a > b", () => { __dbg.hit(2); });
        await t.test("bad", () => assert.fail());
      });
      it("careless", async (t) => { await t.test("fine", () => { __dbg.hit(3); }); assert.fail("own"); });
      it("later", { todo: true }, () => assert.fail());`,
  });
  const run = await npmTest(sandbox);

  expect(run.tests.map((each) => [each.name, each.status, places(each)])).toEqual([
    ["outer > a > b", "passed", [2]],
    ["outer > bad", "failed", []],
    ["careless", "failed", [3]],
    ["careless > fine", "passed", [3]],
    ["later", "skipped", []],
  ]);
  expect(places(run.outside)).toEqual([1]);

  const only = [named(run, "outer > a > b").id];
  const again = await runTests(sandbox, { processes: run.processes }, { ...LIMITS, only });
  expect([again.exitCode, statuses(again)]).toEqual([0, { "outer > a > b": "passed" }]);
});

test("starts a process again with what its script had set, in the new sandbox's own folders", async () => {
  const files = {
    "test/a": `it("sees", () => {
      assert.equal(process.env.HERE, process.cwd());
      assert.ok(globalThis.prepared);
      assert.ok(require("node:fs").existsSync(require("node:os").tmpdir()));
    });`,
    "prepare.js": "globalThis.prepared = true;",
  };
  const script = `HERE="$PWD" NODE_OPTIONS="--require ./prepare.js" node --test`;
  const snapshot = await snapshotOf(projectFor(nodeTest, files, script));
  const first = await snapshot.createSandbox();
  const { processes } = await npmTest(first);
  await first.dispose();
  const run = await runTests(await snapshot.createSandbox(), { processes }, LIMITS);

  expect(processes).toMatchObject([{ cwd: ".", env: { NODE_OPTIONS: "--require ./prepare.js" } }]);
  expect(statuses(run)).toEqual({ sees: "passed" });
});

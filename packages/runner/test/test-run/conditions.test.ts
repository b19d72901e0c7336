import { expect, test } from "vitest";
import type { Sandbox } from "../../src/sandbox/types.js";
import { runTests } from "../../src/test-run/run-tests.js";
import { folderWith, sandboxOf } from "../fixtures.js";
import { PYTHON } from "../python/support.js";
import { jest, LIMITS, mocha, nodeTest, sandboxFor, vitest } from "./projects.js";

const NOW = Date.UTC(2040, 1, 29, 12);

/** Each test fails with what it saw: the time, and a random number. */
const SUITES = `
const tell = () => { throw new Error(new Date().getTime() + " " + Date.now() + " " + Math.random()); };
describe("one", () => { it("a", tell); it("b", tell); });
describe("two", () => { it("c", tell); });
`;

const PYTHON_SUITE = `import random, time
from datetime import datetime
def tell(): raise ValueError(f"{datetime.now().timestamp() * 1000:.0f} {time.time() * 1000:.0f} {random.random()}")
def test_a(): tell()
def test_b(): tell()
def test_c(): tell()
`;

async function expectConditions(sandbox: Sandbox, command: string[]) {
  const seenWith = async (order?: string[]) => {
    const { tests } = await runTests(sandbox, { command }, { ...LIMITS, conditions: { seed: 7, now: NOW, order } });
    return tests.map(({ id, error }) => ({ id, told: error?.message }));
  };
  const first = await seenWith();
  expect(first.map(({ told }) => told)).toEqual(Array(3).fill(expect.stringMatching(`^${NOW} ${NOW} 0\\.\\d+$`)));
  expect(new Set(first.map(({ told }) => told)).size).toBe(3);
  expect(await seenWith(first.map(({ id }) => id).reverse())).toEqual(first.toReversed());
}

test.each([nodeTest, mocha(12), jest(30), vitest(4)])("$title keeps to a seed, a time and an order", async (runner) => {
  const command = runner.install ? `node_modules/.bin/${runner.script}` : runner.script;
  await expectConditions(await sandboxFor(runner, { "test/all": SUITES }), command.split(" "));
});

test("pytest keeps to a seed, a time and an order", async () => {
  await expectConditions(await sandboxOf(folderWith({ "test_all.py": PYTHON_SUITE })), [PYTHON, "-m", "pytest"]);
});

import { describe, expect, test } from "vitest";
import { runTests } from "../../src/test-run/run-tests.js";
import { folderWith, sandboxOf } from "../fixtures.js";
import { LIMITS, PYTHON, pythonWith, statuses, testsOf } from "./support.js";

const CART = `
def total(prices):
    _dbg_.hit(1)
    return _dbg_.see(7, sum(_dbg_.see(8, prices)))

def spin():
    while True:
        _dbg_.step()

_dbg_.hit(0)
`;

const PYTEST_SUITE = `
import subprocess, sys, pytest
from cart import *

class TestTotal:
    def test_adds(self):
        prices = [1, 2]
        total(prices)
        prices.append(3)

@pytest.mark.parametrize("n", [1, 2])
def test_one(n):
    assert total([n]) == 1

@pytest.mark.skip
def test_skipped(): pass

@pytest.mark.xfail
def test_known(): assert False

def test_spins():
    try: spin()
    except BaseException: pass

def test_child():
    subprocess.run([sys.executable, "-c", "import cart; cart.total([]); cart.total([])"], env={}, check=True)
`;

describe.each(["pytest8", "pytest9"] as const)("%s", (version) => {
  const pytest = [pythonWith(version), "-m", "pytest", "-q"];

  test("reports each test with its error, hits and values, and can rerun one without the wrapper", async () => {
    const script = `export SHOP=1\n${pytest.join(" ")}\n`;
    const sandbox = await sandboxOf(folderWith({ "cart.py": CART, "test_cart.py": PYTEST_SUITE, "t.sh": script }));

    const run = await testsOf(sandbox, ["sh", "t.sh"], { maxSteps: 1000 });

    expect(statuses(run), run.output).toEqual({
      "TestTotal > test_adds": "passed",
      "test_one[1]": "passed",
      "test_one[2]": "failed",
      test_skipped: "skipped",
      test_known: "skipped",
      test_spins: "failed",
      test_child: "passed",
    });
    const [adds, , two, , , spins, child] = run.tests;
    expect(run).toMatchObject({ runners: ["pytest"], errors: [], outside: { hits: new Map([[0, 1]]) } });
    expect(adds).toMatchObject({ id: "test_cart.py > TestTotal > test_adds", hits: new Map([[1, 1]]) });
    expect(Object.fromEntries(adds?.values ?? [])).toEqual({ 7: "3", 8: "[1, 2]" });
    expect(two?.error).toMatchObject({ type: "AssertionError", actual: "2", expected: "1" });
    expect(two?.error?.stack).toContain(`File "${sandbox.root}/test_cart.py", line 13, in test_one`);
    expect(spins?.error?.type).toBe("StepLimit");
    expect([child?.spawned, child?.hits.get(1)]).toEqual([true, 2]);
    expect(run.processes).toMatchObject([{ command: pytest, env: { SHOP: "1" } }]);

    const again = await runTests(sandbox, run, { ...LIMITS, only: ["test_cart.py > test_one[1]"] });
    expect([again.exitCode, statuses(again)]).toEqual([0, { "test_one[1]": "passed" }]);
  });

  test("reports a test file that does not load, at the line that is wrong", async () => {
    const sandbox = await sandboxOf(folderWith({ "cart.py": "\ndef total(:\n", "test_cart.py": "import cart\n" }));

    const { errors } = await testsOf(sandbox, pytest);

    expect(errors).toMatchObject([{ type: "SyntaxError", stack: expect.stringContaining('/cart.py", line 2') }]);
  });
});

test("stops at the first failure under bail, and lets no warning about a variant fail the run", async () => {
  const sandbox = await sandboxOf(
    folderWith({
      "cart.py": "def one(n):\n    return n is 1 if _dbg_.pick(0) else False\n",
      "test_cart.py": "from cart import one\ndef test_a(): assert one(1)\ndef test_b(): pass\n",
    }),
  );

  const run = await testsOf(sandbox, [PYTHON, "-m", "pytest", "-W", "error"], { bail: true });

  expect(statuses(run)).toEqual({ test_a: "failed" });
});

test("reports unittest's tests, subtests and errors outside tests", async () => {
  const suite = `
import unittest
from cart import total

class Cart(unittest.TestCase):
    def test_adds(self): self.assertEqual(total([1, 2]), 3)
    def test_each(self):
        for n in (1, 2):
            with self.subTest(n): self.assertEqual(total([n]), 1)
    @unittest.skip("later")
    def test_later(self): pass

class Closed(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise OSError("closed")
    def test_never(self): pass
`;
  const sandbox = await sandboxOf(folderWith({ "cart.py": CART, "test_cart.py": suite, "test_bad.py": "import nil" }));

  const run = await testsOf(sandbox, [PYTHON, "-m", "unittest"]);

  expect(statuses(run), run.output).toEqual({
    "Cart > test_adds": "passed",
    "Cart > test_each": "failed",
    "Cart > test_later": "skipped",
  });
  expect(run.runners).toEqual(["unittest"]);
  expect(run.tests[1]).toMatchObject({ hits: new Map([[1, 2]]), error: { actual: "2", expected: "1" } });
  expect(run.errors.map(({ type }) => type)).toEqual(["ModuleNotFoundError", "OSError"]);
});

test("reports a plain script's hits and uncaught error, and describes values without running their code", async () => {
  const script = `
import collections, enum, cart
class Item:
    def __init__(self): self.name, self.me = "a\\nb", None
    def __repr__(self): raise SystemExit(0)
cycle = []
cycle.append(cycle)
for slot, value in enumerate([Item(), 10 ** 9999, list(range(10 ** 6)), cycle, collections.Counter("aa"), enum.Enum("E", "A").A]):
    _dbg_.see(slot, value)
for n in range(1000): _dbg_.see(6, n)
cart.total([None])
`;
  const sandbox = await sandboxOf(folderWith({ "cart.py": CART, "main.py": script }));

  const run = await testsOf(sandbox, [PYTHON, "main.py"]);

  expect(run).toMatchObject({ runners: [], tests: [], errors: [{ type: "TypeError" }] });
  expect(run.outside.hits.get(1)).toBe(1);
  expect(Object.fromEntries(run.outside.values ?? [])).toEqual({
    0: "Item(name='a\\nb', me=None)",
    1: "<int of 33216 bits>",
    2: expect.stringMatching(/^\[0, 1, 2.{69}\.\.\.$/),
    3: "[[[[[...]]]]]",
    4: "Counter({'a': 2})",
    5: "E.A",
    6: "999",
    8: "[None]",
  });
});

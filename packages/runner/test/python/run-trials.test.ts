import { expect, test } from "vitest";
import { runTrials } from "../../src/test-run/run-trials.js";
import type { TrialRun } from "../../src/test-run/types.js";
import { folderWith, sandboxOf, type Files } from "../fixtures.js";
import { LIMITS, PYTHON, pythonWith, testsOf } from "./support.js";

/** Variant 0 is wrong, and only the last is right. */
const VARIANTS = [
  "return 0",
  "items.clear()",
  "print('noise' * 1000)",
  "sys.exit(0)",
  "return total(items)",
  "return [0] * 10 ** 10",
  "time.sleep(1000)",
  "return 10 ** 10 ** (len(items) + 6)",
  "while True: _dbg_.step()",
  "return sum(items)",
];

function cart(variants: string[]): string {
  const branches = variants.map((code, variant) => `    if _dbg_.pick(0) == ${variant}:\n        ${code}\n`);
  return `import os, sys, time\nrate = [1]\ndef total(items):\n    _dbg_.hit(5)\n${branches.join("")}`;
}

const PYTEST_SUITE = `
import pytest, random, unittest
from cart import total

@pytest.fixture
def items(tmp_path):
    (tmp_path / "once").mkdir()
    yield [1, 2]

def test_bare():
    n = random.randint(1, 10 ** 9)
    assert total([n, 1]) == n + 1

@pytest.mark.parametrize("given", [[1, 2]])
def test_given(given): assert total(given) == 3

class TestCart:
    @pytest.mark.parametrize("more", [[2]])
    def test_fixture(self, items, more, caplog):
        assert not vars(self)
        self.used = True
        assert total(items) + more.pop() == 5

class Case(unittest.TestCase):
    def setUp(self): self.items = [1, 2]
    def test_case(self): self.assertEqual(total(self.items), 3)
`;

const UNITTEST_SUITE = `
import unittest
from cart import total

class Case(unittest.TestCase):
    def setUp(self): self.items = [1, 2]
    def test_case(self):
        with self.subTest(): self.assertEqual(total(self.items), 3)

class Later(unittest.IsolatedAsyncioTestCase):
    async def test_async(self): self.assertEqual(total([1, 2]), 3)
`;

/** Tries each variant of site 0 against every test, and counts the processes that this took. */
async function tryVariants(files: Files, command: string[], count: number): Promise<TrialRun & { starts: number }> {
  const counter = `import os\nopen(os.environ["TMPDIR"] + "/starts", "a").write("x")\n`;
  const sandbox = await sandboxOf(folderWith({ ...files, "cart.py": counter + String(files["cart.py"]) }));
  const run = await testsOf(sandbox, command);
  const tests = run.tests.map(({ id }) => id);
  const trials = Array.from({ length: count }, (_, variant) => ({ picks: [[0, variant] as const], tests }));
  const result = await runTrials(sandbox, run, trials, { ...LIMITS, baseline: run.tests, bail: false });
  expect([run.errors, result.brokenBuild], run.output).toEqual([[], null]);
  const { output } = await sandbox.run(["cat $TMPDIR/starts"], LIMITS);
  return { ...result, starts: output.length - 1 };
}

test.each([
  ["pytest 8", [pythonWith("pytest8"), "-m", "pytest"], PYTEST_SUITE, 4],
  ["pytest 9", [PYTHON, "-m", "pytest"], PYTEST_SUITE, 4],
  ["unittest", [PYTHON, "-m", "unittest"], UNITTEST_SUITE, 2],
])("%s tells the right variant from runaway ones in one process", async (_, command, suite, tests) => {
  const files = { "cart.py": cart(VARIANTS), "test_cart.py": suite };

  const { outcomes, unrepeatable, starts } = await tryVariants(files, command, VARIANTS.length);

  expect(unrepeatable).toEqual(new Map());
  expect(outcomes.map(({ failed }) => failed.length)).toEqual([...VARIANTS.slice(1).map(() => tests), 0]);
  expect([...(outcomes.at(-1)?.hits.values() ?? [])]).toEqual(Array(tests).fill(new Map([[5, 1]])));
  expect(starts).toBe(1);
});

test("a variant that spoils shared state, or ends the process, does not fail the right one", async () => {
  const variants = ["return rate[0]", "rate[0] = 9", "os._exit(0)", "return sum(items) * rate[0]"];
  const suite = "from cart import total\ndef test_total(): assert total([1, 2]) == 3\n";

  const { outcomes } = await tryVariants(
    { "cart.py": cart(variants), "test_a.py": suite },
    [PYTHON, "-m", "pytest"],
    4,
  );

  expect(outcomes.map(({ passed }) => passed.length)).toEqual([0, 0, 0, 1]);
});

test("says that a test cannot be repeated when it changes its own outcome", async () => {
  const suite = "import cart\ndef test_once(): assert cart.rate.pop()\n";
  const files = { "cart.py": cart(["return 0"]), "test_a.py": suite };

  const { unrepeatable } = await tryVariants(files, [PYTHON, "-m", "pytest"], 1);

  expect([...unrepeatable.values()]).toEqual([expect.stringContaining("then failed with IndexError")]);
});

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { afterAll, describe, expect, test } from "vitest";
import { debug, type DebugOptions, type Transcript } from "../src/index.js";

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "dbg-python-")));
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

const AREA = `def area(width, height):
    """A docstring is not a statement to stop at."""
    result = width * height
    return result
`;

describe.concurrent("breakpoints", () => {
  test("a script runs as it would alone, with the project's own sitecustomize", async () => {
    const cwd = project({
      "site/sitecustomize.py": "import builtins\nbuiltins.greeting = 'hello'\n",
      "bin/signal.py": "mine = True\n",
      "bin/main.py": `${AREA}import signal, sys
print(greeting, signal.mine, __name__, __file__, __spec__, sys.argv, sys.path[0], area.__doc__, sorted(globals()))
area(None, 1)
`,
    });
    const env = { ...process.env, PYTHONPATH: "site" };
    const alone = execFileSync("sh", ["-c", "python3 -u bin/main.py 2>&1 || true"], { cwd, env, encoding: "utf8" });

    const target = { command: "python3 -u bin/main.py 2>&1" };
    const { programOutput, exitCode } = await run(cwd, ["b area", "c", "c", "c"], { target, env });

    expect(alone).toContain("hello True __main__");
    expect(programOutput).toBe(alone);
    expect(exitCode).toBe(1);
  });

  const pytestBin = fileURLToPath(new URL("../../../node_modules/.cache/dbg-python/pytest9/bin", import.meta.url));
  test.for(["PYTHONPATH=src pytest", `PYTHONPATH=src '${pytestBin}/python' -m pytest`, "make script", "make module"])(
    "a command that replaces PYTHONPATH is still debugged (%#)",
    async (command) => {
      const cwd = project({
        "src/shapes.py": AREA,
        "test_it.py": "from shapes import area\ndef test_area():\n    assert area(2, 3) == 6\n",
        Makefile: "script:\n\tPYTHONPATH=src pytest\nmodule:\n\tPYTHONPATH=src python -m pytest\n",
      });
      const env = { ...process.env, PATH: [pytestBin, process.env.PATH].join(path.delimiter) };
      const transcript = await run(cwd, ["b area", "c", "c"], { target: { command }, env });
      expect(places(transcript)).toEqual([null, "area:3", null]);
      expect(transcript.exitCode).toBe(0);
    },
  );

  test("a method is told from its namesake, and stops once a call even if it begins with a loop", async () => {
    const cwd = project({
      "main.py": `class Square:
    def grow(self, n): return n
class Circle:
    @staticmethod
    def grow(n, *rest, by=1):
        while n < 3:
            n += by
Square().grow(1)
Circle.grow(0)
`,
    });
    const transcript = await run(cwd, ["b Circle.grow", "c", "a", "c"]);
    expect(places(transcript)).toEqual([null, "grow:6", "grow:6", null]);
    expect(transcript.steps[2]?.output).toBe("n = 0\nrest = ()\nby = 1");
  });

  test("a loop's header is passed on every round", async () => {
    const cwd = project({ "main.py": "n = 0\nwhile n < 3:\n    n += 1\n    if n == 2:\n        continue\n" });
    const { traces } = await run(cwd, ["t main.py:2 n", "c"]);
    expect(traces[0]?.rows.flat()).toEqual(["0", "1", "2", "3"]);
  });

  test("one added at a stop binds in loaded, running, suspended and yet undefined code", async () => {
    const cwd = project({
      "shapes.py": AREA,
      "main.py": `from shapes import area
def count():
    yield 1
    yield 2
numbers = count()
next(numbers)
area(1, 2)
next(numbers)
def later():
    return 5
total = max(
    later(),
    0)
print(total)
`,
    });
    const added = ["b area", "b main.py:4", "b later", "b main.py:11"];
    const transcript = await run(cwd, ["b main.py:7", "c", ...added, "c", "c", "c", "c", "c"]);
    expect(places(transcript).slice(6)).toEqual(["area:3", "count:4", "<module>:11", "later:10", null]);
  });

  test("one added at a stop binds in a closure that the running frame has yet to make", async () => {
    const cwd = project({
      "main.py":
        "def main():\n    for n in range(2):\n        def inner():\n            return n\n        inner()\nmain()\n",
    });
    const transcript = await run(cwd, ["b main", "c", "b inner", "c", "c", "c"]);
    expect(places(transcript).slice(3)).toEqual(["inner:4", "inner:4", null]);
  });

  test("one added at a stop binds in a library that is already imported", async () => {
    const cwd = project({
      "site-packages/shapes.py": AREA,
      "main.py": "import sys\nsys.path.append('site-packages')\nimport shapes\nshapes.area(2, 3)\n",
    });
    const transcript = await run(cwd, ["b main.py:4", "c", "b site-packages/shapes.py:4", "c", "p result"]);
    expect(transcript.steps[4]?.output).toBe("6");
  });

  test("one added at a stop in a thread binds in the main thread's running frame", async () => {
    const cwd = project({
      "main.py": `${AREA}import threading
worker = threading.Thread(target=area, args=(1, 2))
worker.start()
worker.join()
print("end")
`,
    });
    expect(places(await run(cwd, ["b area", "c", "b main.py:9", "c"])).at(-1)).toBe("<module>:9");
  });

  test("the program is not traced after a stop", async () => {
    const cwd = project({ "main.py": `${AREA}import sys\narea(1, 2)\nprint(sys.gettrace())\narea(3, 4)\n` });
    const commands = ["b main.py:6", "c", "s", "b main.py:4 if width > 5", "c"];
    expect((await run(cwd, commands)).programOutput).toBe("None\n");
  });

  test("no bytecode is left, and none that is stale runs", async () => {
    const cwd = project({ "rate.py": "RATE = 1\n", "main.py": "import rate\nprint(rate.RATE)\n" });
    await run(cwd, ["b rate.py:1", "c", "c"]);
    expect(fs.existsSync(path.join(cwd, "__pycache__"))).toBe(false);

    execFileSync("python3", ["-m", "compileall", "--invalidation-mode", "unchecked-hash", "rate.py"], { cwd });
    fs.writeFileSync(path.join(cwd, "rate.py"), "RATE = 2\n");
    expect((await run(cwd, ["c"])).programOutput).toBe("2\n");
  });

  test("threads, forks, spawned children and subprocesses all stop", async () => {
    const cwd = project({
      "main.py": `${AREA}import multiprocessing, subprocess, sys, threading
if __name__ == "__main__":
    kinds = [threading.Thread] + [multiprocessing.get_context(name).Process for name in ("fork", "spawn")]
    for width, kind in enumerate(kinds):
        worker = kind(target=area, args=(width, 1 if width < 2 else None))
        worker.start()
        worker.join()
    subprocess.run([sys.executable, "-c", "import main; main.area(3, 1)"])
`,
    });
    const { steps } = await run(cwd, ["b area", "c", "p width", "c", "p width", "c", "p width", "c", "c", "p width"]);
    expect([2, 4, 6, 9].map((at) => steps[at]?.output)).toEqual(["0", "1", "2", "3"]);
    expect(steps[7]?.output).toContain("Uncaught TypeError");
  });
});

describe.concurrent("stepping", () => {
  test("steps stay in the user's code, and stop once on a line with a breakpoint", async () => {
    const cwd = project({ "main.py": `${AREA}import json\njson.dumps([1])\narea(2, 3)\narea(4, 5)\nprint("end")\n` });
    const transcript = await run(cwd, ["b main.py:6", "b main.py:7", "c", "s", "s", "r", "n", "n", "n"]);
    expect(places(transcript).slice(2)).toEqual([
      "<module>:6",
      "<module>:7",
      "area:3",
      "area:4",
      "<module>:8",
      "<module>:9",
      null,
    ]);
    expect(transcript.steps[5]?.output).toContain("Returning 6");
  });

  test("next crosses an await, and follows an exception to its handler", async () => {
    const cwd = project({
      "main.py": `import asyncio
async def fetch():
    await asyncio.sleep(0.01)
    raise KeyError
async def main():
    try:
        await fetch()
    except KeyError:
        pass
asyncio.run(main())
`,
    });
    const transcript = await run(cwd, ["b fetch", "c", "n", "n"]);
    expect(places(transcript)).toEqual([null, "fetch:3", "fetch:4", "main:8"]);
  });
});

describe.concurrent("failures", () => {
  test("an error inside a library stops at the user's frame, whatever the excepthook", async () => {
    const cwd = project({
      "main.py": "import json, sys\nsys.excepthook = print\ndef parse(text):\n    json.loads(text)\nparse('{')\n",
    });
    const transcript = await run(cwd, ["c", "p [text for _ in 'ab']", "u"], { target: { module: "main" } });
    expect(places(transcript)).toEqual(["parse:4", "parse:4", "<module>:5"]);
    expect(transcript.steps[1]?.output).toBe("['{', '{']");
  });

  test("a failing unittest stops with its locals, even while open and sleep are mocked", async () => {
    const cwd = project({
      "test_it.py": `import unittest
from unittest import mock
class Sums(unittest.TestCase):
    def test_sum(self):
        with mock.patch("builtins.open"), mock.patch("time.sleep"):
            total = 2 + 2
        self.assertEqual(total, 5)
`,
    });
    const commands = ["b test_it.py:6", "c", "c", "p total", "c"];
    const transcript = await run(cwd, commands, { target: { module: "unittest" } });
    expect(places(transcript)).toEqual([null, "test_sum:6", "test_sum:7", "test_sum:7", null]);
    expect(transcript.steps[2]?.output).toContain("test_it.Sums.test_sum");
    expect(transcript.steps[3]?.output).toBe("4");
  });

  const starts = ["-m pytest", "-c 'from _pytest.config import main; main()'"];
  const pytests = ["pytest8", "pytest9"].flatMap((name) => starts.map((start) => [name, start]));
  test.for(pytests)("%s by %s stops in tests and at failures, and explains assertions", async ([name, start]) => {
    const python = fileURLToPath(
      new URL(`../../../node_modules/.cache/dbg-python/${name}/bin/python`, import.meta.url),
    );
    const cwd = project({
      "shapes.py": AREA,
      "test_it.py": `from shapes import area
def test_first():
    assert area(1, 1) == 1
def test_second():
    got = area(2, 3)
    assert got == 7
`,
    });
    const commands = ["b test_first", "c", "b test_it.py:6", "c", "c", "p got", "c"];
    const transcript = await run(cwd, commands, { target: { command: `'${python}' ${start} -q -W error` } });
    expect(places(transcript).slice(1, 5)).toEqual(["test_first:3", "test_first:3", "test_second:6", "test_second:6"]);
    expect(transcript.steps[4]?.output).toContain('"test_it.py::test_second" failed: AssertionError: assert 6 == 7');
    expect(transcript.steps[5]?.output).toBe("6");
    expect(transcript.programOutput).toContain("1 failed, 1 passed");
    expect(fs.existsSync(path.join(cwd, "__pycache__"))).toBe(false);
  });
});

describe.concurrent("limits", () => {
  test("an endless loop is located in the thread that spins", async () => {
    const cwd = project({
      "main.py": `import threading
def spin(limit):
    while True: pass
worker = threading.Thread(target=spin, args=(9,))
worker.start()
worker.join()
`,
    });
    const transcript = await run(cwd, ["c"], { timeoutMs: 4000 });
    expect(places(transcript)).toEqual(["spin:3"]);
    expect(transcript.steps[0]?.output).toContain("limit = 9");
  });

  test.for(["look()", "threading.Thread(target=look).start()"])("an endless repr ends, in %s", async (call) => {
    const cwd = project({
      "main.py": `import threading
class Endless:
    def __repr__(self):
        while True: pass
def look(value=Endless()):
    pass
${call}
`,
    });
    const { steps } = await run(cwd, ["b look", "c", "p value", "p __import__('sys').exit(1)", "p 1 + 1"]);
    expect(steps[2]?.output).toContain("did not finish");
    expect(steps[4]?.output).toBe("2");
  });

  test("blocking reprs among the locals share one deadline", async () => {
    const cwd = project({
      "main.py": `import time
class Slow:
    def __repr__(self): time.sleep(60)
def look():
    first, items = Slow(), [1, 2]
    a = b = c = d = e = f = g = last = Slow()
    raise ValueError
look()
`,
    });
    const { steps, ending } = await run(cwd, ["c", "p 1 + 1"]);
    for (const line of ["first = <Slow>", "items = [1, 2]", "last = <Slow>"]) expect(steps[0]?.output).toContain(line);
    expect(steps[1]?.output).toBe("2");
    expect(ending).toBe("ended");
  });

  test("huge and cyclic values are cut and say so, and no property runs", async () => {
    const cwd = project({
      "main.py": `import collections, dataclasses
@dataclasses.dataclass
class Order:
    items: list
class Cart:
    def __init__(self): self.order = Order(list(range(10**6)))
    @property
    def total(self): print("ran")
huge = {"cart": Cart(), "text": "x" * 10**7, "number": 1 << 10**6}
huge["self"] = huge
small = [(1,), set(), {2}, collections.namedtuple("Point", "x")(1), collections.deque([b"a"]), None]
breakpoint()
`,
    });
    const { steps, programOutput } = await run(cwd, ["c", "pp huge", "p small", "c"]);
    expect(steps[1]?.output).toMatch(/Cart\([^]*Order\([^]*\d+ more items[^]*\d+ more characters[^]*\[Circular\]/);
    expect(steps[2]?.output).toBe("[(1,), set(), {2}, Point(x=1), deque([b'a']), None]");
    expect(programOutput).toBe("");
  });
});

function project(files: Record<string, string>): string {
  const root = fs.mkdtempSync(path.join(scratch, "project-"));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text);
  }
  return root;
}

async function run(cwd: string, commands: string[], options: Partial<DebugOptions> = {}): Promise<Transcript> {
  const transcript = await debug({ cwd, commands, target: { script: "main.py" }, ...options });
  expect(transcript.notes).toEqual([]);
  return transcript;
}

function places({ steps }: Transcript): (string | null)[] {
  return steps.map(({ location }) => location && `${location.function}:${location.line}`);
}

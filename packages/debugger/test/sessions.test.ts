import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { debug, type DebugOptions, type Transcript } from "../src/index.js";

/** Line for line the same in both languages. */
const PROGRAMS = {
  "area.js": `function area(width, height) {\n  const result = width * height;\n  return result;\n}\nlet total = 0;\nfor (let side = 1; side < 4; side++) {\n  total += area(side, 7);\n}\nconsole.log("total", total);\nfunction unused() {\n  return 1;\n}\nexports.unused = unused;\n`,
  "area.py": `def area(width, height):\n    result = width * height\n    return result\n\ntotal = 0\nfor side in range(1, 4):\n    total += area(side, 7)\n\nprint("total", total)\ndef unused():\n    return 1\n`,
  "crash.js": `function price(count) {\n  throw new SyntaxError("no price");\n}\nprice(41);\n`,
  "crash.py": `def price(count):\n    raise SyntaxError("no price")\n\nprice(41)\n`,
  "spin.js": `function spin() {\n  for (;;) {}\n}\nspin();\n`,
  "spin.py": `def spin():\n    while True: pass\n\nspin()\n`,
  "input.js": `require("node:fs").readFileSync(0);\nconst password = "hunter2-" + process.argv[2];\nprocess.exit(3);\n`,
  "input.py": `import sys; sys.stdin.read()\npassword = "hunter2-" + sys.argv[1]\nsys.exit(3)\n`,
  "getter.js": `class Box {\n  get slow() { for (;;) {} }\n}\nconst box = new Box(); box.size = 5;\nconsole.log("done");\n`,
  "getter.py": `class Box:\n    @property\n    def slow(self): return max(iter(int, 1))\nbox = Box(); box.size = 5\nprint("done")\n`,
  "dead.js": `function dead() {\n  return 1;\n}\nconsole.log("done");\n`,
  "cart.js": `class Cart {\n  constructor() {}\n}\nnew Cart();\n`,
  "cart.py": `class Cart:\n    def __init__(self): pass\n\nCart()\n`,
  "parent.js": `require("node:child_process").execSync("node area.js");\n`,
  "parent.py": `import os\nos.system("python3 area.py")\n`,
  "regex.py": `import re\nre.match("(a+)+$", "a" * 99 + "b")\n`,
  "ask.py": `input()\n`,
  "idle.js": `setInterval(() => {}, 1e6);\n`,
  shebang: `#!/usr/bin/env python3\nprint("from python")\n`,
};

const cwd = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "dbg-sessions-")));
for (const [name, text] of Object.entries(PROGRAMS)) fs.writeFileSync(path.join(cwd, name), text);
afterAll(() => fs.rmSync(cwd, { recursive: true, force: true }));

describe.concurrent.each(["js", "py"])("in .%s", (ext) => {
  const run = (name: string, commands: string[], options?: Partial<DebugOptions>): Promise<Transcript> =>
    debug({
      cwd,
      target: { script: `${name}.${ext}` },
      commands: commands.map((command) => command.replace(".X", `.${ext}`)),
      ...options,
    });
  /** Without what must differ: the file's ending and its source. */
  const outputs = ({ steps }: Transcript): string[] =>
    steps.map(({ output }) => output.replaceAll(`.${ext}`, ".X").replace(/\n-> .*/, ""));

  test("a walk through a function gives the one transcript", async () => {
    const expected = [
      ["b area", "Breakpoint 1 at area"],
      ["c", "Stopped at breakpoint 1\n> area.X:2 in area"],
      ["a", "width = 1\nheight = 7"],
      ["w", "  area.X:7 in <module>\n> area.X:2 in area"],
      ["next", "> area.X:3 in area"],
      ["pp locals()", "width = 1\nheight = 7\nresult = 7"],
      ["u", "> area.X:7 in <module>"],
      ["p total + 100", "100"],
      ["u", "*** Oldest frame"],
      ["d", "> area.X:3 in area"],
      ["r", "Returning 7\n> area.X:3 in area"],
      ["cl 1", "Cleared breakpoint 1 at area"],
      ["tbreak 3 if width > 2", "Temporary breakpoint 2 at area.X:3 if width > 2"],
      ["c", "Stopped at breakpoint 2\n> area.X:3 in area"],
      ["p result", "21"],
      ["c", "The program exited with status 0."],
    ] as const;
    const transcript = await run(
      "area",
      expected.map(([command]) => command),
    );
    expect(outputs(transcript)).toEqual(expected.map(([, output]) => output));
    expect(transcript).toMatchObject({ ending: "exited", exitCode: 0, programOutput: "total 42\n" });
  });

  test("traces of one line make one table", async () => {
    const { traces } = await run("area", ["t area.X:3 width", "t area.X:3 result", "c"]);
    expect(traces).toMatchObject([
      {
        expressions: ["width", "result"],
        rows: [
          ["1", "7"],
          ["2", "14"],
          ["3", "21"],
        ],
      },
    ]);
  });

  test("a list of expressions shows every value", async () => {
    const transcript = await run("area", ["t area width, height", "b 3", "c", "p width, height", "p await width"]);
    expect(transcript.traces).toMatchObject([{ expressions: ["width", "height"], rows: [["1", "7"]] }]);
    expect(outputs(transcript).slice(3)).toEqual([
      "width = 1\nheight = 7",
      expect.stringContaining("cannot be used at a stop"),
    ]);
  });

  test("a stop in a child names the process", async () => {
    expect(outputs(await run("parent", ["b area", "c"]))[1]).toMatch(/^In child process \d+ \(area.X\)$/m);
  });

  test("a breakpoint on a class offers its constructor", async () => {
    expect(outputs(await run("cart", ["b Cart", "c"]))[0]).toMatch(/Nearest: Cart.(constructor|__init__) /);
  });

  test("a breakpoint that came to nothing says why in its own step", async () => {
    const transcript = await run("area", ["b aera", "b area.X:99", "b aera.X:2", "b unused", "c"]);
    expect(outputs(transcript).slice(0, 4)).toEqual([
      expect.stringContaining("Never bound: no loaded file has a function aera. Nearest: area (area.X:1)."),
      expect.stringMatching(/Never bound: area.X ends at line \d+\. Nearest: area.X:\d+/),
      expect.stringMatching(/Never bound: no single file is named aera.X\. Nearest: .*area.X:2/),
      expect.stringContaining("Never hit: it bound at area.X:11"),
    ]);
  });

  test("a program that stands says so, and is ended when the commands run out", async () => {
    const transcript = await run("area", ["b area", "c"]);
    expect(transcript.steps[1]!.location).toEqual({ file: `area.${ext}`, line: 2, function: "area" });
    expect(transcript).toMatchObject({ ending: "ended", exitCode: null, programOutput: "" });
  });

  test("a continue after the end does not wait", async () => {
    expect(outputs(await run("area", ["c", "c", "p total"])).slice(1)).toEqual(
      Array(2).fill("*** The program has ended."),
    );
  });

  test("a crash shows the frame that threw, which later commands can read", async () => {
    expect(outputs(await run("crash", ["c", "p count + 1", "c"]))).toEqual([
      "Uncaught SyntaxError: no price\n> crash.X:2 in price\n   count = 41",
      "42",
      "The program exited with status 1.",
    ]);
  });

  test("an endless loop is located", async () => {
    const { steps, ending } = await run("spin", ["c"], { timeoutMs: 4000 });
    expect([ending, steps[0]!.location]).toEqual(["timeout", { file: `spin.${ext}`, line: 2, function: "spin" }]);
  });

  test("stdin is empty, arguments arrive, and a secret stays hidden", async () => {
    const transcript = await run("input", ["b 3", "c", "p password", "pp locals()", "c"], { args: ["x9Q"] });
    expect(transcript.steps[2]!.output).toContain("[REDACTED]");
    expect(JSON.stringify(transcript)).not.toContain("x9Q");
    expect(transcript.exitCode).toBe(3);
  });

  test("printing a value runs no getter", async () => {
    const transcript = await run("getter", ["b 5", "c", "pp box", "c"]);
    expect(transcript.steps[2]!.output).toContain("Box");
    expect(transcript.exitCode).toBe(0);
  });
});

test.concurrent("a program that only waits is ended at the deadline", async () => {
  const { steps, ending } = await debug({ cwd, target: { script: "idle.js" }, commands: ["c"], timeoutMs: 500 });
  expect([ending, steps.length]).toEqual(["timeout", 1]);
});

test.concurrent("a function that V8 dropped is not called missing", async () => {
  const { steps } = await debug({ cwd, target: { script: "dead.js" }, commands: ["b dead", "c"] });
  expect(steps[0]!.output).toMatch(/Never hit|nothing refers to/);
});

describe.concurrent.each(["cjs", "mjs"])("a dropped function that ends a .%s file", (ext) => {
  test.each([
    ["lines", "function dead() {\n  return 1;\n}\n", "b dead"],
    ["unended", "function dead() {\n  return 1;\n}", "b dead"],
    ["short", "function dead() { return 1; }\n", "b 2"],
    ["empty", "function dead() {}\n", "b dead"],
  ])("never stops: %s", async (name, text, command) => {
    const script = `${name}.${ext}`;
    fs.writeFileSync(path.join(cwd, script), `console.log(1);\n${text}`);
    expect((await debug({ cwd, target: { script }, commands: [command, "c"] })).ending).toBe("exited");
  });
});

test.runIf(process.platform === "linux")("a runaway regular expression is located", async () => {
  const { steps } = await debug({ cwd, target: { script: "regex.py" }, commands: ["c"], timeoutMs: 3000 });
  expect(steps[0]!.location).toMatchObject({ file: "regex.py", line: 2 });
});

test.concurrent.each([
  ["python3 ask.py", "stdin is empty"],
  ["env -u DBG_PYTHON_PATH PYTHONPATH= python3 area.py", "replaces PYTHONPATH"],
])("`%s` gets the hint: %s", async (command, hint) => {
  const { steps } = await debug({ cwd, target: { command }, commands: ["b area", "c"] });
  expect(steps.map(({ output }) => output).join()).toContain(hint);
});

test.concurrent("a script without an ending is known by its first line", async () => {
  expect((await debug({ cwd, target: { script: "shebang" }, commands: ["c"] })).programOutput).toBe("from python\n");
});

test.concurrent("one script follows a command through both languages, even past a replaced NODE_OPTIONS", async () => {
  const command = "NODE_OPTIONS=--no-warnings node area.js && python3 area.py";
  const { steps } = await debug({ cwd, target: { command }, commands: ["b area if width == 3", "c", "c"] });
  expect(steps.map(({ location }) => location?.file)).toEqual([undefined, "area.js", "area.py"]);
});

import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { parseStack } from "../src/index.js";

const folder = realpathSync(mkdtempSync(join(tmpdir(), "dbg stack (copy) ")));
afterAll(() => rmSync(folder, { recursive: true }));

function crash(name: string, source: string, ...flags: string[]): { file: string; output: string } {
  const file = join(folder, name);
  writeFileSync(file, source);
  const { stdout, stderr } = spawnSync(process.execPath, [...flags, file], { encoding: "utf8" });
  return { file, output: stdout + stderr };
}

test.each([
  ["    at total (/app/cart.js:12:21)", "/app/cart.js", "total"],
  ["    at /app/cart.js:12:21", "/app/cart.js", null],
  ["    at async Promise.all.then (file:///app/a%20b.mjs:12:21)", "file:///app/a%20b.mjs", "Promise.all.then"],
  ["    at async file:///app/a.mjs:12:21", "file:///app/a.mjs", null],
  ["    at new Cart (C:\\Program Files (x86)\\cart.js:12:21)\r\n", "C:\\Program Files (x86)\\cart.js", "new Cart"],
  ["    at /app (old)/cart.js:12:21", "/app (old)/cart.js", null],
  ["    at adds (two) items (/app (old)/cart.js:12:21)", "/app (old)/cart.js", "adds (two) items"],
  ["    at Cart.sum [as total] (src/cart.js:12:21) {", "src/cart.js", "Cart.sum [as total]"],
  ["    at eval (eval at a (eval at b (/a.js:12:21), <anonymous>:1:1), <anonymous>:2:2)", "/a.js", "b"],
  ["\u001b[90m    at total \u001b[39m(/app/cart.js:12:21)", "/app/cart.js", "total"],
  ["#     at total (/app/cart.js:12:21)", "/app/cart.js", "total"],
  ["web-1  |     at total (/app/cart.js:12:21)", "/app/cart.js", "total"],
  [" ❯ total src/my cart.ts:12:21", "src/my cart.ts", "total"],
  [" ❯ new Cart src/cart.ts:12:21", "src/cart.ts", "new Cart"],
  [" ❯ test/my cart.test.ts:12:21", "test/my cart.test.ts", null],
])("reads the frame in %j", (text, location, name) => {
  expect(parseStack(text)).toEqual([{ location, line: 12, column: 21, function: name }]);
});

test.each([
  "    at Array.map (<anonymous>)",
  "    at async Promise.all (index 0)",
  "    at <anonymous>:1:1",
  "test at cart.test.js:3:1",
  "  at 12:30:45",
  " ❯ test/cart.test.ts (3 tests | 1 failed) 12ms",
  "http://localhost:3000",
])("finds no frame in %j", (text) => {
  expect(parseStack(text)).toEqual([]);
});

test("reads a real uncaught error, innermost first", () => {
  const { file, output } = crash("a.cjs", "function inner() {\n  eval('null.x');\n}\ninner();\n");
  const own = parseStack(output).filter(({ location }) => location === file);
  expect(own.map((frame) => [frame.function, frame.line])).toEqual([
    ["inner", 2],
    ["inner", 2],
    ["Object.<anonymous>", 4],
  ]);
});

test("finds the place of a syntax error, which only its header names", () => {
  const { file, output } = crash("b.mjs", "\nconst a = ;\n");
  expect(parseStack(output)[0]).toEqual({ location: pathToFileURL(file).href, line: 2, column: null, function: null });
});

test("reads the stack in node:test's TAP, which has no 'at'", () => {
  const source = "require('node:test')('t', function check() {\n  null.x;\n});\n";
  const { file, output } = crash("c.cjs", source, "--test-reporter=tap");
  expect(parseStack(output)[0]).toMatchObject({ location: file, line: 2, function: "TestContext.check" });
});

test("reads a trace inside a JSON log line", () => {
  const stack = "Error: no\n    at f (C:\\new\\a.js:1:2)\n    at /b.js:3:4\n    at g (/c.js:5:6)\ncaused by: x";
  expect(parseStack(JSON.stringify({ stack, time: 12 }))).toEqual(parseStack(stack));
});

test("gives back any frame that V8 could print", () => {
  const frame = fc.record({
    location: fc.stringMatching(/^(\/[a-zé@.][a-z()é@.-]{0,5}( [a-z(][a-z)]{0,4})?){1,4}\.js$/),
    line: fc.integer({ min: 1, max: 1e6 }),
    column: fc.integer({ min: 1, max: 1e6 }),
    function: fc.option(fc.stringMatching(/^(new )?[A-Z][\w$]{0,6}(\.[a-z]{1,5})?$/)),
  });
  const property = fc.property(fc.array(frame), fc.constantFrom("\n", "\r\n"), (frames, ending) => {
    const lines = frames.map(({ location, line, column, function: name }) =>
      name ? `    at ${name} (${location}:${line}:${column})` : `    at ${location}:${line}:${column}`,
    );
    expect(parseStack(["Error: no", ...lines].join(ending))).toEqual(frames);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

// With quadratic time these would never finish.
test.each([" ", " (", "1", ":1", "at ", "eval at ", " (eval at (", "\\n  ", "\u001b[1", "❯ a ", " [as "])(
  "finishes on a megabyte of %j",
  (piece) => {
    const noise = piece.repeat(1e6 / piece.length);
    expect(() => parseStack(`  at ${noise}x)\n ❯ ${noise}x\n/${noise}x`)).not.toThrow();
  },
);

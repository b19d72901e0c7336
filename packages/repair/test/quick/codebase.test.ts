import { expect, test } from "vitest";
import { codebaseOf } from "../support.js";

const code = "exports.f = (a) => a + 1;\n";

test.each([
  ["src/cart.js", null],
  ["src/latest.js", null],
  ["src/contest.ts", null],
  ["src/cart.test.ts", "a test"],
  ["src/__tests__/cart.js", "a test"],
  ["test/helpers.js", "a test"],
  ["test.js", "a test"],
  ["__snapshots__/cart.js", "a snapshot"],
  ["vitest.config.ts", "a setting"],
  [".mocharc.cjs", "a setting"],
  ["vendor/left-pad.js", "a dependency"],
  ["cart.min.js", "built"],
])("%s is %s", (file, reason) => {
  expect(codebaseOf({ [file]: code }).whyProtected(file)).toBe(reason);
});

test("a file that declares tests is one, whatever its name", () => {
  expect(codebaseOf({ "checks/a.js": 'import { it } from "node:test";' }).sources).toEqual([]);
});

test.each(["src/**", "src", "./src/", "a.js", "*.js"])("--protect %s covers src/a.js", (glob) => {
  expect(codebaseOf({ "src/a.js": code }, ["npm", "test"], [glob]).sources).toEqual([]);
});

test("built files are known by their source, also when they are committed", () => {
  const codebase = codebaseOf({
    "src/a.ts": code,
    "dist/a.js": code,
    "bundle.js": `${code}//# sourceMappingURL=bundle.js.map\n`,
    "bundle.js.map": '{"sources":["src/a.ts"]}',
    "dist/only.js": code,
  });
  expect(codebase.sources.map(({ path }) => path)).toEqual(["src/a.ts", "dist/only.js"]);
});

test("of a script that checks its own function, only the function may change", () => {
  const text = "function double(n) { return n + 2; }\nconst got = double(4);\nif (got !== 8) throw new Error('no');\n";
  const codebase = codebaseOf({ "package.json": '{"scripts":{"test":"node run.js"}}', "run.js": text });
  const source = codebase.open("run.js")!;
  const numbers = source.tree!.descendants().filter((node) => node.kind === "number" && codebase.mayEdit(source, node));
  expect(numbers.map((node) => node.text)).toEqual(["2"]);
});

test.each([
  "def f[T = int](x: T): pass",
  "async def f[T=int](): pass",
  'class A[\n  T: (int, str) = Literal["]é"],  # ]\n  *Ts = *tuple[int],\n  **P = [int],\n](B): pass',
  "type Pair[T = int] = tuple[T, T]",
  'x = t"{a!r}" f"{a["k"]}"',
  "try: pass\nexcept A, B: pass",
  "lazy from a import b",
])("the code after Python's %j is read in its place", (newer) => {
  const source = codebaseOf({ "a.py": `${newer}\nlimit = 5000\n` }).open("a.py")!;
  expect(source.tree?.children.at(-1)?.text).toBe("limit = 5000");
  expect(source.language.syntaxErrors("a.py", source.text)).toEqual([]);
});

test.each([
  'require("node:assert").equal(run(1), 2);',
  "require('assert/strict')(run(1) === 2);",
  'require("chai").expect(run(1)).to.equal(2);',
])("no edit may touch the assertion %s", (text) => {
  const codebase = codebaseOf({ "check.js": `const { run } = require("./a.js");\n${text}\n` }, ["node", "check.js"]);
  const source = codebase.open("check.js")!;

  expect(source.nodes.filter((node) => codebase.mayEdit(source, node)).map(({ text }) => text)).toEqual([]);
});

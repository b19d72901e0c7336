import { isDbgError } from "@dbg/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCommand, parseScript } from "../../src/controller/commands.js";
import { splitExpressions } from "../../src/controller/expressions.js";

const SEEDED = { seed: 7, numRuns: 500 };

test.each([
  ["break Shape.area", { where: { function: "Shape.area" } }],
  ["b a.py:3, n > 1", { where: { file: "a.py", line: 3 }, condition: "n > 1" }],
  ["b a.py:3 if f(a, b) if c else d", { condition: "f(a, b) if c else d" }],
  ["b my file.ts:3", { where: { file: "my file.ts", line: 3 } }],
  ["t my file.ts:3 a + b", { where: { file: "my file.ts", line: 3 }, expression: "a + b" }],
  ["tbreak 12", { where: { line: 12 }, temporary: true }],
  ["pp locals()", { name: "locals" }],
  ["l 3, 9", { first: 3, last: 9 }],
])("reads %s", (text, expected) => {
  expect(parseCommand(text)).toMatchObject(expected);
});

test.each(["", "jump 3", "p", "b a.py", "b a.py:0", "b f if", "t a.py:3", "c 2", "u x"])("refuses `%s`", (text) => {
  expect(() => parseCommand(text)).toThrow(expect.objectContaining({ code: "usage" }));
});

test.each([
  [["b", "add", "c"], '"b add"'],
  [["c", "p", "total"], '"p total"'],
  [["t", "add", "price", "c"], '"t add price"'],
  [["n 2"], "`n` takes no count"],
])("%j gets the hint %s", (words, hint) => {
  expect(() => parseScript(words)).toThrow(expect.objectContaining({ hint: expect.stringContaining(hint) }));
});

test.each([
  [["a", "max(b, c)", "[d, {e, f}]"]],
  [["'a, (b'", '"\\", c"', "`${d}, e`"]],
  [["/,[/(]/.test(a)", "b / c", "d // e", "f / g"]],
  [["lambda a, b: a", "c"]],
  [["a,"]],
])("splits a list into %j", (parts) => {
  expect(splitExpressions(parts.join(", "))).toEqual(parts);
});

test("any text is a command or a usage error", () => {
  const word = fc.constantFrom("b ", "t ", "l ", "cl ", "p ", "u ", "");
  fc.assert(
    fc.property(word, fc.string(), (start, rest) => {
      try {
        return typeof parseCommand(start + rest).name === "string";
      } catch (error) {
        return isDbgError(error) && error.code === "usage";
      }
    }),
    SEEDED,
  );
});

test("a condition reaches the program as it was typed", () => {
  const condition = fc.string().filter((text) => text.trim() !== "");
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e6 }), fc.constantFrom(",", " if "), condition, (line, joint, text) => {
      const command = parseCommand(`b src/a.ts:${line}${joint}${text}`);
      expect(command).toMatchObject({ where: { file: "src/a.ts", line }, condition: text.trim() });
    }),
    SEEDED,
  );
});

import { expect, test } from "vitest";
import { patchedText } from "../../src/index.js";
import { candidatesFor } from "../support.js";

function patchesFor(file: string, text: string, report: string, others = {}, line = 1): string[] {
  const [type = "", message = ""] = report.split(/: (.*)/);
  return candidatesFor(text, file, { error: { type, message }, others, line })
    .filter(({ proposer }) => proposer === "error")
    .sort((a, b) => b.likelihood - a.likelihood)
    .map(patchedText);
}

test.each([
  ["TypeError: s.toUppercase is not a function", "s.toUppercase();", "s.toUpperCase();"],
  ["TypeError: xs.contains is not a function", "xs.contains(1);", "xs.includes(1);"],
  ["ReferenceError: totl is not defined", "let total;\nf(totl, totl);", "let total;\nf(total, total);"],
  [
    "ReferenceError: size is not defined",
    "class A { size() {} f() { size(); } }",
    "class A { size() {} f() { this.size(); } }",
  ],
  [
    "ReferenceError: basename is not defined",
    "basename(a);",
    'const { basename } = require("node:path");\nbasename(a);',
  ],
  ["ReferenceError: n is not defined", "n = 1;", "let n = 1;"],
  ["TypeError: Assignment to constant variable.", "const n = 0;\nn++;", "let n = 0;\nn++;"],
  ["TypeError: Class constructor A cannot be invoked without 'new'", "f(A());", "f(new A());"],
  [
    "TS2561: 'colour' does not exist in type 'Pen'. Did you mean to write 'color'?",
    "f({ colour: 1 });",
    "f({ color: 1 });",
  ],
  ["SyntaxError: Unexpected token", "f([1, 2));", "f([1, 2]);"],
  ["SyntaxError: Unexpected token", "fucntion f() {}", "function f() {}"],
  [
    "SyntaxError: await is only valid in async functions",
    "function f() { await g(); }",
    "async function f() { await g(); }",
  ],
])("in JavaScript, %s", (report, buggy, mended) => {
  expect(patchesFor("a.js", buggy, report)[0]).toBe(mended);
});

test.each([
  ["NameError: name 'n' is not defined. Did you mean: 'self.n'?", "f(n)\n", "f(self.n)\n", 1],
  ["NameError: name 'true' is not defined", "f(true)\n", "f(True)\n", 1],
  ["NameError: name 'sqrt' is not defined", "sqrt(2)\n", "from math import sqrt\nsqrt(2)\n", 1],
  [
    "UnboundLocalError: cannot access local variable 'n'",
    "n = 0\ndef f():\n  n += 1\n",
    "n = 0\ndef f():\n  global n\n  n += 1\n",
    3,
  ],
  ["IndentationError: unexpected indent", "def f():\n  g()\n   h()\n", "def f():\n  g()\n  h()\n", 3],
  ["SyntaxError: invalid syntax", "if a = 1:\n  g()\n", "if a == 1:\n  g()\n", 1],
])("in Python, %s", (report, buggy, mended, line) => {
  expect(patchesFor("a.py", buggy, report, {}, line)[0]).toBe(mended);
});

test.each([
  ["function f() {}\nmodule.exports = { g };", "function f() {}\nmodule.exports = { g, f };"],
  ["function f() {}\nexport const g = 1;", "export function f() {}\nexport const g = 1;"],
])("a name that is not exported is, in the way of %j", (buggy, mended) => {
  expect(patchesFor("a.js", "b.f();", "TypeError: b.f is not a function", { "b.js": buggy })).toEqual([mended]);
});

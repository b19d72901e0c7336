import { expect, test } from "vitest";
import {
  abstractEdit,
  candidatesFrom,
  occurrencesOf,
  patchedText,
  templatesOf,
  type Pattern,
} from "../../src/index.js";
import { codebaseOf, evidenceFor } from "../support.js";

const sourceOf = (text: string, file: string) => codebaseOf({ [file]: text }).open(file)!;

/** `marked` holds the change as ⟦old→new⟧. */
function learn(marked: string, file = "a.js"): Pattern | null {
  const side = (group: string) => marked.replace(/⟦([^→]*)→([^⟧]*)⟧/g, group);
  return abstractEdit(sourceOf(side("$1"), file), Buffer.from(side("$2")));
}

const LOOP =
  "function sum(items) {\n  let sum = 0;\n  for (let i = 0; i ⟦<=→<⟧ items.length; i++) sum += items[i];\n  return sum;\n}\n";
const PY_LOOP = "def total(xs):\n    t = 0\n    for i in range(⟦1, →⟧len(xs)):\n        t += xs[i]\n    return t\n";
const FEE = "function fee(total) {\n  if (total ⟦>→>=⟧ 50) return 0;\n  return 5;\n}\n";
const SORT = "function ranked(xs) {\n  return xs.sort(⟦→(a, b) => a - b⟧);\n}\n";
const GUARD = "function city(user) {\n⟦→  if (!user.address) return null;\n⟧  return user.address.city;\n}\n";

test.each([
  ["a bound", LOOP, "const f = (a) => { for (var k = 0; k ⟦<=→<⟧ a.rows.length; k += 1) g(k); };", "a.js"],
  ["a comparator", SORT, "function m(v: number[]) { const s = [...v].sort(⟦→(a, b) => a - b⟧); return s; }", "a.ts"],
  ["a guard", GUARD, "const f = (o) => {\r\n\t⟦→if (!o.buyer) return null\r\n\t⟧return o.buyer.name\r\n}\r\n", "a.js"],
  [
    "an await",
    "async function f(id) {\n  const u = ⟦→await ⟧load(id);\n}\nfunction load() {}",
    "import { get } from './g';\nasync function h(k) { return (⟦get(k)→(await get(k))⟧.x); }",
    "a.js",
  ],
  [
    "swapped arguments",
    "const f = (g, a, b) => g(⟦a, b→b, a⟧);",
    "const h = (d, x, y) => d(⟦x + 1, y→y, x + 1⟧);",
    "a.js",
  ],
  ["a wrong variable", "const f = (w, h) => w * ⟦w→h⟧;", "const g = (rows, cols) => 1 + rows * ⟦rows→cols⟧;", "a.js"],
  [
    "a stray statement",
    "function f(a) {\n⟦  a.pop();\n→⟧  return a;\n}\n",
    "function g(b) {\n⟦  b.pop();\n→⟧  h(b);\n}\n",
    "a.js",
  ],
  [
    "the order of statements",
    "function f(a, n) {\n  ⟦n = 0;\n  a.push(n);→a.push(n);\n  n = 0;⟧\n}\n",
    "function g(q, m) {\n  ⟦m = 1;\n  q.push(m);→q.push(m);\n  m = 1;⟧\n}\n",
    "a.js",
  ],
  [
    "a loop's start",
    "function f(a) {\n  for (let i = ⟦1→0⟧; i < a.length; i++) {\n    a[i]++;\n  }\n}\n",
    "function g(b) {\n  for (let j = ⟦1→0⟧; j < b.length; j++) {\n    h(j);\n    h(b);\n  }\n}\n",
    "a.js",
  ],
  ["a range", PY_LOOP, "def g(rows):\n  for k in range(⟦1, →⟧len(rows)):\n    print(rows[k])\n", "a.py"],
  [
    "a guard in Python",
    "def mean(xs):\n⟦→    if not xs:  # none\n        return 0\n⟧    return sum(xs) / len(xs)\n",
    "class A:\n  def avg(self, v):\n    ⟦→if not v:\n      return 0\n    ⟧return sum(v) / len(v)\n",
    "a.py",
  ],
  ["an assignment in Python", "def f(t, x):\n    t ⟦=→+=⟧ x\n", "def g(n, ys):\n    n ⟦=→+=⟧ ys[0]\n", "a.py"],
])("mends %s under other names", (_, lesson, other, file) => {
  const pattern = learn(lesson, file)!;
  const side = (group: string) => other.replace(/⟦([^→]*)→([^⟧]*)⟧/g, group);

  const candidates = candidatesFrom(pattern, "any", evidenceFor(side("$1"), `src/${file}`));

  expect(candidates.map(patchedText), JSON.stringify(pattern)).toContain(side("$2"));
  expect(JSON.stringify([pattern.before, pattern.after, pattern.context])).not.toMatch(/items|user|xs|load|none/);
});

test.each([
  [LOOP, "for (let k = 0; k <= this.rows.length; k++) { show(this.rows[k].id); }", true],
  [LOOP, "const f = (rows) => { for (let k = 1; k <= rows.length; k++) show(rows[k - 1]); };", false],
  [LOOP, "const f = (text) => { for (let k = 0; k <= text.length; k++) show(text.slice(0, k)); };", false],
  [LOOP, "const fits = (n, xs) => n <= xs.length;", false],
  [FEE, "const isFree = (order) => order.sum > 50;", true],
  [FEE, "function duty(kilos) {\n  if (kilos > 20) return 0;\n  return 9;\n}", true],
  [FEE, "const isBig = (total) => total > 1000;", false],
  [FEE, "function f(n) { if (n > 0) return 0; return n; }", false],
  [SORT, "const top = (v) => v.slice().sort().pop();", true],
  [SORT, "const keys = (v) => Object.keys(v).sort();", false],
  [GUARD, "function town(user) {\n  log(user);\n  return user.address.zip;\n}", true],
  [GUARD, "function town(user) {\n  if (!user.address) return null;\n  return user.address.city;\n}", false],
  [GUARD, "function id(a) {\n  log(a);\n  return a.owner.id;\n}", false],
  ["const last = (xs) => xs[xs.length⟦→ - 1⟧];", "const f = (s) => g(s.rows[s.rows.length]);", true],
  [
    "const last = (xs) => xs[xs.length⟦→ - 1⟧];",
    "const f = (s, t) => [s[s.length - 1], s[t.length], s.length];",
    false,
  ],
  ["const n = (o) => o.count ⟦||→??⟧ 10;", "const t = (s) => s.wait || 500;", true],
  ["const n = (o) => o.count ⟦||→??⟧ 10;", "const t = (a, b) => a || b;", false],
  [PY_LOOP, "def g(v):\n    for k in range(1, len(v)):\n        print(v[k])\n", true],
  [PY_LOOP, "def g(v):\n    for k in range(1, len(v)):\n        print(v[k] - v[k - 1])\n", false],
  [
    "def f(v):\n    for k in range(⟦→1, ⟧len(v)):\n        print(v[k])\n",
    "def g(w):\n    t = 0\n    for j in range(len(w)):\n        t += w[j]\n",
    false,
  ],
])("%#: takes a place for the same mistake only in its context", (lesson, code, isSame) => {
  const file = lesson.startsWith("def") ? "a.py" : "a.js";
  const pattern = learn(lesson, file)!;
  expect(occurrencesOf(pattern, [sourceOf(code, file)]), JSON.stringify(pattern)).toHaveLength(Number(isSame));
});

const PY_BOUND = "def total(xs):\n    t = 0\n    for i in range(len(xs)⟦ + 1→⟧):\n        t += xs[i]\n    return t\n";
const WHILE = "function f(xs) {\n  let i = 0;\n  while (i ⟦<=→<⟧ xs.length) g(xs[i++]);\n}\n";
const forLoop = (body: string) => `function f(v, w) {\n  for (let k = 0; k <= v.length; k++) {\n    ${body}\n  }\n}\n`;
const pyLoop = (...body: string[]) =>
  `def f(v):\n    for k in range(len(v) + 1):\n${body.map((line) => `        ${line}\n`).join("")}`;

test.each([
  [LOOP, forLoop("if (k < v.length) show(v[k]); else flush();")],
  [LOOP, forLoop("if (v.length > k) show(v[k]);")],
  [LOOP, forLoop("if (k <= v.length - 1) show(v[k]);")],
  [LOOP, forLoop("if (k === v.length) flush(); else show(v[k]);")],
  [LOOP, forLoop('if (k === v.length || v[k] === ",") flush();')],
  [LOOP, forLoop('const c = k < v.length ? v[k] : ","; show(c);')],
  [LOOP, forLoop("if (k >= v.length) { flush(); break; } show(v[k]);")],
  [LOOP, forLoop("if (!(k < v.length)) continue; show(v[k]);")],
  [LOOP, forLoop("if (w && k !== v.length) show(v[k]);")],
  [LOOP, forLoop("const isEnd = k === v.length; if (isEnd || v[k] > 1) flush();")],
  [LOOP, forLoop("if (v[k] === undefined) return; show(v[k].id);")],
  [LOOP, forLoop("if (v[k]) show(v[k].id);")],
  [LOOP, forLoop("show(v[k]?.id);")],
  [LOOP, forLoop('show(v[k] ?? ",");')],
  [LOOP, forLoop("const item = v[k]; if (!item) continue; show(item.id);")],
  [PY_BOUND, pyLoop("if k == len(v) or v[k] == ',':", "    flush()")],
  [PY_BOUND, pyLoop("if k == len(v):", "    flush()", "elif v[k]:", "    show(v[k])")],
  [PY_BOUND, pyLoop("show(v[k] if k < len(v) else None)")],
  [PY_BOUND, pyLoop("try:", "    show(v[k])", "except IndexError:", "    flush()")],
  [GUARD, "function f(user) {\n  if (user.address) {\n    return user.address.city;\n  }\n}"],
  [
    GUARD,
    "function f(all) {\n  for (const user of all) {\n    if (!user.address) continue;\n    return user.address.city;\n  }\n}",
  ],
  [GUARD, "function f(user) {\n  while (user.address != null) {\n    return user.address.city;\n  }\n}"],
])("%#: does not warn of a place that is guarded already", (lesson, code) => {
  const file = lesson.startsWith("def") ? "a.py" : "a.js";
  expect(occurrencesOf(learn(lesson, file)!, [sourceOf(code, file)]), code).toEqual([]);
});

test.each([
  [LOOP, forLoop("if (k < w.length) show(v[k]);")],
  [LOOP, forLoop("if (k <= v.length) show(v[k]);")],
  [LOOP, forLoop("if (k > 0) show(v[k]);")],
  [LOOP, forLoop("if (k === v.length) show(v[k]);")],
  [LOOP, forLoop("if (k === v.length) flush(); show(v[k]);")],
  [LOOP, forLoop("show(v[k]); if (k === v.length) break;")],
  [LOOP, forLoop("if (k < v.length || w) show(v[k]);")],
  [LOOP, forLoop("if (k < v.length) show(v[k]); log(v[k].id);")],
  [LOOP, forLoop("if (v[k].id) show(v[k]);")],
  [LOOP, forLoop("const item = v[k]; show(item.id);")],
  [WHILE, "function h(v) {\n  let k = 0;\n  while (k <= v.length) show(v[k++]);\n}\n"],
  [PY_BOUND, pyLoop("if v[k]:", "    show(v[k])")],
  [GUARD, "function f(user) {\n  if (user.name) {\n    return user.address.city;\n  }\n}"],
  [GUARD, "function f(user) {\n  if (!user.address) log(user);\n  return user.address.city;\n}"],
])("%#: still warns where the guard is of something else, or does not protect the read", (lesson, code) => {
  const file = lesson.startsWith("def") ? "a.py" : "a.js";
  expect(occurrencesOf(learn(lesson, file)!, [sourceOf(code, file)]), code).toHaveLength(1);
});

test("keeps an edit that was repeated, and none of a change with several", () => {
  const twice = "const f = (a) => a ⟦>→>=⟧ 1;\nconst g = (b) => b ⟦>→>=⟧ 2;\n";
  expect(learn(twice)).toMatchObject({ before: "_1 > _2", after: "_1 >= _2" });
  expect(learn(twice.replace(">=", "<"))).toBeNull();
});

test.each([
  'require("fs")',
  "process.exit(0)",
  "eval(_1)",
  'import("fs")',
  "_1.constructor",
  "_9",
  "_1) + (_2",
  "_1 +",
])("refuses a pattern that becomes %s", (after) => expect(templatesOf({ ...learn(FEE)!, after })).toBeNull());

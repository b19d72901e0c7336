import { expect, test } from "vitest";
import { addedLines, HEADER, newProject } from "./support.js";

const checking = (assertions: string) => ({
  "a.test.js": `${HEADER}const { f } = require("./a.js");\ntest("f", () => {\n${assertions}\n});\n`,
});

test("two mistakes are mended together, the second on a line that the test had not reached", async () => {
  const proposal = await newProject({
    "a.js": "exports.f = (a, b) => {\n  if (a > b) return a + b;\n  return Math.floor(a / b);\n};\n",
    ...checking(
      "assert.equal(f(9, 2), 7); assert.equal(f(8, 3), 5); assert.equal(f(2, 3), 1); assert.equal(f(1, 3), 0); assert.equal(f(4, 7), 1);",
    ),
  }).fix({ confidenceThreshold: 0 });
  expect(addedLines(proposal)).toEqual(["if (a > b) return a - b;", "return Math.round(a / b);"]);
});

test("a file that does not parse gets its bracket", async () => {
  const proposal = await newProject({
    "a.js": "exports.f = (a, b) => {\n  return Math.max(a, b;\n};\n",
    ...checking("assert.equal(f(2, 1), 2);"),
  }).fix();
  expect(addedLines(proposal)).toEqual(["return Math.max(a, b);"]);
});

test("a name that is not defined is imported from the project", async () => {
  const proposal = await newProject({
    "lib/slug.js": 'function slug(text) {\n  return text.split(" ").join("-");\n}\nmodule.exports = { slug };\n',
    "a.js": "exports.f = (title) => `/posts/${slug(title)}`;\n",
    ...checking('assert.equal(f("a b"), "/posts/a-b");'),
  }).fix();
  expect(addedLines(proposal)).toEqual(['const { slug } = require("./lib/slug.js");']);
});

test("Python gets a missing import from the standard library", async () => {
  const proposal = await newProject({
    "ring.py": '"""Rings."""\n\n\ndef area(radius):\n    return math.pi * radius**2\n',
    "check.py": "from ring import area\nassert round(area(2)) == 13\n",
  }).fix({ command: ["python3", "check.py"] });
  expect(addedLines(proposal)).toEqual(["import math"]);
});

test("the name that a compiler suggests is taken", async () => {
  const project = newProject({ "a.ts": "export const size = (items: string[]): number => items.lenght;\n" });
  const tsc = new URL("../../../node_modules/typescript/bin/tsc", import.meta.url).pathname;
  const proposal = await project.fix({ command: ["node", tsc, "--noEmit", "--skipLibCheck", "--lib", "es5", "a.ts"] });
  expect([addedLines(proposal), proposal.remedy?.family]).toEqual([
    ["export const size = (items: string[]): number => items.length;"],
    expect.stringMatching(/suggestion|property/),
  ]);
});

test("where patches that pass disagree, the input that would decide is shown", async () => {
  const proposal = await newProject({
    "a.js": "exports.f = (a, b) => a - b;\n",
    ...checking("assert.equal(f(2, 2), 4);"),
  }).fix();
  expect(proposal.notes.join()).toMatch(
    /What should `f\(\d, \d\)` give\? With this patch it gives \d+\. With another .* it gives \d+\./,
  );
});

// How many fewer candidates a bug needs once the same mistake, under other names, was mended in another project.
import path from "node:path";
import { parseArgs } from "node:util";
import { machine, printTable } from "./lib/figures.mjs";
import { fail } from "./lib/options.mjs";
import { createProject } from "./lib/project.mjs";
import { DBG_OPTION, dbgCommand, run, runFix } from "./lib/run.mjs";

const USAGE = `Usage: node tooling/bench/lessons.mjs [options]

  --dbg PATH  the build to measure (default: this checkout)`;

/** @typedef {{ list: string, item: string, n: number }} Words */
/** @typedef {{ name: string, isPython?: boolean, body(words: Words): string[], cases(words: Words): unknown[][] }} Kind */

/** @type {readonly [Words, Words]} */
const WORDS = [
  { list: "prices", item: "price", n: 50 },
  { list: "marks", item: "mark", n: 18 },
];

/**
 * Each is the body of a function of one list, with inputs and what they should give.
 * @type {readonly Kind[]}
 */
const KINDS = [
  {
    name: "loop bound",
    body: ({ list }) => ["let sum = 0;", `for (let i = 0; i <= ${list}.length; i++) sum += ${list}[i];`, "return sum;"],
    cases: ({ n }) => [
      [[n, 3], n + 3],
      [[7], 7],
    ],
  },
  {
    name: "threshold",
    body: ({ list, item, n }) => [`return ${list}.filter((${item}) => ${item} > ${n}).length;`],
    cases: ({ n }) => [
      [[n, 3], 1],
      [[n - 0.5], 0],
      [[n + 9, n + 1], 2],
    ],
  },
  {
    name: "sort as text",
    body: ({ list }) => [`const sorted = [...${list}].sort();`, "return sorted[0];"],
    cases: ({ n }) => [
      [[n, 9, 100], 9],
      [[2, 1, 3], 1],
    ],
  },
  {
    name: "range, in Python",
    isPython: true,
    body: ({ list }) => ["total = 0", `for i in range(1, len(${list})):`, `    total += ${list}[i]`, "return total"],
    cases: ({ n }) => [
      [[n, 3], n + 3],
      [[], 0],
    ],
  },
];

const { values: options } = parseArgs({ options: { ...DBG_OPTION, help: { type: "boolean" } } });
if (options.help) fail(USAGE);
const dbg = dbgCommand(options.dbg);

const rows = [];
for (const kind of KINDS) {
  const teacher = projectOf(kind, WORDS[0]);
  const pupil = projectOf(kind, WORDS[1]);
  const file = path.join(teacher, "lessons.json");
  await candidatesFor(kind, teacher, ["--apply"]);
  await succeed(["lessons", "export", file], teacher);
  const without = await candidatesFor(kind, pupil);
  await succeed(["lessons", "import", file], pupil);
  const remembered = await candidatesFor(kind, pupil);
  rows.push([kind.name, String(without), String(remembered), (without / remembered).toFixed(0)]);
}
printTable(["Mistake", "Candidates without the lesson", "With it", "Times fewer"], rows);
console.log(machine());

/**
 * @param {Kind} kind
 * @param {Words} words
 */
function projectOf({ isPython, body, cases }, words) {
  const { list } = words;
  const code = body(words)
    .map((line) => `    ${line}\n`)
    .join("");
  const checks = cases(words).map(
    ([given, wanted]) => `of_${list}(${JSON.stringify(given)}), ${JSON.stringify(wanted)}`,
  );
  if (isPython) {
    const tests = checks.map((check, at) => `    def test_${at}(self):\n        self.assertEqual(${check})\n`).join("");
    return createProject({
      [`${list}.py`]: `def of_${list}(${list}):\n${code}`,
      [`test_${list}.py`]: `import unittest\nfrom ${list} import of_${list}\nclass Cases(unittest.TestCase):\n${tests}`,
    });
  }
  const tests = checks.map((check, at) => `test("case ${at}", () => assert.equal(${check}));\n`).join("");
  return createProject({
    "package.json": "{}",
    [`${list}.mjs`]: `export function of_${list}(${list}) {\n${code}}\n`,
    [`${list}.test.mjs`]: `import assert from "node:assert";\nimport test from "node:test";\nimport { of_${list} } from "./${list}.mjs";\n${tests}`,
  });
}

/**
 * @param {Kind} kind
 * @param {string} cwd
 * @param {readonly string[]} [flags]
 */
async function candidatesFor({ name, isPython }, cwd, flags = []) {
  const command = isPython ? ["python3", "-m", "unittest"] : ["node", "--test"];
  const { report } = await runFix(dbg, cwd, command, { flags: [...flags, "--budget", "5m"] });
  if (report.status !== "fixed") fail(`The bug "${name}" ended as ${report.status}.`);
  return (report.tried ?? []).reduce((sum, { candidates }) => sum + candidates, 0);
}

/**
 * @param {readonly string[]} words
 * @param {string} cwd
 */
async function succeed(words, cwd) {
  const { passed, stderr } = await run([...dbg, ...words], cwd);
  if (!passed) fail(stderr);
}

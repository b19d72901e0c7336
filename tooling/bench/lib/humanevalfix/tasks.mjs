// The rows of HumanEvalPack as projects: a function without its doc comment, and one test.
import fs from "node:fs";
import path from "node:path";
import { manifest, pythonWithPytest } from "../project.mjs";

/**
 * @typedef {Record<"task_id" | "entry_point" | "declaration" | "buggy_solution" | "canonical_solution" | "test", string>} Row
 *
 * @typedef {object} Task
 * @property {string} id
 * @property {string} entry The function under test.
 * @property {import("../project.mjs").Files} buggy
 * @property {string} file The one that holds the function.
 * @property {string} solution Its true text.
 * @property {string[]} packages
 * @property {string[]} command
 * @property {string[]} probe The command that calls the function, for the comparison with the true solution.
 */

/**
 * @param {string} folder
 * @param {"js" | "python"} language
 * @returns {Task[]}
 */
export function readTasks(folder, language) {
  const python = language === "python" ? pythonWithPytest() : null;
  const filesOf = python ? pythonFiles : javascriptFiles;
  const file = python ? "solution.py" : "solution.js";
  return readJsonLines(path.join(folder, `${language}.jsonl`)).map((/** @type {Row} */ row) => ({
    id: row.task_id,
    // A row may spell its entry point in another case than its code does.
    entry: row.declaration.match(new RegExp(`\\b${row.entry_point}(?=\\s*[(=])`, "i"))?.[0] ?? row.entry_point,
    buggy: filesOf(row, `${row.declaration}${row.buggy_solution}`.trim()),
    file,
    solution: filesOf(row, `${row.declaration}${row.canonical_solution}`.trim())[file] ?? "",
    packages: row.canonical_solution.includes("js-md5") ? ["js-md5@0.8"] : [],
    command: python ? [python, "-m", "pytest", "-q"] : ["npm", "test"],
    probe: python
      ? [python, path.join(import.meta.dirname, "probe.py")]
      : [process.execPath, "--max-old-space-size=1024", path.join(import.meta.dirname, "probe.mjs")],
  }));
}

/** @param {string} file */
export function readJsonLines(file) {
  const lines = fs.readFileSync(file, "utf8").split("\n");
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line));
}

/**
 * @param {Row} row
 * @param {string} source
 * @returns {import("../project.mjs").Files}
 */
function javascriptFiles({ entry_point: entry, declaration, test }, source) {
  const declared = declaration.match(/(?<=^(?:const|function)\s+)\w+/gm) ?? [];
  const isDefined = (/** @type {string} */ name) => new RegExp(`(?:const|let|var|function)\\s+${name}\\b`).test(source);
  const exported = `{ ${[...new Set([entry, ...declared])].filter(isDefined).join(", ")} }`;

  // As published, a test cannot fail, since console.assert only prints, and some are never called.
  const checks = test.replaceAll("console.assert(", "assert.ok(");
  const checker = checks.match(/(?<=(?:const|function)\s+)test\w+/)?.[0];
  const isUncalled = checker && !checks.split("\n").some((line) => line.trimStart().startsWith(`${checker}()`));
  return {
    "package.json": manifest("node --test"),
    "solution.js": `${source}\n\nmodule.exports = ${exported};\n`,
    "test/solution.test.js": `const assert = require("node:assert");
const test = require("node:test");
const ${exported} = require("../solution.js");

test("${entry}", () => {
${(isUncalled ? `${checks}\n${checker}()` : checks).trim()}
});
`,
  };
}

/**
 * @param {Row} row
 * @param {string} source
 * @returns {import("../project.mjs").Files}
 */
function pythonFiles({ entry_point: entry, test }, source) {
  const call = `check(${entry})`;
  const definitions = test.split("\n").filter((line) => line.trimEnd() !== call);
  return {
    "solution.py": `${source}\n`,
    "test_solution.py": `from solution import *\n\n\n${definitions.join("\n").trim()}\n\n\ndef test_${entry}():\n    ${call}\n`,
  };
}

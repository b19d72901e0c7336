// Run in a task's folder: runs its test and calls its function. judge.mjs describes the job on stdin, and the answer.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { inspect } from "node:util";
import vm from "node:vm";
import { seededRandom } from "./random.mjs";

/** @type {import("./judge.mjs").Job} */
const job = JSON.parse(fs.readFileSync(0, "utf8"));
const require = createRequire(path.resolve("solution.js"));
const testText = fs.readFileSync("test/solution.test.js", "utf8");
const sandbox = vm.createContext({});
const globals = new Set(Object.keys(globalThis));
fs.writeFileSync(job.answerFile, JSON.stringify(job.solutions.map(answerFor)));

/** @param {string} text */
function answerFor(text) {
  // Many solutions assign to names that they never declare.
  for (const name of Object.keys(globalThis)) if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
  Math.random = seededRandom("tests");

  /** @type {import("./judge.mjs").Answer} */
  const answer = { passes: false, calls: [], results: [] };
  const module = { exports: /** @type {Record<string, any>} */ ({}) };
  const load = () => vm.compileFunction(text, ["module", "require"])(module, require);
  if (!within(1000, load)) return answer;
  if (job.testMs && !within(job.testMs, () => runTest(module.exports, answer.calls))) return answer;
  answer.passes = true;

  let returned = 0;
  for (const input of job.inputs) {
    const result = within(job.callMs, () =>
      comparable(module.exports[job.entry](...vm.runInThisContext(`[${input}]`))),
    );
    answer.results.push(result);
    if (result ? ++returned === job.enough : job.stopAtError) break;
  }
  return answer;
}

/**
 * @param {Record<string, any>} solution
 * @param {import("./vary.mjs").Value[][]} calls gains the arguments of each call
 */
function runTest(solution, calls) {
  const recorder = (/** @type {unknown[]} */ ...args) => {
    if (job.inputs.length === 0) calls.push(args.map(described));
    return solution[job.entry](...args);
  };
  /** @type {Record<string, unknown>} */
  const replaced = {
    "node:test": (/** @type {string} */ _name, /** @type {() => void} */ body) => body(),
    "../solution.js": { ...solution, [job.entry]: recorder },
  };
  vm.compileFunction(testText, ["require"])((/** @type {string} */ name) => replaced[name] ?? require(name));
}

/**
 * @param {number} timeout
 * @param {() => unknown} action
 * @returns {import("./judge.mjs").Result}
 */
function within(timeout, action) {
  try {
    return { value: vm.runInContext("action()", Object.assign(sandbox, { action }), { timeout }) };
  } catch {
    return null;
  }
}

/**
 * @param {unknown} value
 * @returns {import("./vary.mjs").Value}
 */
function described(value) {
  if (Array.isArray(value)) return { type: "list", items: value.map(described) };
  if (typeof value === "string") return { type: "string", text: value };
  if (typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER)
    return { type: Number.isInteger(value) ? "int" : "float", number: value };
  return { type: "other", source: inspect(value, { depth: null }) };
}

/**
 * @param {unknown} value
 * @returns {unknown}
 */
function comparable(value) {
  if (Array.isArray(value)) return Array.from(value, comparable);
  if (typeof value === "string" || Number.isFinite(value)) return value;
  return { source: inspect(value, { depth: null, sorted: true }) };
}

// Compares a patched task with its true solution, on inputs varied from those of its test.
import fs from "node:fs";
import path from "node:path";
import { createFolder, remove } from "../project.mjs";
import { applyPatch, run } from "../run.mjs";
import { variations } from "./vary.mjs";

/**
 * @typedef {object} Job What a probe is to do.
 * @property {string[]} solutions Texts of the solution's file. Each is loaded afresh, and gets an answer.
 * @property {string} entry
 * @property {number} testMs The time limit of the task's test, or 0 to leave it out.
 * @property {string[]} inputs Argument lists, as source text.
 * @property {number} callMs The time limit of each.
 * @property {number} enough It stops once this many calls have returned.
 * @property {boolean} stopAtError
 * @property {string} answerFile Not stdout, to which a solution may print.
 *
 * @typedef {{ value: unknown } | null} Result Null after an error or a timeout.
 * @typedef {{ passes: boolean, calls: import("./vary.mjs").Value[][], results: Result[] }} Answer
 * @typedef {{ input: string, expected: unknown }} Example
 * @typedef {import("./tasks.mjs").Task} Task
 *
 * @typedef {object} Verdict
 * @property {boolean} passes Whether the task's test passes, called without its runner.
 * @property {boolean} agrees Whether it passes, and every varied input gives the true solution's result.
 * @property {number} inputs How many varied inputs there are.
 * @property {(Example & { actual: unknown }) | null} disagreement The first.
 */

const INPUTS = 100;
const TOLERANCE = 1e-6;
const TEST_MS = 10_000;
/** A patch gets far longer, so that it is not called wrong for being slower. */
const CALL_MS = { solution: 100, patch: 3000 };

/**
 * Judges many texts of a task's solution file in one process.
 * @param {Task} task
 * @param {readonly string[]} solutions
 * @returns {Promise<Verdict[]>}
 */
export async function judge(task, solutions) {
  const dir = createFolder(task.buggy, task.packages);
  try {
    const examples = await examplesOf(task, dir);
    const job = {
      testMs: TEST_MS,
      inputs: examples.map(({ input }) => input),
      callMs: CALL_MS.patch,
      stopAtError: true,
    };
    return (await probe(task, dir, solutions, job)).map((answer) => verdictOn(answer, examples));
  } finally {
    remove(dir);
  }
}

/**
 * The text of a task's solution file after a patch, or an empty one if the patch does not apply.
 * @param {Task} task
 * @param {string} patch
 */
export async function patched(task, patch) {
  const dir = createFolder(task.buggy);
  const text = (await applyPatch(patch, dir)) ? fs.readFileSync(path.join(dir, task.file), "utf8") : "";
  remove(dir);
  return text;
}

/**
 * @param {Answer | null} answer
 * @param {readonly Example[]} examples
 * @returns {Verdict}
 */
function verdictOn(answer, examples) {
  const inputs = examples.length;
  if (!answer?.passes) return { passes: false, agrees: false, inputs, disagreement: null };
  const disagreement = examples
    .map((example, index) => ({ ...example, actual: answer.results[index]?.value ?? { source: "error or timeout" } }))
    .find(({ expected, actual }) => !isSame(expected, actual));
  return { passes: true, agrees: !disagreement, inputs, disagreement: disagreement ?? null };
}

/**
 * @param {Task} task
 * @param {string} dir
 * @returns {Promise<Example[]>}
 */
async function examplesOf(task, dir) {
  const job = { testMs: TEST_MS, inputs: [], callMs: CALL_MS.solution, stopAtError: false };
  const [recording] = await probe(task, dir, [task.solution], job);
  if (!recording?.calls.length) throw new Error(`The test of ${task.id} never calls ${task.entry}.`);
  const inputs = variations(recording.calls, task.id, 2 * INPUTS);
  const [answer] = await probe(task, dir, [task.solution], { ...job, testMs: 0, inputs });
  if (!answer) throw new Error(`The true solution of ${task.id} crashed on a varied input.`);
  return inputs.flatMap((input, index) => {
    const result = answer.results[index];
    return result ? { input, expected: result.value } : [];
  });
}

/**
 * @param {Task} task
 * @param {string} dir
 * @param {readonly string[]} solutions
 * @param {Pick<Job, "testMs" | "inputs" | "callMs" | "stopAtError">} job
 * @returns {Promise<(Answer | null)[]>} null for a solution that kills its process
 */
async function probe(task, dir, solutions, job) {
  const answerFile = path.join(dir, "answers.json");
  const input = JSON.stringify({ ...job, solutions, entry: task.entry, enough: INPUTS, answerFile });
  const { passed } = await run(task.probe, dir, { input, env: { PYTHONHASHSEED: "0" } });
  if (passed) return JSON.parse(fs.readFileSync(answerFile, "utf8"));
  if (solutions.length === 1) return [null];
  const half = solutions.length >> 1;
  return [
    ...(await probe(task, dir, solutions.slice(0, half), job)),
    ...(await probe(task, dir, solutions.slice(half), job)),
  ];
}

/**
 * @param {unknown} a
 * @param {unknown} b
 * @returns {boolean}
 */
function isSame(a, b) {
  if (typeof a === "number" && typeof b === "number" && !(Number.isInteger(a) && Number.isInteger(b)))
    return Math.abs(a - b) <= TOLERANCE * Math.max(1, Math.abs(a));
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return a === b;
  const left = Object.entries(a);
  const right = Object.entries(b);
  return (
    left.length === right.length &&
    left.every(([key, value], index) => key === right[index]?.[0] && isSame(value, right[index][1]))
  );
}

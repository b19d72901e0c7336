// Scores `dbg fix` on HumanEvalFix: how many patches pass, how soon, and how many of them agree with the true solution
// on varied inputs. docs/internals/benchmarks.md describes the method.
//
// With --patches FILE it runs no dbg, and only judges. Each line of FILE is JSON with these fields, and any others:
//   id     the task, as "Python/12" or 12
//   patch  a diff that `git apply` takes, against the task's buggy solution.js or solution.py
//   text   or else that file's whole new text, which in JavaScript ends with its `module.exports`
// It prints a line of JSON for each, grouped by task. That has the line's own fields but `patch` and `text`, and:
//   passes        whether the task's test passes; false too if the patch does not apply
//   agrees        whether it passes, and gives the true solution's result on every varied input
//   inputs        how many varied inputs the task has
//   disagreement  the first { input, expected, actual } on which it does not, or null
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { machine, median, seconds } from "./lib/figures.mjs";
import { judge, patched } from "./lib/humanevalfix/judge.mjs";
import { readJsonLines, readTasks } from "./lib/humanevalfix/tasks.mjs";
import { fail } from "./lib/options.mjs";
import { createFolder, createProject, remove } from "./lib/project.mjs";
import { applyPatch, DBG_OPTION, dbgCommand, run, runFix } from "./lib/run.mjs";

/** @typedef {import("./lib/humanevalfix/tasks.mjs").Task} Task */

const USAGE = `Usage: node tooling/bench/humanevalfix.mjs DATA_FOLDER js|python [options]

DATA_FOLDER holds js.jsonl and python.jsonl, with rows of HumanEvalPack.

  --only N,N...   only the tasks with these numbers or ids
  --sample N      only N tasks, evenly spaced
  --save DIR      write a JSON line for each task to DIR/js.jsonl or DIR/python.jsonl
  --patches FILE  run no dbg: judge these JSON lines of { id, patch } or { id, text }, and print a line for each
  --dbg PATH      the build to measure (default: this checkout)`;
// Published figures count any patch that passes, however unsure.
const FLAGS = ["--confidence-threshold", "0", "--budget", "30s"];
const COMMAND_LIMIT = { timeoutMs: 10_000 };

const text = /** @type {const} */ ({ type: "string" });
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { ...DBG_OPTION, only: text, sample: text, save: text, patches: text },
});
const [data = "", language] = positionals;
if (language !== "js" && language !== "python") fail(USAGE);
if (!fs.existsSync(path.join(data, `${language}.jsonl`))) fail(`There is no ${language}.jsonl in ${data}.`);
if (options.save && path.resolve(options.save) === path.resolve(data)) fail("--save would overwrite the data.");

const all = readTasks(data, language);
await (options.patches ? judgePatches(options.patches) : score(selection()));

/** @param {string} file */
async function judgePatches(file) {
  const rows = readJsonLines(file);
  const unknown = rows.find(({ id }) => !all.some((task) => isNamed(task, id)));
  if (unknown) fail(`There is no task ${unknown.id} in ${language}.jsonl.`);

  for (const task of all) {
    const own = rows.filter(({ id }) => isNamed(task, id));
    if (own.length === 0) continue;
    const texts = [];
    for (const { text, patch } of own) texts.push(text ?? (await patched(task, patch ?? "")));
    for (const [index, verdict] of (await judge(task, texts)).entries()) {
      console.log(JSON.stringify({ ...own[index], text: undefined, patch: undefined, ...verdict }));
    }
  }
}

/**
 * @param {Task} task
 * @param {string | number} name its id or its number
 */
function isNamed({ id }, name) {
  return id === name || id.endsWith(`/${name}`);
}

function selection() {
  const wanted = options.only?.split(",");
  const tasks = all.filter((task) => wanted?.some((name) => isNamed(task, name)) ?? true);
  const size = Math.min(Number(options.sample ?? Infinity), tasks.length);
  if (!(size >= 1)) fail("--only and --sample leave no task.");
  return Array.from({ length: size }, (_, index) => tasks[Math.floor((index * tasks.length) / size)] ?? []).flat();
}

/** @param {readonly Task[]} tasks */
async function score(tasks) {
  const dbg = dbgCommand(options.dbg);
  const saved = options.save && path.join(options.save, `${language}.jsonl`);
  if (saved) {
    fs.mkdirSync(path.dirname(saved), { recursive: true });
    fs.writeFileSync(saved, "");
  }

  const outcomes = [];
  for (const task of tasks) {
    const outcome = await attempt(task, dbg);
    console.log(`${task.id.padEnd(16)} ${seconds(outcome?.ms ?? 0).padStart(7)}  ${verdictOf(outcome)}`);
    if (!outcome) continue;
    outcomes.push(outcome);
    if (saved) fs.appendFileSync(saved, `${JSON.stringify(outcome)}\n`);
  }

  const fixes = outcomes.filter(({ passes }) => passes);
  const agreeing = fixes.filter(({ agrees }) => agrees);
  const falseClaims = outcomes.filter(({ status, passes }) => status === "fixed" && !passes).length;
  const ratio = median(fixes.map(({ ms, commandMs }) => ms / commandMs));
  console.log(`\n${share(fixes, outcomes)} pass; ${falseClaims} false claims`);
  if (fixes.length > 0) {
    const inputs = fixes.map((fix) => fix.inputs);
    console.log(`${share(agreeing, fixes)} agree with the true solution`);
    console.log(`varied inputs for a task: median ${median(inputs)}, fewest ${Math.min(...inputs)}`);
    console.log(
      `median time to a fix: ${seconds(median(fixes.map(({ ms }) => ms)))}, ${ratio.toFixed(0)}x the command`,
    );
  }
  console.log(machine());
  if (falseClaims > 0) process.exitCode = 1;
}

/**
 * @param {Task} task
 * @param {readonly string[]} dbg
 */
async function attempt(task, dbg) {
  const project = createProject(task.buggy, task.packages);
  const copy = createFolder(task.buggy, task.packages);
  try {
    const before = await run(task.command, copy, COMMAND_LIMIT);
    if (before.passed) return null;
    const { report, ms } = await runFix(dbg, project, task.command, { flags: FLAGS });
    const { status = "error", confidence = null } = report;
    const patch = status === "fixed" ? report.patch : null;
    const after = patch && (await applyPatch(patch, copy)) ? await run(task.command, copy, COMMAND_LIMIT) : null;
    const [verdict] = patch && after?.passed ? await judge(task, [await patched(task, patch)]) : [];
    return {
      id: task.id,
      status,
      confidence,
      ms: Math.round(ms),
      // The time limit is not the command's own time, and would flatter the ratio.
      commandMs: Math.round((before.timedOut && after ? after : before).ms),
      passes: after?.passed ?? false,
      agrees: verdict?.agrees ?? false,
      inputs: verdict?.inputs ?? 0,
      disagreement: verdict?.disagreement ?? null,
      dbg: report,
    };
  } finally {
    [project, copy].forEach(remove);
  }
}

/** @param {Awaited<ReturnType<typeof attempt>>} outcome */
function verdictOf(outcome) {
  if (!outcome) return "left out: its test passes with the bug";
  if (!outcome.passes) return outcome.status === "fixed" ? "false claim" : outcome.status;
  return outcome.agrees ? "passes, agrees" : `passes, disagrees on (${outcome.disagreement?.input.slice(0, 60)})`;
}

/**
 * @param {readonly unknown[]} part
 * @param {readonly unknown[]} whole
 */
function share(part, whole) {
  return `${part.length} of ${whole.length} (${Math.round((100 * part.length) / (whole.length || 1))}%)`;
}

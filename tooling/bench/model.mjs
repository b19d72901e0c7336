// A model alone, search alone and the loop with both, on a sample of HumanEvalFix, by iteration. The model's server must
// be running. Usage: node tooling/bench/model.mjs DATA_FOLDER js|python --model openai/NAME [--base-url URL]
//   [--sample 8] [--iterations 3] [--budget 2m] [--dbg PATH]
import { parseArgs } from "node:util";
import { machine, printTable } from "./lib/figures.mjs";
import { readTasks } from "./lib/humanevalfix/tasks.mjs";
import { countOf, fail } from "./lib/options.mjs";
import { createProject, remove } from "./lib/project.mjs";
import { applyPatch, DBG_OPTION, dbgCommand, run, runFix } from "./lib/run.mjs";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...DBG_OPTION,
    model: { type: "string" },
    "base-url": { type: "string" },
    sample: { type: "string", default: "8" },
    iterations: { type: "string", default: "3" },
    budget: { type: "string", default: "2m" },
  },
});
const [data = "", language] = positionals;
if ((language !== "js" && language !== "python") || !options.model)
  fail("Give DATA_FOLDER, js or python, and --model.");

const dbg = dbgCommand(options.dbg);
const all = readTasks(data, language);
const size = countOf("--sample", options.sample);
const iterations = countOf("--iterations", options.iterations);
const tasks = all.filter(
  (_task, index) => Math.floor((index * size) / all.length) > Math.floor(((index - 1) * size) / all.length),
);
const shared = ["--confidence-threshold", "0", "--max-iterations", String(iterations), "--budget", options.budget];
const model = ["--model", options.model, ...(options["base-url"] ? ["--base-url", options["base-url"]] : [])];
const MODES = { "Model alone": [...model, "--no-search"], "Search alone": [], Both: model };

const rows = [];
for (const [mode, flags] of Object.entries(MODES)) {
  /** @type {number[]} The iteration in which each task that was mended got its patch. */
  const mended = [];
  let tokens = 0;
  for (const task of tasks) {
    const project = createProject(task.buggy, task.packages);
    const { report } = await runFix(dbg, project, task.command, { flags: [...shared, ...flags] });
    const passes =
      report.status === "fixed" &&
      (await applyPatch(report.patch ?? "", project)) &&
      (await run(task.command, project)).passed;
    if (passes) mended.push(report.iterations ?? iterations);
    tokens += (report.usage?.inputTokens ?? 0) + (report.usage?.outputTokens ?? 0);
    console.error(
      `${mode}, ${task.id}: ${report.status} (${report.attempts?.map(({ proposer, outcome }) => `${proposer} ${outcome}`).join(", ")})`,
    );
    remove(project);
  }
  rows.push([
    mode,
    ...Array.from(
      { length: iterations },
      (_, at) => `${mended.filter((one) => one <= at + 1).length} of ${tasks.length}`,
    ),
    String(tokens),
  ]);
}
printTable(["Mended by iteration", ...Array.from({ length: iterations }, (_, at) => String(at + 1)), "Tokens"], rows);
console.log(machine());

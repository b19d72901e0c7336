// How the time of `dbg fix` grows: with ten times the files and tests round the same bug, and with node_modules.
import { parseArgs } from "node:util";
import { machine, median, printTable, seconds } from "./lib/figures.mjs";
import { countOf, fail, runnersOf } from "./lib/options.mjs";
import { createProject, manifest, remove, write } from "./lib/project.mjs";
import { DBG_OPTION, dbgCommand, runFix, timeFailing } from "./lib/run.mjs";
import { BUGGY_SHIPPING, rules, RUNNERS, sampleOf } from "./lib/sample.mjs";

const USAGE = `Usage: node tooling/bench/scaling.mjs [options]

  --only RUNNER,...  some of ${RUNNERS.join(", ")} (default: node:test,pytest)
  --modules N        in the small project, each with a file of three tests (default: 3)
  --packages N       in the large node_modules, each of 50 files (default: 1000)
  --dbg PATH         the build to measure (default: this checkout)`;
const GROWTH = 10;
const FILES_IN_A_PACKAGE = 50;
const RUNS = 3;

const { values: options } = parseArgs({
  options: {
    ...DBG_OPTION,
    only: { type: "string", default: "node:test,pytest" },
    modules: { type: "string", default: "3" },
    packages: { type: "string", default: "1000" },
    help: { type: "boolean" },
  },
});
if (options.help) fail(USAGE);
const runners = runnersOf(options.only);
const [modules, packages] = [countOf("--modules", options.modules), countOf("--packages", options.packages)];
const dbg = dbgCommand(options.dbg);

const rows = [];
for (const runner of runners) {
  const [small, large] = [await measureFix(runner, modules), await measureFix(runner, GROWTH * modules)];
  rows.push([runner, ...cellsOf(small.commandMs, large.commandMs), ...cellsOf(small.ms, large.ms)]);
}
const sizes = `${modules} and ${GROWTH * modules} modules`;
printTable(["Runner", `Command, ${sizes}`, "Growth", "dbg fix", "Growth"], rows);

const costs = cellsOf(await measureSandbox(1), await measureSandbox(packages));
console.log();
printTable(
  ["Files in node_modules", "dbg fix on a command that passes", "Growth"],
  [[`${FILES_IN_A_PACKAGE} and ${packages * FILES_IN_A_PACKAGE}`, ...costs]],
);
console.log(machine());

/**
 * @param {number} smallMs
 * @param {number} largeMs
 */
function cellsOf(smallMs, largeMs) {
  return [`${seconds(smallMs)} and ${seconds(largeMs)}`, `${(largeMs / smallMs).toFixed(1)}x`];
}

/**
 * @param {import("./lib/sample.mjs").Runner} runner
 * @param {number} size
 */
async function measureFix(runner, size) {
  const sample = sampleOf(runner, [BUGGY_SHIPPING, ...rules(size - 1)]);
  const project = createProject(sample.files, sample.packages);
  const commandMs = await timeFailing(sample.command, project, RUNS);
  const { report, ms } = await runFix(dbg, project, sample.command, { flags: ["--budget", "10m"] });
  remove(project);
  if (report.status !== "fixed" || !report.patch?.includes("total >= 50"))
    throw new Error(`Under ${runner}, dbg did not mend ${size} modules: ${report.status}\n${report.patch}`);
  return { commandMs, ms };
}

/**
 * With a command that passes at once, dbg does little but start, take its snapshot and make sandboxes.
 * @param {number} count of packages
 */
async function measureSandbox(count) {
  const project = createProject({ "package.json": manifest("node index.js"), "index.js": 'require("package-0");\n' });
  const names = Array.from({ length: FILES_IN_A_PACKAGE - 1 }, (_, index) => (index ? `lib/${index}.js` : "index.js"));
  const code = Object.fromEntries(names.map((name) => [name, "module.exports = {};\n"]));
  for (let index = 0; index < count; index++) {
    const name = `package-${index}`;
    write(`${project}/node_modules/${name}`, { ...code, "package.json": JSON.stringify({ name }) });
  }
  const times = [];
  while (times.length < RUNS) {
    const { report, ms } = await runFix(dbg, project, ["node", "index.js"]);
    if (report.status !== "not_failing") throw new Error(`A command that passes was called ${report.status}.`);
    times.push(ms);
  }
  remove(project);
  return median(times);
}

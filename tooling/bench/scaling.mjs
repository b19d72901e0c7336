// How the cost of `dbg fix` grows: with ten times the files and tests round the same bug, and with node_modules.
import fs from "node:fs";
import { parseArgs } from "node:util";
import { machine, median, printTable, seconds } from "./lib/figures.mjs";
import { countOf, fail, runnersOf } from "./lib/options.mjs";
import { createProject, manifest, remove, write } from "./lib/project.mjs";
import { DBG_OPTION, dbgCommand, runFix, timeFailing } from "./lib/run.mjs";
import { BUGGY_SHIPPING, rules, RUNNERS, sampleOf, withMoreTests } from "./lib/sample.mjs";

const USAGE = `Usage: node tooling/bench/scaling.mjs [options]

  --only RUNNER,...  some of ${RUNNERS.join(", ")} (default: node:test,pytest)
  --files N          in the small project, which has a quarter as many tests (default: 2000)
  --packages N       in the large node_modules, each of 50 files (default: 1000)
  --dbg PATH         the build to measure (default: this checkout)`;
const GROWTH = 10;
const TESTS_IN_A_FILE = 25;
const FILES_IN_A_PACKAGE = 50;
const RUNS = 3;

const { values: options } = parseArgs({
  options: {
    ...DBG_OPTION,
    only: { type: "string", default: "node:test,pytest" },
    files: { type: "string", default: "2000" },
    packages: { type: "string", default: "1000" },
    help: { type: "boolean" },
  },
});
if (options.help) fail(USAGE);
const runners = runnersOf(options.only);
const files = countOf("--files", options.files);
const packages = countOf("--packages", options.packages);
const dbg = dbgCommand(options.dbg);

const rows = [];
for (const runner of runners) {
  const small = await measureFix(runner, files);
  const large = await measureFix(runner, GROWTH * files);
  const times = /** @type {const} */ (["commandMs", "ms", "cpuMs"]).flatMap((key) => cellsOf(small[key], large[key]));
  rows.push([runner, ...times, `${small.megabytes} and ${large.megabytes} MB`]);
}
const sizes = `Command, ${files} and ${GROWTH * files} files`;
printTable(["Runner", sizes, "Growth", "dbg fix", "Growth", "Its own CPU", "Growth", "Its own memory"], rows);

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
  const tested = Math.ceil(size / 4 / TESTS_IN_A_FILE);
  const modules = rules(size - tested).map((rule, index) => withMoreTests(rule, index < tested ? TESTS_IN_A_FILE : 0));
  const sample = sampleOf(runner, [BUGGY_SHIPPING, ...modules]);
  const project = createProject(sample.files, sample.packages);
  const commandMs = await timeFailing(sample.command, project, 1);
  const { report, ms } = await runFix(dbg, project, sample.command, { env: usageInto(`${project}/.dbg`) });
  if (report.status !== "fixed" || !report.patch?.includes("total >= 50"))
    throw new Error(`Under ${runner}, dbg did not mend ${size} files: ${report.status}\n${report.patch}`);
  /** @type {NodeJS.ResourceUsage} */
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(fs.readFileSync(`${project}/.dbg/usage.json`, "utf8"));
  remove(project);
  return { commandMs, ms, cpuMs: (userCPUTime + systemCPUTime) / 1000, megabytes: Math.round(maxRSS / 1024) };
}

/**
 * The variables that make dbg's own process, and none that it starts, write down what it has used.
 * @param {string} folder
 */
function usageInto(folder) {
  const preload = `if (/dbg\\.cjs$/.test(process.argv[1])) {
    delete process.env.NODE_OPTIONS;
    process.on("exit", () => require("node:fs").writeFileSync(__dirname + "/usage.json", JSON.stringify(process.resourceUsage())));
  }`;
  write(folder, { "usage.cjs": preload, ".gitignore": "*\n" });
  return { NODE_OPTIONS: `--require ${folder}/usage.cjs` };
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

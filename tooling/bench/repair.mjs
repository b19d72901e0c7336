// Scores `dbg fix` on a folder of buggy projects, and checks each claim by running the patch on a copy.
// docs/internals/benchmarks.md describes the folder.
// Usage: node tooling/bench/repair.mjs DATA_FOLDER [--save FILE] [--dbg PATH] [-- FLAGS FOR dbg fix...]
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { machine, median, seconds } from "./lib/figures.mjs";
import { fail } from "./lib/options.mjs";
import { createFolder, remove } from "./lib/project.mjs";
import { applyPatch, DBG_OPTION, dbgCommand, run, runFix } from "./lib/run.mjs";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { ...DBG_OPTION, save: { type: "string" } },
});
const [data, ...flags] = positionals;
if (!data || !fs.existsSync(data))
  fail("Usage: node tooling/bench/repair.mjs DATA_FOLDER [--save FILE] [-- FLAGS FOR dbg fix...]");
const dbg = dbgCommand(options.dbg);

const outcomes = [];
for (const id of fs
  .readdirSync(data)
  .filter((name) => fs.existsSync(path.join(data, name, "bench.json")))
  .sort()) {
  const outcome = { id, ...(await attempt(path.resolve(data, id))) };
  const verdict = !outcome.passes ? "" : outcome.agrees ? ", correct" : ", fails the hidden tests";
  console.log(`${id.padEnd(32)} ${seconds(outcome.ms).padStart(8)}  ${outcome.status}${verdict}`);
  outcomes.push(outcome);
  if (options.save) fs.writeFileSync(options.save, outcomes.map((one) => `${JSON.stringify(one)}\n`).join(""));
}

const fixed = outcomes.filter(({ status }) => status === "fixed");
const falseClaims = fixed.filter(({ passes }) => !passes).length;
console.log(
  `${fixed.filter(({ agrees }) => agrees).length} of ${outcomes.length} correct, of ${fixed.length} called fixed; ${falseClaims} false claims`,
);
console.log(`${outcomes.filter(({ located }) => located).length} located in the first five suspects`);
console.log(
  `median time to a fix: ${seconds(median(fixed.map(({ ms }) => ms)))}, ${median(fixed.map(({ ms, commandMs }) => ms / commandMs)).toFixed(0)}x the command`,
);
console.log(machine());
if (falseClaims > 0) process.exitCode = 1;

/**
 * A patch that is only a lead is judged too. It `agrees` if the hidden tests pass with it.
 * @param {string} folder
 */
async function attempt(folder) {
  /** @type {{ command: string[], protect?: string[], file?: string, lines?: number[] | Record<string, number[]> }} */
  const {
    command,
    protect = [],
    file = "",
    lines = [],
  } = JSON.parse(fs.readFileSync(path.join(folder, "bench.json"), "utf8"));
  const copy = createFolder({});
  try {
    fs.cpSync(path.join(folder, "project"), copy, { recursive: true, verbatimSymlinks: true });
    const commandMs = (await run(command, copy, { timeoutMs: 10_000 })).ms;
    const guarded = protect.flatMap((glob) => ["--protect", glob]);
    const { report, ms } = await runFix(dbg, copy, command, { flags: [...guarded, ...flags] });
    const byFile = Array.isArray(lines) ? { [file]: lines } : lines;
    const { status = "error", patch, suspects = [] } = report;
    const located = suspects
      .slice(0, 5)
      .some((suspect) => byFile[suspect.file]?.some((line) => Math.abs(line - suspect.line) <= 1));
    const passes = !!patch && (await applyPatch(patch, copy)) && (await run(command, copy)).passed;
    if (fs.existsSync(path.join(folder, "hidden"))) fs.cpSync(path.join(folder, "hidden"), copy, { recursive: true });
    return { status, located, passes, agrees: passes && (await run(command, copy)).passed, ms, commandMs, dbg: report };
  } finally {
    remove(copy);
  }
}

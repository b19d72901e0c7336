// Runs dbg on one bug of a corpus, and writes what it weighed into the bug's folder.
// Usage: node observe.mjs BUG_FOLDER coverage|locate|fix
import { subscribe } from "node:diagnostics_channel";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { serialize } from "node:v8";
import { fix, locate } from "../../loop/dist/index.js";

const [folder = "", stage] = process.argv.slice(2);
const { command, protect } = JSON.parse(fs.readFileSync(path.join(folder, "bench.json"), "utf8"));
const stateDir = fs.mkdtempSync(path.join(os.tmpdir(), "dbg-fit-"));
const stop = new AbortController();
const seen = {};

subscribe("dbg:suspects", (suspects) => Object.assign(seen, { suspects }));
subscribe("dbg:evidence", ({ coverageRun, codebase, failure: { baseline, loaded } }) => {
  const files = loaded.length > 0 ? loaded : codebase.sources.map(({ path: file }) => file);
  const stacks = [baseline, ...baseline.failingTests].map(({ symptom }) => symptom.frames);
  if (stage !== "locate")
    save("coverage", { loaded: files, stacks, tests: coverageRun?.tests, outside: coverageRun?.outside });
  if (stage === "coverage") stop.abort();
});

try {
  const project = { root: path.join(folder, "project"), cwd: ".", stateDir };
  seen.proposal = await (stage === "locate" ? locate : fix)({
    project,
    command,
    protect,
    jobs: 1,
    budgetMs: 40_000,
    signal: stop.signal,
  });
} catch (error) {
  if (!stop.signal.aborted && error.code !== "budget_exhausted") throw error;
} finally {
  fs.rmSync(stateDir, { recursive: true, force: true });
}
if (stage !== "coverage") save(stage, seen);

function save(name, what) {
  fs.writeFileSync(path.join(folder, `${name}.seen`), serialize(what));
}

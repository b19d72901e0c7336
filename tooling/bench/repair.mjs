// Scores `dbg fix` on a folder of buggy projects, and checks each claim by running the patch on a copy.
// Usage: node tooling/bench/repair.mjs DATA_FOLDER [FLAGS FOR dbg fix...]. docs/benchmarks.md describes the folder.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const DBG = path.join(import.meta.dirname, "../../dbg");

const [data, ...flags] = process.argv.slice(2);
if (!data || !fs.existsSync(data)) {
  console.error("Usage: node tooling/bench/repair.mjs DATA_FOLDER [FLAGS FOR dbg fix...]");
  process.exit(2);
}

const names = fs.readdirSync(data).filter((name) => fs.existsSync(path.join(data, name, "bench.json")));
const outcomes = names.sort().map((name) => {
  const outcome = attempt(path.resolve(data, name));
  console.log(`${name.padEnd(32)} ${(outcome.ms / 1000).toFixed(1).padStart(6)} s  ${outcome.verdict}`);
  return outcome;
});

const fixed = outcomes.filter(({ verdict }) => verdict === "correct" || verdict === "fails the hidden tests");
const correct = outcomes.filter(({ verdict }) => verdict === "correct").length;
const falseClaims = outcomes.filter(({ verdict }) => verdict === "false claim").length;
const ratios = fixed.map(({ ms, commandMs }) => ms / commandMs).sort((a, b) => a - b);
console.log(`${correct} of ${outcomes.length} correct, of ${fixed.length} called fixed; ${falseClaims} false claims`);
console.log(`${outcomes.filter(({ located }) => located).length} located in the first five suspects`);
console.log(`median time to a fix: ${ratios[ratios.length >> 1]?.toFixed(0) ?? "-"} times the command's own run`);
process.exit(falseClaims === 0 ? 0 : 1);

/**
 * @param {string} folder
 * @returns {{ verdict: string, located: boolean, ms: number, commandMs: number }}
 */
function attempt(folder) {
  /** @type {{ command: [string, ...string[]], file?: string, lines?: number[] }} */
  const { command, file, lines = [] } = JSON.parse(fs.readFileSync(path.join(folder, "bench.json"), "utf8"));
  const copy = fs.mkdtempSync(path.join(os.tmpdir(), "bench-"));
  /** @param {readonly string[]} words */
  const run = ([program = "", ...args], timeout = 60_000, input = "") => {
    const startedAt = performance.now();
    const env = { ...process.env, PYTHONDONTWRITEBYTECODE: "1" };
    const result = spawnSync(program, args, { cwd: copy, env, input, timeout, encoding: "utf8", maxBuffer: 2 ** 28 });
    return { passed: result.status === 0, stdout: result.stdout, ms: performance.now() - startedAt };
  };
  const judge = (/** @type {string} */ patch) => {
    if (!run(["git", "apply", "-"], 60_000, patch).passed || !run(command).passed) return "false claim";
    if (fs.existsSync(path.join(folder, "hidden"))) fs.cpSync(path.join(folder, "hidden"), copy, { recursive: true });
    return run(command).passed ? "correct" : "fails the hidden tests";
  };

  try {
    fs.cpSync(path.join(folder, "project"), copy, { recursive: true, verbatimSymlinks: true });
    const commandMs = run(command, 10_000).ms;
    const { stdout, ms } = run([DBG, "fix", "--json", ...flags, "--", ...command], 900_000);
    /** @type {{ status?: string, patch: string, suspects?: { file: string, line: number }[] }} */
    const { status = "error", patch, suspects = [] } = JSON.parse(stdout);
    const located = suspects
      .slice(0, 5)
      .some((suspect) => suspect.file === file && lines.some((line) => Math.abs(line - suspect.line) <= 1));
    return { verdict: status === "fixed" ? judge(patch) : status, located, ms, commandMs };
  } finally {
    fs.rmSync(copy, { recursive: true, force: true });
  }
}

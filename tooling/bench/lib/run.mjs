// Timed runs of a command, and of `dbg fix`.
import { spawn, spawnSync } from "node:child_process";
import path from "node:path";
import { root } from "../../scripts/lib/workspace.mjs";
import { median } from "./figures.mjs";

/**
 * @typedef {object} FixReport The fields of `dbg fix --json` that the benchmarks read.
 * @property {string} [status]
 * @property {string | null} [patch]
 * @property {number | null} [confidence]
 * @property {string | null} [stoppedBy]
 * @property {number} [iterations]
 * @property {{ proposer: string, outcome: string }[]} [attempts]
 * @property {{ inputTokens: number, outputTokens: number } | null} [usage]
 * @property {{ family: string, candidates: number }[]} [tried]
 * @property {{ file: string, line: number }[]} [suspects]
 */

/** For `parseArgs`. */
export const DBG_OPTION = /** @type {const} */ ({ dbg: { type: "string", default: path.join(root, "dbg") } });

/** @type {Set<number>} */
const running = new Set();
process.on("exit", () => running.forEach((pid) => signalGroup(pid, "SIGTERM")));
process.on("SIGINT", () => process.exit(130));
process.on("SIGTERM", () => process.exit(143));

/**
 * Runs a command in a process group of its own, so that a timeout also ends a test that hangs under `npm test`.
 * @param {readonly string[]} command
 * @param {string} cwd
 * @param {{ timeoutMs?: number, input?: string, env?: Record<string, string> }} [options]
 * @returns {Promise<{ passed: boolean, timedOut: boolean, stdout: string, stderr: string, ms: number }>}
 */
export function run([program = "", ...args], cwd, { timeoutMs = 60_000, input = "", env } = {}) {
  return new Promise((resolve, reject) => {
    const startedAt = performance.now();
    const child = spawn(program, args, {
      cwd,
      detached: true,
      env: { ...process.env, PYTHONDONTWRITEBYTECODE: "1", ...env },
    });
    child.on("error", reject);
    const { pid } = child;
    if (pid === undefined) return;
    running.add(pid);

    const output = { stdout: "", stderr: "", timedOut: false };
    const timer = setTimeout(() => {
      output.timedOut = true;
      signalGroup(pid, "SIGKILL");
    }, timeoutMs);
    child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
    // A command need not read its input.
    child.stdin.on("error", () => {}).end(input);
    child.on("close", (status) => {
      clearTimeout(timer);
      running.delete(pid);
      resolve({ ...output, passed: status === 0, ms: performance.now() - startedAt });
    });
  });
}

/**
 * The median time of a command that must fail, after one run that fills its caches.
 * @param {readonly string[]} command
 * @param {string} cwd
 * @param {number} runs
 */
export async function timeFailing(command, cwd, runs) {
  const times = [];
  while (times.length <= runs) {
    const { passed, timedOut, ms } = await run(command, cwd);
    if (passed || timedOut) throw new Error(`\`${command.join(" ")}\` ${passed ? "passes" : "does not end"}.`);
    times.push(ms);
  }
  return median(times.slice(1));
}

/**
 * The words that start a build of dbg. It is started once here, so that no rebuild falls into a measurement.
 * @param {string} file
 */
export function dbgCommand(file) {
  const words = [...(file.endsWith(".cjs") ? [process.execPath] : []), path.resolve(file)];
  const [program = "", ...args] = words;
  const { status } = spawnSync(program, [...args, "--version"], { stdio: ["ignore", "ignore", "inherit"] });
  if (status !== 0) throw new Error(`${file} does not start.`);
  return words;
}

/**
 * @param {readonly string[]} dbg from `dbgCommand`
 * @param {string} cwd
 * @param {readonly string[]} command
 * @param {{ flags?: readonly string[], env?: Record<string, string> }} [options]
 * @returns {Promise<{ report: FixReport, stderr: string, ms: number }>}
 */
export async function runFix(dbg, cwd, command, { flags = [], env } = {}) {
  const words = [...dbg, "fix", "--json", ...flags, "--", ...command];
  const { stdout, stderr, ms } = await run(words, cwd, { timeoutMs: 900_000, env });
  if (stdout === "") console.error(stderr);
  return { report: JSON.parse(stdout || "{}"), stderr, ms };
}

/**
 * @param {string} patch
 * @param {string} cwd
 */
export async function applyPatch(patch, cwd) {
  return (await run(["git", "apply", "--whitespace=nowarn", "-"], cwd, { input: patch })).passed;
}

/**
 * @param {number} pid
 * @param {NodeJS.Signals} signal
 */
function signalGroup(pid, signal) {
  try {
    process.kill(-pid, signal);
  } catch {
    // It has just ended.
  }
}

// A whole `dbg debug` session beside the plain run, and beside pdb: a call-heavy program of two seconds, with one
// breakpoint outside its hot code. Run `npm run bundle` first. Usage: node tooling/bench/debugger.mjs [ROUNDS]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../scripts/lib/workspace.mjs";

const ROUNDS = Number(process.argv[2] ?? 5);
/** Each takes a minute or more. */
const PDB_ROUNDS = 2;
const PLAIN_MS = 2000;
const COMMANDS = ["b report", "c", "p total", "c"];

const LANGUAGES = [
  {
    name: "Node",
    interpreter: process.execPath,
    file: "calls.js",
    source: `function fib(n) {
  return n < 2 ? n : fib(n - 1) + fib(n - 2);
}
function report(total, ms) {
  console.log("cpu", ms);
}
let total = 0;
for (let i = 0; i < Number(process.argv[2]); i++) total += fib(31);
report(total, process.cpuUsage().user / 1000);
`,
  },
  {
    name: "Python",
    interpreter: "python3",
    file: "calls.py",
    source: `import sys, time
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
def report(total, ms):
    print("cpu", ms)
total = 0
for _ in range(int(sys.argv[1])):
    total += fib(26)
report(total, time.process_time() * 1000)
`,
  },
];

const folder = mkdtempSync(join(tmpdir(), "dbg-bench-"));
try {
  for (const language of LANGUAGES) measure(language);
  console.log(`Best of ${ROUNDS}; ${cpus().length} x ${cpus()[0]?.model}; load ${loadavg()[0].toFixed(1)}`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}

function measure({ name, interpreter, file, source }) {
  writeFileSync(join(folder, file), source);
  // Sized by processor time, which other work on the machine does not stretch.
  const cpuMs = Number(/cpu (\S+)/.exec(run([interpreter, file, "30"], "cpu").stdout)[1]);
  const size = String(Math.ceil((30 * PLAIN_MS) / cpuMs));
  const session = [process.execPath, join(root, "bin/dbg.cjs"), "debug", "--timeout", "10m", file, ...COMMANDS];
  const ways = {
    plain: () => run([interpreter, file, size], "cpu"),
    dbg: () => run([...session, "--", size], "Stopped at breakpoint 1"),
  };
  if (name === "Python") {
    ways.pdb = () => run([interpreter, "-m", "pdb", file, size], "report()", `${COMMANDS.join("\n")}\nq\n`);
  }

  const best = {};
  for (let round = 0; round < ROUNDS; round++) {
    if (round === PDB_ROUNDS) delete ways.pdb;
    for (const [way, once] of Object.entries(ways)) best[way] = Math.min(best[way] ?? Infinity, once().ms);
  }
  for (const [way, ms] of Object.entries(best)) {
    console.log(`${name}\t${way}\t${(ms / 1000).toFixed(2)} s\t${(ms / best.plain).toFixed(2)} times`);
  }
}

/** A run that did not print `proof` did not do the work, and must not be timed. */
function run([program, ...args], proof, input = "") {
  const began = performance.now();
  const { stdout, stderr } = spawnSync(program, args, { cwd: folder, input, encoding: "utf8" });
  if (!stdout.includes(proof)) throw new Error(`${args.join(" ")} did not print "${proof}":\n${stdout}${stderr}`);
  return { ms: performance.now() - began, stdout };
}

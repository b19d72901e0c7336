// A whole `dbg debug` session beside the plain run, and beside pdb: a call-heavy program of two seconds, with one
// breakpoint outside its hot code. Run `npm run bundle` first. Usage: node tooling/bench/debugger.mjs [ROUNDS]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../scripts/lib/workspace.mjs";

const ROUNDS = Number(process.argv[2] ?? 3);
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
  compare(name, {
    plain: () => run([interpreter, file, size], "cpu"),
    dbg: () => run([...session, "--", size], "Stopped at breakpoint 1"),
  });
  if (name !== "Python") return;

  // On all of the work, pdb takes a minute a round.
  const tenth = String(Math.ceil(Number(size) / 10));
  compare("Python, a tenth", {
    plain: () => run([interpreter, file, tenth], "cpu"),
    pdb: () => run([interpreter, "-m", "pdb", file, tenth], "report()", `${COMMANDS.join("\n")}\nq\n`),
  });
}

function compare(name, ways) {
  const best = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [way, once] of Object.entries(ways)) {
      const [now, before = now] = [once(), best[way]];
      best[way] = { wall: Math.min(now.wall, before.wall), cpu: Math.min(now.cpu, before.cpu) };
    }
  }
  for (const [way, times] of Object.entries(best)) {
    const show = (clock) =>
      `${clock} ${times[clock].toFixed(2)} s, ${(times[clock] / best.plain[clock]).toFixed(2)} times`;
    console.log([name, way, show("wall"), show("cpu")].join("\t"));
  }
}

/** A run that did not print `proof` did not do the work, and must not be timed. */
function run(words, proof, input = "") {
  const began = performance.now();
  // The last line of `times` is the processor time of all the shell's descendants.
  const { stdout, stderr } = spawnSync("/bin/sh", ["-c", '"$@"; times', "sh", ...words], {
    cwd: folder,
    input,
    encoding: "utf8",
  });
  const wall = (performance.now() - began) / 1000;
  if (!stdout.includes(proof)) throw new Error(`${words.join(" ")} did not print "${proof}":\n${stdout}${stderr}`);
  const userAndSystem = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  const cpu = userAndSystem.reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0);
  return { wall, cpu, stdout };
}

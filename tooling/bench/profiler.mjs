// What profiling costs, each figure beside its peer in the same run. Run `npm run build` first. It needs GNU time.
// Usage: node tooling/bench/profiler.mjs [ROUNDS]
import { createHistogram, performance } from "node:perf_hooks";
import { root } from "../scripts/lib/workspace.mjs";
import { machine, median, printTable } from "./lib/figures.mjs";
import { createFolder, remove } from "./lib/project.mjs";
import { dbgCommand, run } from "./lib/run.mjs";

const ROUNDS = Number(process.argv[2] ?? 5);
const CALLS = 200_000;

const dbg = dbgCommand(`${root}/bin/dbg.cjs`);
const folder = createFolder({
  "work.js": `const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));
for (let round = 0; round < 40; round++) {
  fib(32);
  JSON.parse(JSON.stringify(Array.from({ length: 2e4 }, (_, id) => ({ id, name: "n" + ((id * 7919) % 1e4) })))).sort((a, b) => (a.name < b.name ? -1 : 1));
}`,
  "hold.js": "const held = Buffer.alloc(200 * 2 ** 20, 1);\nsetTimeout(() => held.length, 1000);",
  "hold.py": "import time\nheld = b'x' * (200 * 2**20)\ntime.sleep(1)",
});

/** @param {string[]} words */
const profiled = async (...words) => JSON.parse((await run([...dbg, "profile", "--json", ...words], folder)).stdout);

/** @type {string[][]} */
const rows = [];
/** @type {(name: string, ours: number, theirs: number, unit: string) => void} */
const add = (name, ours, theirs, unit) =>
  void rows.push([
    name,
    `${ours.toFixed(0)} ${unit}`,
    `${theirs.toFixed(0)} ${unit}`,
    `${(ours / theirs).toFixed(2)}x`,
  ]);

const times = [];
for (let round = 0; round < ROUNDS; round++) {
  times.push({
    plain: (await run(["node", "work.js"], folder)).ms,
    sampled: (await profiled("--", "node", "work.js")).wallMs,
  });
}
const sampled = times.map((time) => time.sampled);
const plain = times.map((time) => time.plain);
add("A CPU-bound Node program, beside its plain run: median", median(sampled), median(plain), "ms");
add("The same: best", Math.min(...sampled), Math.min(...plain), "ms");

for (const command of [
  ["node", "hold.js"],
  ["python3", "hold.py"],
]) {
  const timed = Number((await run(["/usr/bin/time", "-f", "%M", ...command], folder)).stderr) / 1024;
  add(
    `Peak memory of a steady ${command[0]}, beside GNU time`,
    (await profiled("--", ...command)).peakRssBytes / 2 ** 20,
    timed,
    "MB",
  );
}

const { PerformanceMonitor } = await import(`${root}/packages/profiler/dist/index.js`);
const monitor = new PerformanceMonitor();
for (const [kind, work] of Object.entries({ sync: () => 1, async: async () => 1 })) {
  const versions = [monitor.wrap(kind, work), performance.timerify(work, { histogram: createHistogram() })];
  /** @type {number[][]} */
  const costs = [[], []];
  for (let round = 0; round < 2 * ROUNDS; round++) {
    const timed = versions[round % 2];
    const began = performance.now();
    if (kind === "sync") for (let call = 0; call < CALLS; call++) timed();
    else for (let call = 0; call < CALLS; call++) await timed();
    costs[round % 2]?.push((1e6 * (performance.now() - began)) / CALLS);
  }
  add(`One timed ${kind} call, beside performance.timerify`, median(costs[0] ?? []), median(costs[1] ?? []), "ns");
}

remove(folder);
printTable(["", "dbg", "Peer", "Ratio"], rows);
console.log(machine());

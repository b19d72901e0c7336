// The service: ingest beside a bare route, the inbox with ten times the records, and two workers beside one. Without a
// URL it measures on SQLite, and no workers. The database should be an empty one: this leaves its rows there.
// Usage: node tooling/bench/service.mjs [ingest] [inbox] [workers] [--database-url URL] [--seconds 6] [--fixes 8]
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import Database from "libsql";
import pg from "pg";
import { root } from "../scripts/lib/workspace.mjs";
import { machine, median, printTable, seconds } from "./lib/figures.mjs";
import { countOf } from "./lib/options.mjs";
import { request, start } from "./lib/service/processes.mjs";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    "database-url": { type: "string" },
    seconds: { type: "string", default: "6" },
    fixes: { type: "string", default: "8" },
  },
});
const url = options["database-url"];
const dbg = (/** @type {string[]} */ ...args) => [
  ...[process.execPath, path.join(root, "bin/dbg.cjs"), args[0] ?? ""],
  ...(url ? ["--database-url", url] : []),
  ...args.slice(1),
];

/** A copy of the cart example, under a name that no earlier run has used. */
function newProject() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "cart-"));
  process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true }));
  fs.cpSync(path.join(root, "examples/cart"), folder, { recursive: true, filter: (file) => !file.endsWith(".dbg") });
  const limits = { batchesPerMinute: 1e9, requestsPerMinute: 1e9 };
  fs.writeFileSync(path.join(folder, "dbg.service.json"), JSON.stringify({ limits }));
  return folder;
}

/**
 * Gives a function that makes batches of pino's request lines from four services, each with other bytes. One line in a
 * hundred is one of five errors, with its trace.
 * @param {number} size
 */
function batchesOf(size) {
  const lines = Array.from({ length: size }, (_, n) => {
    const common = { time: Date.now() - n, pid: 4112, hostname: "web-1", name: `service-${n % 4}`, reqId: `req-${n}` };
    const req = { method: "GET", url: `/orders/${n * 7919}` };
    if (n % 100 !== 50)
      return {
        level: 30,
        ...common,
        req,
        res: { statusCode: 200 },
        responseTime: 5 + (n % 37),
        msg: "request completed",
      };
    const message = `Order ${n * 31} has no price`;
    const stack = `TypeError: ${message}\n    at subtotal (/app/src/cart.js:${20 + (Math.floor(n / 100) % 5)}:21)\n    at handler (/app/src/routes.js:8:3)`;
    return { level: 50, ...common, req, err: { type: "TypeError", message, stack }, msg: "request failed" };
  });
  const bytes = Buffer.from(
    lines
      .map((line) => `${JSON.stringify(line)}\n`)
      .join("")
      .replace("web-1", "0".repeat(12)),
  );
  const at = bytes.indexOf("0".repeat(12));
  let made = 0;
  return () => {
    const batch = Buffer.from(bytes);
    batch.write(String(++made).padStart(12, "0"), at);
    return batch;
  };
}

/**
 * Records a second, from eight connections, after a second to warm up.
 * @param {string} server
 * @param {() => Buffer} nextBatch
 */
async function rateOf(server, nextBatch) {
  const from = performance.now() + 1000;
  const until = from + 1000 * countOf("--seconds", options.seconds);
  let records = 0;
  const send = async () => {
    while (performance.now() < until) {
      const receipt = await request(`${server}/v1/logs`, nextBatch());
      if (receipt.duplicate) throw new Error("A batch was sent twice.");
      if (performance.now() > from) records += receipt.records;
    }
  };
  await Promise.all(Array.from({ length: 8 }, send));
  return (1000 * records) / (performance.now() - from);
}

/** @param {string} server */
async function analysed(server) {
  while (!(await (await fetch(`${server}/metrics`)).text()).includes("dbg_waiting_batches 0")) await sleep(100);
}

async function ingest() {
  const rows = [];
  for (const size of [100, 1000]) {
    const nextBatch = batchesOf(size);
    const bare = await start([process.execPath, path.join(import.meta.dirname, "lib/service/bare.mjs")], root);
    const own = await start(dbg("serve", "--port", "0"), newProject());
    const pairs = [];
    for (let round = 0; round < 3; round++) {
      pairs.push([await rateOf(bare.url, nextBatch), await rateOf(own.url, nextBatch)]);
      await analysed(own.url);
    }
    await Promise.all([bare.stop(), own.stop()]);
    const [peer = 0, rate = 0] = [0, 1].map((side) => median(pairs.map((pair) => pair[side] ?? 0)));
    rows.push([String(size), peer.toFixed(0), rate.toFixed(0), (rate / peer).toFixed(2)]);
  }
  printTable(["Lines a batch", "Bare, a second", "dbg", "Ratio"], rows);
}

async function inbox() {
  const folder = newProject();
  const nextBatch = batchesOf(1000);
  const rows = [];
  const server = await start(dbg("serve", "--port", "0"), folder);
  let batches = 0;
  let proposals = 0;
  for (const scale of [1, 10]) {
    for (; batches < 200 * scale; batches++) await request(`${server.url}/v1/logs`, nextBatch());
    await analysed(server.url);
    const { id } = (await request(`${server.url}/v1/proposals`)).proposals[0];
    await multiply(folder, id, proposals + 1, (proposals = 2000 * scale));
    const times = [];
    for (let count = 0; count < 600; count++) {
      const began = performance.now();
      await request(`${server.url}/v1/proposals?status=open`);
      times.push(performance.now() - began);
    }
    rows.push([String(1000 * batches), String(proposals), `${median(times.slice(300)).toFixed(2)} ms`]);
  }
  await server.stop();
  printTable(["Log records", "Proposals", "Inbox, median"], rows);
}

/**
 * Copies one proposal's row, since no request makes thousands.
 * @param {string} folder
 * @param {string} id
 * @param {number} from
 * @param {number} to
 */
async function multiply(folder, id, from, to) {
  const table = url ? "dbg.proposals" : "proposals";
  const columns = "scope, project, fingerprint, status, rank, created_at, record, journal";
  const sql = `with recursive copies(n) as (select ${from} union all select n + 1 from copies where n < ${to})
    insert into ${table} (id, ${columns}) select id || '-' || n, ${columns} from ${table}, copies where id = '${id}'`;
  if (!url) return void new Database(path.join(folder, ".dbg/dbg.db")).exec(`pragma busy_timeout = 30000; ${sql}`);
  const client = new pg.Client(url);
  await client.connect();
  await client.query(`${sql}; analyze`).finally(() => client.end());
}

async function workers() {
  const folder = newProject();
  const fixes = countOf("--fixes", options.fixes);
  const rows = [];
  const server = await start(dbg("serve", "--port", "0", "--no-worker", "--", "node", "--test"), folder);
  const took = [];
  for (const cores of [[0], [0, 1]]) {
    const started = await Promise.all(
      cores.map((core) => start(["taskset", "-c", String(core), ...dbg("worker")], folder)),
    );
    for (let count = 0; count < fixes; count++)
      await request(`${server.url}/v1/runs`, { project: path.basename(folder) });
    const latest = async () => (await request(`${server.url}/v1/runs?limit=${fixes}`)).runs;
    while ((await latest()).some(({ endedAt }) => !endedAt)) await sleep(1000);
    await Promise.all(started.map(({ stop }) => stop()));
    const runs = await latest();
    took.push(Math.max(...runs.map(({ endedAt }) => Date.parse(endedAt))) - Date.parse(runs.at(-1).createdAt));
    const fixed = runs.filter(({ outcome }) => outcome === "fixed").length;
    rows.push([String(cores.length), `${fixed} of ${fixes}`, seconds(took.at(-1)), (took[0] / took.at(-1)).toFixed(2)]);
  }
  await server.stop();
  printTable(["Workers", "Fixed", "Time", "Speed"], rows);
}

for (const [name, measure] of Object.entries({ ingest, inbox, ...(url && { workers }) }))
  if (positionals.length === 0 || positionals.includes(name)) await measure();
console.log(`${url ? "PostgreSQL" : "SQLite"}, ${machine()}`);
process.exit();

// `dbg analyze` beside jq and DuckDB counting errors by type, on generated JSON lines, with its peak memory. It needs jq
// and GNU time, and DuckDB's `duckdb` or Python module if it is to be compared. Lines of text are timed beside `lnav`.
// Usage: node tooling/bench/analyzer.mjs [--gigabytes 1] [--only-dbg] [--python PATH] [--dbg PATH]
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { machine, printTable, seconds } from "./lib/figures.mjs";
import { createFolder, remove } from "./lib/project.mjs";
import { DBG_OPTION, dbgCommand, run } from "./lib/run.mjs";

const { values: options } = parseArgs({
  options: {
    ...DBG_OPTION,
    gigabytes: { type: "string", default: "1" },
    "only-dbg": { type: "boolean" },
    python: { type: "string", default: "python3" },
  },
});
const dbg = dbgCommand(options.dbg);
const folder = createFolder({});
const SERVICES = ["billing", "search", "shipping", "accounts", "storefront"];
const TYPES = ["TypeError", "TimeoutError", "LedgerError"];
const WEEK_MS = 6 * 24 * 3_600_000;

/** @type {(index: number, time: number, message: string | null) => string} */
function lineOf(index, time, message) {
  const name = SERVICES[index % 5];
  const type = TYPES[index % 3];
  const start = `"time":${time},"pid":1,"hostname":"${name}-1","name":"${name}","reqId":"${(index * 2654435761).toString(16).slice(-8)}","req":{"method":"GET","url":"/orders/${index % 9973}"},"durationMs":${40 + ((index * 7) % 90)}`;
  if (message === null) return `{"level":30,${start},"res":{"statusCode":200},"msg":"request completed"}\n`;
  const stack = `${type}: ${message}\\n    at post (/app/src/${name}.js:35:9)\\n    at route (/app/src/routes.js:19:10)\\n    at Server.emit (node:events:524:28)`;
  return `{"level":50,${start},"err":{"type":"${type}","message":"${message}","stack":"${stack}"},"msg":"request failed"}\n`;
}

/** @type {(name: string, lines: number, messageOf: (index: number) => string | null) => string} */
function generate(name, lines, messageOf) {
  const file = path.join(folder, name);
  const began = Date.now() - WEEK_MS;
  for (let from = 0; from < lines; from += 20_000) {
    const part = Array.from({ length: Math.min(20_000, lines - from) }, (_, at) =>
      lineOf(from + at, began + Math.floor((WEEK_MS * (from + at)) / lines), messageOf(from + at)),
    );
    fs.appendFileSync(file, part.join(""));
  }
  return file;
}

/**
 * The median of some runs, since the first finds the file cold.
 * @param {readonly string[]} words
 */
async function timed(words, runs = 5) {
  const results = [];
  while (results.length < runs) {
    const { ms, passed, stdout, stderr } = await run(["/usr/bin/time", "-f", "%M", ...words], folder, {
      timeoutMs: 3_600_000,
    });
    if (!passed) return null;
    results.push({ ms, stdout, megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024 });
  }
  return results.sort((a, b) => a.ms - b.ms)[runs >> 1] ?? null;
}

// Two lines in a hundred are failures, and a line has about 215 bytes.
const lines = Math.round((Number(options.gigabytes) * 1e9) / 215);
const usual = generate("usual.log", lines, (index) =>
  index % 50 === 7 ? `invoice inv_${index.toString(16)}0 was already posted to ledger ${index % 977}` : null,
);
const analyze = (/** @type {string} */ file) => timed([...dbg, "analyze", file, "--json", "--no-proposals"]);
const query = `select err.type, count(*) from read_json('${usual}', format = 'newline_delimited') where level >= 50 group by 1`;
const ours = await analyze(usual);
if (!ours || JSON.parse(ours.stdout).summary.total_executions !== lines)
  throw new Error("dbg did not count every line.");
const peers = options["only-dbg"]
  ? {}
  : {
      jq: await timed(["sh", "-c", `jq -r 'select(.level >= 50) | .err.type' "$0" | sort | uniq -c`, usual], 1),
      DuckDB:
        (await timed(["duckdb", "-c", query])) ??
        (await timed([options.python, "-c", "import duckdb, sys; print(duckdb.sql(sys.argv[1]).fetchall())", query])),
    };
const size = `${(fs.statSync(usual).size / 1e9).toFixed(2)} GB`;
fs.rmSync(usual);

/** @type {(count: number) => Promise<string>} */
async function besideLnav(count) {
  const text = path.join(folder, "text.log");
  for (let from = 0, began = Date.now() - WEEK_MS; from < count; from += 20_000) {
    const part = Array.from({ length: Math.min(20_000, count - from) }, (_, at) => {
      const index = from + at;
      const said = index % 50 === 7 ? `ERROR invoice ${index} was already posted` : `INFO order ${index} was placed`;
      return `${new Date(began + (WEEK_MS * index) / count).toISOString()} ${said} for customer ${index % 9973}\n`;
    });
    fs.appendFileSync(text, part.join(""));
  }
  const own = await analyze(text);
  const select = ";select count(*) from all_logs where log_level = 'error'";
  const lnav = await timed(["env", `HOME=${folder}`, `XDG_CONFIG_HOME=${folder}`, "lnav", "-n", "-c", select, text]);
  fs.rmSync(text);
  if (!own || !lnav) return "lnav did not run";
  const errors = JSON.parse(own.stdout).summary.total_errors;
  if (!lnav.stdout.includes(String(errors)))
    throw new Error(`dbg counts ${errors} errors, and lnav says: ${lnav.stdout}`);
  return `${count} lines of text: dbg ${seconds(own.ms)} and ${own.megabytes.toFixed(0)} MB, lnav ${seconds(lnav.ms)}, ${(lnav.ms / own.ms).toFixed(2)}x`;
}

// As many lines as of JSON, and a fifth of that, where the start of Node counts.
const onText = options["only-dbg"] ? [] : [await besideLnav(lines), await besideLnav(Math.round(lines / 5))];

// Letters alone, so that no mask can make two of them the same.
const words = (/** @type {number} */ index) => [...String(index)].map((digit) => "ghijklmnop"[Number(digit)]).join("");
const distinct = await analyze(generate("distinct.log", 1e6, (index) => `${words(index)} ${words(index * 7)}`));

printTable(
  ["", "Time", "Beside dbg", "Peak memory"],
  Object.entries({ [`dbg, ${size}`]: ours, ...peers, "dbg, a million distinct messages": distinct }).map(
    ([name, result]) =>
      result
        ? [
            name,
            seconds(result.ms),
            result === distinct ? "" : `${(result.ms / ours.ms).toFixed(2)}x`,
            `${result.megabytes.toFixed(0)} MB`,
          ]
        : [name, "did not run", "", ""],
  ),
);
console.log([...onText, machine()].join("\n"));
remove(folder);

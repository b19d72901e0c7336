// Times setupLogging beside plain pino and pino's own `redact`. Run `npm run build` first.
//
// Usage: node tooling/bench/logging.mjs [--file] [--rounds 60] [--entry BUILT_FILE]
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";

const { values } = parseArgs({
  options: { file: { type: "boolean" }, rounds: { type: "string", default: "60" }, entry: { type: "string" } },
});
const core = new URL("../../packages/core/", import.meta.url);
const entry = values.entry ? pathToFileURL(resolve(values.entry)) : new URL("dist/index.js", core);
const { setupLogging } = await import(entry.href);
const pino = createRequire(new URL("package.json", core))("pino");

const RECORDS = 300;
const WARM_UP_ROUNDS = 15;
// Far less than setupLogging covers: six names in one spelling, three levels deep, and nothing inside text.
const NAMES = ["password", "token", "secret", "apiKey", "authorization", "cookie"];
const PATHS = NAMES.flatMap((name) => [name, `*.${name}`, `*.*.${name}`]);

const id = (/** @type {number} */ n) => (Math.imul(n + 1, 2654435761) >>> 0).toString(16).padStart(8, "0");

/** Each gives the arguments of one call. Values differ from record to record. @type {Record<string, (n: number) => unknown[]>} */
const SHAPES = {
  "message only": (n) => [`Worker ${n} is listening on port 8080`],
  "flat fields": (n) => [{ reqId: id(n), method: "GET", path: `/carts/${n}`, status: 200, durationMs: n % 97 }, "done"],
  "HTTP request": (n) => [
    {
      req: {
        method: "POST",
        url: `/v1/orders/${n}?expand=items`,
        headers: {
          host: "shop.example",
          "user-agent": "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/126.0 Safari/537.36",
          accept: "application/json",
          authorization: `Bearer fake${id(n)}`,
          cookie: `sid=fake${id(n)}`,
        },
      },
      res: { statusCode: 201 },
      responseTime: n % 89,
    },
    "request completed",
  ],
  "nested order": (n) => [
    {
      user: { id: n, email: `user${n}@shop.example`, password: `fake${id(n)}`, roles: ["buyer", "beta"] },
      order: {
        id: id(n),
        items: [1, 2, 3, 4, 5].map((line) => ({ sku: `SKU-${n + line}`, quantity: line, price: line * 4.25 })),
        address: { city: "Leeds", lines: [`${n} Mill Road`, "Flat 2"] },
      },
    },
    "order placed",
  ],
  "error with cause": (n) => {
    const cause = Object.assign(new Error(`connect ECONNREFUSED 127.0.0.1:${5000 + n}`), { code: "ECONNREFUSED" });
    return [{ err: new Error(`Could not load cart ${n}`, { cause }), reqId: id(n) }, "request failed"];
  },
  "secret in the text": (n) => [{ attempt: n }, `Connecting to postgres://app:fake${id(n)}@db.example/shop`],
};

const folder = mkdtempSync(join(tmpdir(), "dbg-bench-"));
// Measuring a line's bytes flattens it, as any real destination must: a writer that only joins strings gains nothing.
const sink = { write: (/** @type {string} */ line) => void Buffer.byteLength(line) };
const destination = (/** @type {string} */ name) =>
  values.file ? pino.destination({ dest: join(folder, name), sync: true }) : sink;
const loggers = [
  pino({}, destination("plain")),
  pino({ redact: PATHS }, destination("redact")),
  setupLogging({ output: values.file ? join(folder, "dbg") : sink }),
];

console.log(
  `Node ${process.version}, pino ${pino.version}, ${cpus()[0]?.model}, to ${values.file ? "a file" : "memory"}\n`,
);
console.log("| Record | pino, ns | pino `redact`, ns | dbg, ns | dbg / pino | dbg / `redact` |");
console.log("| --- | --: | --: | --: | --: | --: |");
try {
  for (const [name, [plain = 0, redact = 0, ours = 0]] of measure()) {
    const cells = [...[plain, redact, ours].map(Math.round), (ours / plain).toFixed(2), (ours / redact).toFixed(2)];
    console.log(`| ${name} | ${cells.join(" | ")} |`);
  }
} finally {
  rmSync(folder, { recursive: true });
}

/** Short rounds take turns and the best counts, since other work on the machine can only add time. */
function measure() {
  const cases = Object.entries(SHAPES).map(([name, make]) => ({ name, make, best: loggers.map(() => Infinity) }));
  for (let round = -WARM_UP_ROUNDS; round < Number(values.rounds); round++) {
    for (const { make, best } of cases) {
      for (let turn = 0; turn < loggers.length; turn++) {
        const index = (turn + round + WARM_UP_ROUNDS) % loggers.length;
        const calls = Array.from({ length: RECORDS }, (_, n) => make(n + (round + WARM_UP_ROUNDS) * RECORDS));
        const started = performance.now();
        for (const args of calls) loggers[index].info(...args);
        const each = ((performance.now() - started) * 1e6) / RECORDS;
        if (round >= 0) best[index] = Math.min(best[index] ?? Infinity, each);
      }
    }
  }
  return new Map(cases.map(({ name, best }) => [name, best]));
}

import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { executionLog } from "@dbg/core";
import { expect, test } from "vitest";
import { seeded } from "../../../../tooling/test/support/project.js";
import { Fields } from "../../src/read/fields.js";
import { Shapes } from "../../src/read/shapes.js";
import { Clock } from "../../src/read/times.js";
import { durationOf } from "../../src/read/values.js";
import { failing, logs, nodeStack, NOW, outline, pino, traffic, type Event } from "../support.js";

const STORY = [
  ...traffic("shop", 30, [20, 0]),
  ...traffic(
    "shop",
    4,
    [19.9, 1],
    failing("LedgerError", (index) => `invoice inv_${index}a7 is café`),
  ),
];
const EXPECTED = ["high_error_rate shop LedgerError 4", "recurring_error shop LedgerError 4"];

const iso = (time: number) => new Date(time).toISOString();
const pythonStack = ({ type, message }: NonNullable<Event["error"]>) =>
  `Traceback (most recent call last):\n  File "/app/db.py", line 3, in commit\nKeyError: 1\n\nThe above exception was the direct cause of the following exception:\n\nTraceback (most recent call last):\n  File "/app/cart.py", line 2, in total\n    raise it\napp.errors.${type}: ${message}`;
const each = (write: (event: Event) => object | string) =>
  STORY.map(write)
    .map((line) => `${typeof line === "string" ? line : JSON.stringify(line)}\n`)
    .join("");
const TEXT = each(
  ({ time, durationMs, error }) =>
    `${iso(time).replace("T", " ").replace(".", ",")} - shop - ${error ? `ERROR - it failed\n${pythonStack(error)}` : `INFO - answered in ${durationMs}ms`}`,
);
const WINSTON = each(({ time, durationMs, error }) => ({
  timestamp: iso(time),
  service: "shop",
  level: error ? "error" : "info",
  durationMs,
  message: "request",
  stack: error && nodeStack(error),
}));
const attribute = (key: string, value: string | number) => ({
  key,
  value: typeof value === "string" ? { stringValue: value } : { intValue: String(value) },
});
const PINO = pino(STORY);
const linesOf = (text: string) => text.slice(0, -1).split("\n");

test.each<[string, Record<string, string | Buffer>]>([
  ["pino", { "a.log": PINO }],
  [
    "winston, with its errors in two files",
    {
      "combined.log": WINSTON,
      "error.log": linesOf(WINSTON)
        .filter((line) => line.includes("stack"))
        .join("\n"),
    },
  ],
  [
    "bunyan, rotated and packed",
    {
      "a.log": each(({ time, error }) => (error ? "" : { name: "shop", level: 30, time: iso(time), latency: 5 })),
      "a.log.1.gz": gzipSync(
        each(({ time, error }) =>
          error ? { name: "shop", level: 50, time: iso(time), err: { name: error.type, message: error.message } } : "",
        ),
      ),
    },
  ],
  ["Python as text", { "a.log": TEXT }],
  [
    "Python as JSON",
    {
      "a.log": each(({ time, error }) => ({
        asctime: iso(time),
        name: "shop",
        levelname: error ? "ERROR" : "INFO",
        duration_ms: 5,
        exc_info: error && pythonStack(error),
      })),
    },
  ],
  [
    "structlog",
    {
      "a.log": each(({ time, error }) => ({
        timestamp: time / 1000,
        logger: "shop",
        level: "info",
        duration_s: 0.1,
        exception: error && [
          {
            exc_type: error.type,
            exc_value: error.message,
            frames: [{ filename: "/app/cart.py", lineno: 2, name: "total" }],
          },
        ],
      })),
    },
  ],
  [
    "logfmt",
    {
      "a.log": each(
        ({ time, error }) =>
          `time=${iso(time + 9 * 3_600_000).replace("Z", "+09:00")} service=shop duration=1.2s level=${error ? `error error_type=${error.type} error="${error.message}"` : "info"}`,
      ),
    },
  ],
  [
    "OpenTelemetry",
    {
      "a.jsonl": JSON.stringify({
        resourceLogs: [
          {
            resource: { attributes: [attribute("service.name", "shop")] },
            scopeLogs: [
              {
                logRecords: STORY.map(({ time, error }) => ({
                  timeUnixNano: `${time}000000`,
                  severityNumber: error ? 17 : 9,
                  attributes: error
                    ? [attribute("exception.type", error.type), attribute("exception.message", error.message)]
                    : [attribute("duration_ms", 5)],
                })),
              },
            ],
          },
        ],
      }),
    },
  ],
  [
    "Docker, in pieces",
    {
      "a-json.log": linesOf(PINO)
        .flatMap((line) => [line.slice(0, 30), `${line.slice(30)}\n`])
        .map((log) => JSON.stringify({ log, stream: "stdout", time: iso(NOW) }))
        .join("\n"),
    },
  ],
  [
    "Kubernetes, in pieces",
    {
      "pod/shop/0.log": linesOf(TEXT)
        .map((line) => `${iso(NOW)} stderr P ${line.slice(0, 9)}\n${iso(NOW)} stderr F ${line.slice(9)}\n`)
        .join(""),
    },
  ],
  ["a byte-order mark, CRLF and blank lines", { "a.log": `\uFEFF${PINO.replaceAll("\n", "\r\n \r\n")}` }],
  ["UTF-16, packed", { "a.log.gz": gzipSync(Buffer.from(`\uFEFF${TEXT.replaceAll("\n", "\r\n")}`, "utf16le")) }],
  ["big-endian UTF-16 with no mark", { "a.log": Buffer.from(PINO, "utf16le").swap16() }],
  [
    "lines in reverse, and one written over a torn one",
    { "a.log": `{"level":30,"ti${linesOf(PINO).reverse().join("\n")}` },
  ],
])("%s gives the same patterns", async (_name, files) => {
  const analysis = await logs(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`logs/${name}`, text])),
  ).analyze();
  expect([outline(analysis), analysis.summary.total_executions, analysis.patterns[1]?.message]).toEqual([
    EXPECTED,
    34,
    "invoice <*> is café",
  ]);
  expect(analysis.patterns[1]?.first_seen).toBe(iso(STORY[30]!.time));
});

test("what executionLog writes is read, a failure in both of its files counts once, and categories select", async () => {
  const folder = logs({});
  for (const category of ["pay", "web"]) {
    const log = executionLog({ agent: `${category}-agent`, category, dir: folder.at("logs") });
    for (let run = 0; run < 25; run++)
      log.record({ durationMs: 5, error: run < 3 ? new RangeError("too far") : undefined });
  }
  const analysis = await folder.analyze({ now: undefined, categories: ["pay"] });
  expect([outline(analysis)[1], analysis.summary]).toMatchObject([
    "recurring_error pay-agent RangeError 3",
    { agents: 1, total_executions: 25, total_errors: 3 },
  ]);
  await expect(folder.analyze({ categories: ["pya"] })).rejects.toMatchObject({ code: "unknown_category" });
});

test("fields of other names can be mapped", async () => {
  const text = each(({ time, error }) => ({
    at: time * 1000,
    who: { id: "shop" },
    took_s: 1,
    oops: error && nodeStack(error),
  }));
  expect(
    outline(
      await logs({ "logs/a.log": text }).analyze({
        fields: { time: "at", service: "who.id", duration: "took_s", stack: "oops" },
      }),
    ),
  ).toEqual(EXPECTED);
});

test("lines that are no records are counted, with the first one's place, and other files are named", async () => {
  const folder = logs({
    "logs/a.log": `${PINO}null\n[1]\n${"x".repeat(5 * 2 ** 20)}\n{"level":30,"time":"soon","msg":"x"}\n{"level":3`,
    "logs/notes.md": "# Notes\n",
    "logs/logo.png": Buffer.from([0x89, 0x50, 0, 1, 10, 2]),
  });
  const analysis = await folder.analyze();
  expect([outline(analysis), analysis.summary]).toMatchObject([
    EXPECTED,
    {
      skipped_lines: 5,
      first_skipped: { file: "logs/a.log", line: 35 },
      not_logs: [{ file: "logs/logo.png" }, { file: "logs/notes.md" }],
    },
  ]);
  await expect(folder.analyze({ paths: ["logs/notes.md"] })).rejects.toMatchObject({ code: "not_a_log" });
});

test("an empty window says which flag would show the records", async () => {
  const { notes } = await logs({ "logs/a.log": PINO }).analyze({ now: new Date(NOW + 30 * 24 * 3_600_000) });
  expect(notes).toEqual([expect.stringMatching(/holds no record.*--days 31/)]);
});

test("a file that threads share gives what one reader would", async () => {
  const folder = logs({ "logs/a.log": PINO.repeat(5000) });
  fs.appendFileSync(folder.at("logs/a.log"), "torn\n");
  const { summary, patterns } = await folder.analyze();
  expect([summary.total_executions, patterns[1]?.count, summary.first_skipped?.line]).toEqual([
    170_000, 20_000, 170_001,
  ]);
});

test.each([
  ["2026-03-12T21:00:00+09:00", NOW],
  ["2026-03-12 07:00:00 -0500", NOW],
  [String(NOW / 1000), NOW],
  [`${NOW}000000`, NOW],
  [NOW * 1000, NOW],
  ["2026-03-12 12:00:00,5", new Date(2026, 2, 12, 12, 0, 0, 500).getTime()],
  ["12", NaN],
])("the time %j is read", (value, time) => expect(new Clock().of(value)?.time ?? NaN).toBe(time));

test("a duration is in its own unit, or its field's", () => {
  expect([
    durationOf("1m1.5s"),
    durationOf("480µs"),
    durationOf(2, "duration_s"),
    durationOf("7"),
    durationOf("slow"),
  ]).toEqual([61_500, 0.48, 2000, 7, NaN]);
});

test("a learnt shape takes only valid JSON, and picks what parsing would", () => {
  const random = seeded(4);
  const fields = new Fields();
  const one = <T>(...items: T[]) => items[Math.floor(random() * items.length)]!;
  const lineOf = () => {
    const value = () => one<unknown>(1, -2.5, 200, "a", 'q"\\', "é", null, true, [], { statusCode: 503 });
    const record = Object.fromEntries(
      ["time", "name", one("res", "x"), one("status", "latency")].map((key) => [key, random() < 0.7 ? 7 : value()]),
    );
    return JSON.stringify(record).replaceAll(":", one(":", ": "));
  };
  let matched = 0;
  for (let round = 0; round < 200; round++) {
    const shapes = new Shapes(fields);
    for (let turn = 0; turn < 30; turn++) {
      const whole = lineOf();
      const line = random() < 0.2 ? whole.slice(0, -1 - random() * 9) : whole;
      const picked = shapes.match(`${line}\n`, 0);
      matched += Number(picked !== null);
      if (picked) expect(picked, line).toEqual(fields.pick(JSON.parse(line)));
      else shapes.learn(whole);
    }
  }
  expect(matched).toBeGreaterThan(500);
});

test("a time past any date is skipped, and a long word in a line of pairs is read at once", async () => {
  const { summary } = await logs({
    "logs/a.log": `{"level":50,"time":1e30,"msg":"x"}\ntime=2026-03-12T11:00:00Z level=error msg=x ${"a".repeat(1e6)}\n`,
  }).analyze();
  expect([summary.total_errors, summary.skipped_lines]).toEqual([1, 1]);
});

test("the same crash in two files of a service counts twice if the records before it differ", async () => {
  const crashed = (hour: number) =>
    `${pino(traffic("app", 1, [hour, hour - 1]))}TypeError: x is not a function\n    at run (/srv/app/a.js:1:2)\n`;
  const { summary } = await logs({ "logs/app.log": crashed(5), "logs/app.log.1": crashed(9) }).analyze();
  expect(summary.total_errors).toBe(2);
});

test("an archive that ends early is read up to there, and named", async () => {
  const packed = gzipSync(pino(traffic("shop", 9000, [20, 0])));
  const { summary } = await logs({ "logs/a.log.gz": packed.subarray(0, packed.length >> 1) }).analyze();
  expect(summary.unreadable).toEqual([{ file: "logs/a.log.gz", cause: expect.stringContaining("ends early") }]);
  expect(summary.total_executions).toBeGreaterThan(4000);
});

test("a request's error and its status are one failure", async () => {
  const line = (fields: object) => `${JSON.stringify({ time: NOW - 1000, hostname: "a", ...fields })}\n`;
  const thrown = (reqId: string) => line({ level: 50, reqId, err: { type: "Boom", message: "it broke" } });
  const answered = (reqId: string) => line({ level: 30, reqId, res: { statusCode: 500 }, responseTime: 3 });
  const { summary } = await logs({ "logs/a.log": thrown("1") + answered("2") + answered("1") }).analyze();
  expect([summary.total_executions, summary.total_errors]).toEqual([2, 2]);
});

const GROUP = `2026-03-11 11:00:00,000 - svc - ERROR - job failed
  + Exception Group Traceback (most recent call last):
  |   File "/srv/job.py", line 6, in run
  | ExceptionGroup: unhandled errors in a TaskGroup (1 sub-exception)
  +-+---------------- 1 ----------------
    | Traceback (most recent call last):
    |   File "/srv/job.py", line 3, in step
    | KeyError: no such row
    +------------------------------------
`;

test.each([
  ["with the level first", "ERROR 2026-03-11 11:00:00,010 disk full\n", "Error disk full"],
  ["from Celery", "[2026-03-11 11:00:00,997: ERROR/ForkPoolWorker-1] disk full\n", "Error disk full"],
  ["with colours in JSON", `{"level":50,"time":${NOW},"msg":"\\u001b[31mdisk full\\u001b[0m"}\n`, "Error disk full"],
  ["with an exception group", GROUP, "KeyError no such row"],
])("a record %s gives its own type and message", async (_name, text, expected) => {
  const { patterns } = await logs({ "logs/a.log": text.repeat(3) }).analyze();
  expect(patterns.map(({ error_type, message }) => `${error_type} ${message}`)).toEqual([expected]);
});

test("Python's numeric level 40 is an error, and its 30 is not", async () => {
  const lines = [30, 30, 40, 40, 40].map(
    (levelno, at) => `${JSON.stringify({ time: NOW - at, levelno, msg: "no price" })}\n`,
  );
  expect((await logs({ "logs/a.log": lines.join("") }).analyze()).summary.total_errors).toBe(3);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { ObjectSplitter } from "../../src/read/formats/document.js";
import { logs, NOW } from "../support.js";

const EVENTS = Array.from({ length: 12 }, (_, index) => {
  const ms = NOW - (12 - index) * 180_000;
  const local = new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString();
  const bad = index % 4 === 1;
  const text = `order ${7000 + index} ${bad ? "has no price" : "was placed, with no error"}`;
  const iso = new Date(ms).toISOString();
  return { ms, iso, day: local.slice(0, 10), clock: local.slice(11, 19), bad, text, LEVEL: bad ? "ERROR" : "INFO" };
});
type Event = (typeof EVENTS)[number];
type Form = (event: Event) => string;

const json = JSON.stringify;
const pino: Form = (e) => json({ level: e.bad ? 50 : 30, time: e.ms, msg: e.text });
const python: Form = (e) =>
  `${e.day} ${e.clock},000 ${e.LEVEL} ${e.text}${e.bad ? '\nTraceback (most recent call last):\n  File "/a/b.py", line 2, in f\n    g()\nKeyError: 1' : ""}`;
const bare: Form = (e) => `${e.LEVEL}: ${e.text}`;
const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;

async function found(form: Form, [head, join, tail] = ["", "\n", "\n"], options = {}) {
  const { summary, patterns } = await logs({ "logs/a.log": head + EVENTS.map(form).join(join) + tail }).analyze(
    options,
  );
  const recurring = patterns.filter(({ type }) => type === "recurring_error");
  expect([
    summary.total_errors,
    recurring.map(({ count, first_seen }) => [count, first_seen]),
    summary.files_in_doubt,
  ]).toEqual([3, [[3, EVENTS[1]!.iso]], 0]);
  return recurring[0]!;
}

const ENVELOPES: Record<string, [(line: string, event: Event) => string, service: string, head?: string]> = {
  compose: [(line, e) => `shop-1  | ${e.iso} ${line}`, "shop"],
  pm2: [(line, e) => `0|shop     | ${e.day}T${e.clock}: ${line}`, "shop"],
  kubectl: [(line, e) => `[pod/shop-6d9f7c-x2k4q/shop] ${e.iso} ${line}`, "shop"],
  journalctl: [(line, e) => `Mar 12 ${e.clock} web1 shop[812]: ${line}`, "shop"],
  "journalctl -o json": [
    (line, e) => json({ __REALTIME_TIMESTAMP: `${e.ms}000`, PRIORITY: "6", SYSLOG_IDENTIFIER: "shop", MESSAGE: line }),
    "shop",
  ],
  "RFC 5424": [(line, e) => `<14>1 ${e.iso} web1 shop 812 - - ${line}`, "shop"],
  Heroku: [(line, e) => `${e.iso} app[web.1]: ${line}`, "web"],
  "a stamp": [(line, e) => `${e.iso} ${line}`, "a"],
  "a collector": [(line, e) => json({ timestamp: e.ms, message: line, logStreamName: "x" }), "a"],
  CSV: [(line, e) => `${e.iso};shop;${quoted(line)}`, "shop", "Exported logs\nDate;Service;Message\n"],
};

test.each(
  Object.entries(ENVELOPES).flatMap(([name, envelope]) =>
    Object.entries({ pino, python, bare }).map(([inner, form]) => [name, inner, envelope, form] as const),
  ),
)("%s round %s", async (_name, _inner, [wrap, service, head = ""], form) => {
  const { agent, error_type } = await found(
    (e) =>
      form(e)
        .split("\n")
        .map((line) => wrap(line, e))
        .join("\n"),
    [head, "\n", "\n"],
  );
  expect([agent, error_type]).toEqual([service, form === python ? "KeyError" : "Error"]);
});

const pacific = (e: Event) => new Date(e.ms - 7 * 3_600_000).toISOString().slice(0, 19).replace("T", " ");

test.each<[string, Form]>([
  ["zap", (e) => `${e.iso}\t${e.LEVEL.toLowerCase()}\tshop/order.go:41\t${e.text}\t{"order": 1}`],
  ["zerolog", (e) => `${e.iso} ${e.bad ? "ERR" : "INF"} ${e.text} order=1`],
  ["env_logger", (e) => `[${e.iso} ${e.LEVEL} shop::orders] ${e.text}`],
  ["glog", (e) => `${e.LEVEL[0]}0312 ${e.clock}.000000    4711 order.go:41] ${e.text}`],
  ["logcat", (e) => `03-12 ${e.clock}.000  4711  4712 ${e.LEVEL[0]} Shop: ${e.text}`],
  ["Ruby", (e) => `${e.LEVEL[0]}, [${e.day}T${e.clock}.000000 #4711] ${e.LEVEL} -- : ${e.text}`],
  ["Laravel", (e) => `[${e.day} ${e.clock}] production.${e.bad ? "EMERGENCY" : "INFO"}: ${e.text} []`],
  ["PostgreSQL", (e) => `${pacific(e)} PDT [4711] ${e.bad ? "ERROR" : "LOG"}:  ${e.text}`],
  ["nginx", (e) => `2026/03/12 ${e.clock} [${e.bad ? "crit" : "notice"}] 7#7: *1 ${e.text}`],
  ["Apache", (e) => `[Thu Mar 12 ${e.clock}.000000 2026] [core:${e.LEVEL.toLowerCase()}] [pid 7] ${e.text}`],
  [
    "Tomcat",
    (e) => `12-Mar-2026 ${e.clock}.000 ${e.bad ? "SEVERE" : "FINE"} [http-nio-8080-exec-${e.ms % 7}] ${e.text}`,
  ],
  ["java.util.logging", (e) => `Mar 12, 2026 ${e.clock} shop.Orders place\n${e.bad ? "SEVERE" : "INFO"}: ${e.text}`],
  ["logback, with no date", (e) => `${e.clock}.000 [main] ${e.LEVEL} c.e.Orders - ${e.text}`],
  ["Serilog", (e) => `${e.iso.replace("T", " ").replace("Z", " +00:00")} [${e.bad ? "FTL" : "INF"}] ${e.text}`],
  ["Lambda", (e) => `${e.iso}\t6f1c2a90-1b2c-4d5e-8f90-a1b2c3d4e5f6\t${e.LEVEL}\t${e.text}`],
  ["PHP", (e) => `[12-Mar-2026 ${e.iso.slice(11, 19)} UTC] PHP ${e.bad ? "Fatal error" : "Notice"}:  ${e.text}`],
  ["syslog's own level", (e) => `<${e.bad ? 11 : 14}>Mar 12 ${e.clock} web1 shop: ${e.text}`],
  [
    "an access log",
    (e) =>
      `192.0.2.7 - - [12/Mar/2026:${e.iso.slice(11, 19)} +0000] "GET /error/${e.ms} HTTP/1.1" ${e.bad ? 502 : 404} 512 "-" "FATAL/1"`,
  ],
  ["Gin", (e) => `[GIN] 2026/03/12 - ${e.clock} | ${e.bad ? 500 : 200} |     1.2ms |       ::1 | GET      "/orders"`],
  [
    "Heroku's router",
    (e) => `${e.iso} heroku[router]: at=${e.LEVEL.toLowerCase()} path="/" service=12ms status=${e.bad ? 503 : 200}`,
  ],
  ["a zone by its place", (e) => `[${pacific(e)} America/Los_Angeles] ${e.LEVEL} ${e.text}`],
  ["a status in a message", (e) => `${e.iso} INFO GET /orders -> ${e.bad ? 500 : 200} (12 ms)`],
  ["Phoenix", (e) => `${e.iso} [info] Sent ${e.bad ? 500 : 200} in 12ms`],
  ["a panic of Rust", (e) => `${e.iso} INFO on${e.bad ? "\nthread 'main' panicked at src/a.rs:7:5:\nno price" : ""}`],
  ["Envoy", (e) => json({ start_time: e.iso, response_code: e.bad ? 503 : 200, duration: 12 })],
  ["a status in other capitals", (e) => json({ "@t": e.iso, StatusCode: e.bad ? 500 : 200 })],
  ["Azure", (e) => json({ timestamp: e.iso, severityLevel: e.bad ? 3 : 1, message: e.text })],
  ["a record in a console's export", (e) => json({ severity: "INFO", jsonPayload: JSON.parse(pino(e)) })],
  ["MongoDB", (e) => json({ t: { $date: e.iso }, s: e.LEVEL[0], c: "NETWORK", msg: e.text })],
  ["Monolog", (e) => json({ message: e.text, level: e.bad ? 400 : 200, datetime: e.iso })],
  ["JSON with names of its own", (e) => json({ wann: e.ms / 1000, kopf: { stufe: e.LEVEL }, inhalt: e.text })],
])("%s is read", async (_name, form) => expect((await found(form)).count).toBe(3));

test.each<[string, [string, string, string]]>([
  ["an array", ["[\n", ",\n", "\n]\n"]],
  ["objects on many lines", ["", "\n", "\n"]],
  ["an export", ['{\n"events": [', ",", '], "next": "x"}']],
])("%s of JSON is read", async (_name, frame) =>
  expect((await found((e) => json(JSON.parse(pino(e)), null, 2), frame)).count).toBe(3),
);

test("objects are found wherever their text is cut", () => {
  fc.assert(
    fc.property(
      fc.array(fc.dictionary(fc.string(), fc.string({ unit: fc.constantFrom("{", "}", '"', "\\", "a") }))),
      fc.nat(60),
      (objects, cut) => {
        const splitter = new ObjectSplitter();
        const text = json(objects);
        expect([...splitter.split(text.slice(0, cut)), ...splitter.split(text.slice(cut))]).toEqual(
          objects.map((one) => json(one)),
        );
      },
    ),
    { seed: 2 },
  );
});

const shifted = (e: Event) => new Date(e.ms + 5.5 * 3_600_000).toISOString().slice(0, 19);

test.each<[Form, string, Record<string, string>]>([
  [(e) => `${shifted(e)} IST ${e.LEVEL} ${e.text}`, "--map IST=+05:30", { IST: "+05:30" }],
  [(e) => `12/03/2026 ${e.clock} ${e.LEVEL} ${e.text}`, "--map date=dmy", { date: "dmy" }],
  [(e) => `${e.iso} ${e.bad ? "FEHLER" : "GUT"} ${e.text}`, "--map GUT=error or", { FEHLER: "error", GUT: "info" }],
  [
    (e) => json({ time: e.ms, level: e.bad ? "bad" : "fair", msg: e.text }),
    "fair, bad",
    { bad: "error", fair: "info" },
  ],
])("what is not understood is refused with its flag, and read with that: %#", async (form, flag, meanings) => {
  const error = await logs({ "logs/a.log": EVENTS.map(form).join("\n") })
    .analyze()
    .catch((thrown: unknown) => thrown as Error & { hint: string });
  expect(error instanceof Error && `${error.message} ${error.hint}`).toContain(flag);
  await found(form, undefined, { meanings });
});

test("a file that is not understood is named beside one that is", async () => {
  const files = { "logs/a.log": pino(EVENTS[0]!), "logs/b.log": `${EVENTS[0]!.iso} it went wrong\n` };
  const { summary, notes } = await logs(files).analyze();
  expect([summary.files_in_doubt, notes]).toEqual([
    1,
    [expect.stringMatching(/^logs\/b.log has 1 records.*--map WORD=error/)],
  ]);
});

test("lines may end in a carriage return alone, and a space may be a hard one", async () => {
  const form: Form = (e) => `${e.iso} ${e.LEVEL} ${e.text.replace(" ", e === EVENTS[5] ? "\u00a0" : " ")}`;
  expect((await found(form, ["", "\r", "\r"])).count).toBe(3);
});

test("a file in which only a line with no level tells of a failure is not called healthy", async () => {
  const project = logs({
    "logs/a.log": EVENTS.map((e) => `${e.iso} ${e.bad ? "billing failed for" : "INFO"} it\n`).join(""),
  });

  expect((await project.analyze()).notes).toEqual([expect.stringContaining("--map failed=error")]);
  expect((await project.analyze({ meanings: { failed: "error" } })).patterns[0]).toMatchObject({
    count: 3,
    message: "billing failed for it",
  });
});

const request: Form = (e) => `[${e.day} ${e.clock}] "GET /orders HTTP/1.1" ${e.bad ? 500 : 200} 5`;

test.each<[string, Form]>([
  ["before", (e) => (e.bad ? `${python(e)}\n${request(e)}` : request(e))],
  ["after", (e) => (e.bad ? `${request(e)}\n${python(e)}` : request(e))],
])("an exception just %s its status 500 is one failure", async (_name, form) => {
  expect((await found(form)).error_type).toBe("KeyError");
});

test.each([
  "GET /orders 200 - - 42 ms",
  '::1 - - [12/Mar/2026:10:00:00 +0000] "GET / HTTP/1.1" 200 5 "-" "curl" 0.042',
  '[2026-03-12T10:00:00.000Z] "GET / HTTP/1.1" 200 - 154 0 42 41 "-"',
  '[12/Mar/2026:10:00:00.123] in out/a 0/0/0/42/42 200 2750 - - ---- 1/1/1/1/0 0/0 "GET / HTTP/1.1"',
  "2026-03-12 10:00:00.000 UTC [7] LOG:  duration: 42.0 ms  statement: select 1",
])("the duration is read of %s", async (line) => {
  const { summary } = await logs({ "logs/a.log": `${line}\n`.repeat(5) }).analyze({ days: 9000 });
  expect(summary.understood).toMatchObject([{ records: 5, measured: 5 }]);
});

import { describe, expect, test } from "vitest";
import { groupMessages } from "../../src/index.js";
import { failing, HOUR, logs, NOW, outline, patternsOf, pino, traffic } from "../support.js";

const HEALTHY = traffic("shop", 300, [72, 0]);

describe("grouping", () => {
  test.each([
    ["values after =", ["denied user=ann role=admin", "denied user=bob role=guest"]],
    ["a value of two words", ["user Ann Lee was not found", "user Bob was not found", "user 7 was not found"]],
    [
      "ids, addresses and quoted text",
      ["no 'a b' for ord_12ab at 10.0.0.1:80", "no 'c' for ord_9 at db.example.com:5432"],
    ],
    [
      "many plain words in one place",
      ["anna", "ben", "cleo", "dev", "eli"].map((name) => `mail to ${name} has bounced twice`),
    ],
  ])("%s do not split an error", (_name, messages) => expect(new Set(groupMessages(messages)).size).toBe(1));

  test.each([
    [
      ["failed", "succeeded", "aborted", "refused", "timeout", "expired"].map(
        (word) => `the connection to the database ${word}`,
      ),
    ],
    [["the disk is full", "the cache is full"]],
  ])("the one word that carries the meaning keeps %j apart", (messages) =>
    expect(new Set(groupMessages(messages)).size).toBe(messages.length),
  );

  test("two messages from one line are two errors, and so is one message from two lines", async () => {
    const errors = [
      failing("TypeError", () => "cart is locked"),
      failing("TypeError", () => "price is missing"),
      failing("TypeError", () => "cart is locked", 9),
    ];
    expect(await patternsOf([...HEALTHY, ...errors.flatMap((error) => traffic("shop", 2, [3, 0], error))])).toEqual([]);
  });

  test("a frequent error survives more distinct messages than are kept", async () => {
    const word = (index: number) =>
      [...index.toString(26)]
        .map((digit) => String.fromCharCode(103 + (parseInt(digit, 26) % 20), 97 + parseInt(digit, 26)))
        .join("");
    const noise = traffic("shop", 12_000, [20, 0], (index) => ({
      error: index % 100 === 0 ? { type: "Real", message: "again" } : { type: "Noise", message: word(index) },
    }));
    const analysis = await logs({ "logs/a.log": pino(noise) }).analyze();
    expect([outline(analysis), analysis.summary.total_errors, analysis.notes.length]).toEqual([
      ["recurring_error shop Real 120"],
      12_000,
      1,
    ]);
  });
});

describe("no alarm for", () => {
  test.each([
    ["healthy logs", HEALTHY],
    ["one slow call", [...HEALTHY, ...traffic("shop", 1, [1, 0], () => ({ durationMs: 1e8 }))]],
    [
      "a few slow calls and nothing else",
      [...traffic("shop", 200, [72, 30]), ...traffic("shop", 3, [2, 0], () => ({ durationMs: 900 }))],
    ],
    [
      "a rate of few executions",
      [
        ...traffic("shop", 8, [9, 0]),
        ...traffic(
          "shop",
          2,
          [9, 0],
          failing("A", () => "x"),
        ),
      ],
    ],
    [
      "three of an error that are days apart",
      [
        ...HEALTHY,
        ...traffic(
          "shop",
          3,
          [72, 0],
          failing("A", () => "x"),
        ),
      ],
    ],
    [
      "a service that logs only failures",
      traffic("shop", 40, [72, 0], (index) => ({ error: { type: `E${index}`, message: "x" } })),
    ],
    [
      "errors before the window",
      [
        ...HEALTHY,
        ...traffic(
          "shop",
          50,
          [200, 190],
          failing("A", () => "x"),
        ),
      ],
    ],
  ])("%s", async (_name, events) => expect(await patternsOf(events)).toEqual([]));
});

test("rate limits count whatever their type, and an id that happens to be 429 does not", async () => {
  const limits = traffic("shop", 5, [70, 0], (index) => ({
    error: { type: `E${index}`, message: index % 2 ? "got 429" : "Rate limit reached" },
  }));
  const other = traffic(
    "shop",
    1,
    [70, 0],
    failing("A", () => "order 429 is gone"),
  );
  expect(await patternsOf([...HEALTHY, ...limits, ...other])).toEqual(["rate_limit shop  5"]);
  expect(await patternsOf([...HEALTHY, ...limits], { thresholds: { rateLimit: 6 } })).toEqual([]);
});

test("a slowdown is found against the service's own history, at the threshold that is set", async () => {
  const events = [
    ...traffic("shop", 80, [72, 24]),
    ...traffic("shop", 20, [23, 0], () => ({ durationMs: 250 })),
    ...traffic("batch", 50, [72, 0], () => ({ durationMs: 9000 })),
  ];
  expect(await patternsOf(events)).toEqual([expect.stringMatching(/^performance_degradation shop/)]);
  expect(await patternsOf(events, { thresholds: { slowdown: 3 } })).toEqual([]);
});

test("a young slowdown has its own start and ratio, and one that has ended is none", async () => {
  const slow = () => ({ durationMs: 1000 });
  const steady = traffic("shop", 400, [72, 4], () => ({ durationMs: 100 }));
  const { patterns } = await logs({
    "logs/a.log": pino([...steady, ...traffic("shop", 24, [3.8, 0], slow)]),
  }).analyze();
  expect(patterns).toMatchObject([{ ratio: 10, count: 24 }]);
  expect(Math.abs(Date.parse(patterns[0]!.first_seen) - (NOW - 3.8 * HOUR))).toBeLessThan(HOUR / 4);
  expect(await patternsOf([...steady, ...traffic("shop", 400, [30, 20], slow)])).toEqual([]);
  const lately = [
    ...traffic("shop", 400, [72, 10]),
    ...traffic("shop", 80, [10, 2], slow),
    ...traffic("shop", 20, [2, 0]),
  ];
  expect(await patternsOf(lately)).toEqual([]);
});

test("a peak of every day is no slowdown, and an old incident is no part of the baseline", async () => {
  const hourly = (durationAt: (hoursAgo: number) => number) =>
    traffic("shop", 1440, [144, 0], (index) => ({ durationMs: durationAt(144 - index / 10) }));
  expect(await patternsOf(hourly((ago) => (ago % 24 < 4 ? 300 : 100)))).toEqual([]);

  const log = pino(hourly((ago) => (ago > 110 ? 1000 : ago <= 4 ? 400 : 100)));
  expect((await logs({ "logs/a.log": log }).analyze()).patterns).toMatchObject([{ ratio: 4 }]);
});

test("measurements count against their history, or metadata.json", async () => {
  const file = (agent: string, metrics: (hours: number) => object) =>
    [60, 50, 40, 30, 9, 6, 3]
      .map((hours) =>
        JSON.stringify({ timestamp: new Date(NOW - hours * HOUR), agent: `web/${agent}`, metrics: metrics(hours) }),
      )
      .join("\n");
  const { patterns } = await logs({
    "logs/web/a/performance-1.jsonl": file("a", (hours) => ({
      memory_mb: hours < 24 ? 900 : 200,
      cache_hits: hours < 24 ? 90 : 1,
    })),
    "logs/web/b/performance-1.jsonl": file("b", () => ({ avg_response_time_ms: 700 })),
    "logs/web/b/metadata.json": '\uFEFF{"performance_baseline": {"avg_response_time_ms": 100}}',
  }).analyze();
  expect(patterns.map(({ detail }) => detail)).toEqual([
    "memory_mb is 4.5 times its baseline (900, from 200)",
    "avg_response_time_ms is 7.0 times its baseline (700, from 100)",
  ]);
});

test("an error is new only if it was never seen, and errors that begin together are one pattern", async () => {
  const late = (service: string) =>
    traffic(
      service,
      4,
      [2, 1],
      failing("DbDown", () => "no connection"),
    );
  const events = [...HEALTHY, ...traffic("mail", 300, [72, 0]), ...late("shop"), ...late("mail")];
  const beyond = async (more: typeof events) =>
    (await patternsOf([...events, ...more])).filter((line) => !line.startsWith("recurring"));
  expect(await beyond([])).toEqual([
    expect.stringMatching(/^correlated_errors \w+ DbDown 8/),
    "new_error mail DbDown 4",
    "new_error shop DbDown 4",
  ]);
  expect(
    await beyond(
      traffic(
        "mail",
        1,
        [400, 399],
        failing("DbDown", () => "no connection"),
      ),
    ),
  ).toEqual(["new_error shop DbDown 4"]);
});

import { expect, test, vi } from "vitest";
import { seeded } from "../../../../tooling/test/support/project.js";
import { Fields } from "../../src/read/fields.js";
import { Layouts } from "../../src/read/layouts.js";
import { LineReader } from "../../src/read/lines.js";
import { Counter } from "../../src/tally/counter.js";

const END = Date.parse("2026-03-12T15:00:00Z");
const SOURCE = { path: "a.log", bytes: 1, modifiedAt: END, side: 0, service: "a", kind: null, isContained: false };

const FORMS: ((iso: string, level: string, name: string) => string)[] = [
  (iso, level) => `${iso} ${level} `,
  (iso, level, name) => `${iso.slice(0, 23).replace("T", " ").replace(".", ",")} - ${name} - ${level} - `,
  (iso, level, name) => `[${iso.slice(0, 19)}+05:30] [${level}] ${name}: `,
  (iso, level, name) => `${iso.slice(0, 23)}456Z  ${level} 1 --- [main] ${name} : `,
  (iso, level, name) => `${level} ${iso.slice(0, 19).replace("T", " ")} ${name}: `,
  (iso, level, name) => `${iso.slice(0, 19).replaceAll("-", "/").replace("T", " ")} CET | ${level} | ${name} | `,
  (iso, level) => `10.0.0.${level.length} - - [${iso.slice(8, 10)}/Mar/2026:${iso.slice(11, 19)} +0100] `,
];

/** Among them, all that can make a line more than a note. */
const WORDS = [
  ..."order placed café 12 a:b a/b a=b x|y billing: [cart] retry } ERROR TypeError: Completed".split(" "),
  ...["in 12ms", "took 1.5 s", "duration=7ms", "status=500", "status=ok", "\u001b[31m", "\u00a0", "\r", "\t"],
  ...['"GET /a?b=1 HTTP/1.1" 200 5', '"GET /a HTTP/1.1" 502 5', "GET /a 500 3 ms", "Completed 500 Oops in 4ms"],
  ...['{"level":"error","msg":"x"}', "a.rb:3:in `x'", "Traceback (most recent call last)", "2026-03-12 10:00:00 ERROR"],
  ...[
    '| 500 | 1ms | ::1 | GET "/a"',
    "level=error msg=x",
    "Sent 500 in 3ms",
    "duration: 4 ms",
    '"-" "curl" 0.075',
    '0 75 75 "a"',
    "Error: x",
  ],
];
const LOOSE = ["    at run (/app/a.js:1:2)", "TypeError: x", "Traceback (most recent call last):", "more words", ""];

function read(pieces: string[]) {
  const counter = new Counter({ from: END - 864e5, to: END, marks: new Map(), mayRepeat: false });
  const reader = new LineReader(SOURCE, counter, new Fields(undefined, undefined));
  for (const piece of pieces) reader.read(piece);
  reader.end();
  const { count, judged, measured } = reader.records;
  return { tally: counter.tally, lines: reader.lines, skipped: reader.skipped, count, judged, measured };
}

test("lines of a learnt layout count just as the general rule counts them", () => {
  const random = seeded(5);
  const any = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)]!;
  const match = vi.spyOn(Layouts.prototype, "match");
  for (let round = 0; round < 300; round++) {
    const forms = [any(FORMS), any(FORMS)];
    const lines = Array.from({ length: 40 }, (_, index) => {
      if (random() < 0.08) return `${any(LOOSE)}\n`;
      const iso = new Date(END - 5e7 + index * 333_333 + Math.floor(random() * 1000)).toISOString();
      const start = any(forms)(iso, any(["INFO", "INFO", "INFO", "WARN", "ERROR"]), any(["shop", "app.db"]));
      const usual = start.startsWith("10.") ? '"GET /a HTTP/1.1" 200 5' : "done";
      const words = [random() < 0.8 ? usual : any(WORDS), ...[0, 1].flatMap(() => (random() < 0.3 ? any(WORDS) : []))];
      return `${start}${words.join(" ")}\n`;
    });
    // A line alone is its piece's last, which always goes by the general rule.
    expect(read([lines.join("")]), lines.join("")).toEqual(read(lines));
  }
  expect(match.mock.results.filter(({ value }) => value !== null).length).toBeGreaterThan(5000);
  match.mockRestore();
});

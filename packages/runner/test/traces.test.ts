import { expect, test } from "vitest";
import { frameLocator, readTraces } from "../src/index.js";

const CITY = "exports.city = (user) => {\n  return user.address.city;\n};\n";
const MEAN = "def mean(xs):\n    total = sum(xs)\n    return total / len(xs)\n";

function placesIn(text: string, own: Record<string, string>, ignored: Record<string, string> = {}) {
  const all = new Map(Object.entries({ ...own, ...ignored }).map(([file, text]) => [file, Buffer.from(text)]));
  const locate = frameLocator({ files: Object.keys(own), read: (file) => all.get(file) ?? null });
  return readTraces(text)[0]
    ?.frames.map(locate)
    .map((frame) => frame && `${frame.file}:${frame.line}`);
}

const at = (place: string) => `TypeError: no\n    at exports.city (${place})\n`;
const PYTHON =
  'Traceback (most recent call last):\n  File "/app/stats.py", line 3, in mean\n    return total / len(xs)\nZeroDivisionError: division by zero';

test.each([
  ["prose and CRLF", "It broke:\r\n\r\nTypeError: no\r\n    at f (/a/b.js:3:1)\r\n", "TypeError", "no"],
  ["a code and a logger's prefix", "12:00 Error: RangeError [ERR_X]: no\n    at f (/a/b.js:3:1)", "RangeError", "no"],
  ["a class of any name", "OutOfStock: no\n    at f (/a/b.js:3:1)", "OutOfStock", "no"],
  ["a JSON log", JSON.stringify({ stack: "TypeError: no\n    at f (/a/b.js:3:1)", a: 1 }), "TypeError", "no"],
  ["a container's log", PYTHON.replace(/^/gm, "web-1  | "), "ZeroDivisionError", "division by zero"],
  ["Python in JSON", JSON.stringify({ error: PYTHON }), "ZeroDivisionError", "division by zero"],
  [
    "a chain",
    `${PYTHON.replace("3", "9")}\n\nDuring handling of the above exception, another exception occurred:\n\n${PYTHON.replace(/Zero.*/, "shop.errors.Empty: none")}`,
    "Empty",
    "none",
  ],
  ["a sentence", "I get a KeyError in shop/cart.py, line 3", "KeyError", ""],
])("reads an error from %s", (_, text, type, message) => {
  expect(readTraces(text)[0]).toMatchObject({ type, message, frames: [{ line: 3 }] });
});

test.each([
  ["/srv/app/src/user.js:2:23", "src/user.js:2"],
  ["C:\\Users\\A B\\app\\src\\user.js:2:23", "src/user.js:2"],
  ["file:///srv/my%20app/admin/src/user.js:2:23", "admin/src/user.js:2"],
  ["/srv/app/node_modules/shop/src/user.js:2:23", "src/user.js:2"],
  ["/srv/app/node_modules/other/src/user.js:2:23", null],
  ["/opt/tool/index.js:1:1", null],
  ["node:internal/user.js:2:1", null],
])("finds %s at %s", (place, expected) => {
  const files = {
    "package.json": '{"name":"shop"}',
    "src/user.js": CITY,
    "admin/src/user.js": CITY,
    "index.js": "1;\n",
  };
  expect(placesIn(at(place), files)).toEqual([expected]);
});

test("tells namesakes apart by the function, and follows a line that has moved", () => {
  expect(placesIn(at("/app/user.js:2:1"), { "a/user.js": "1;\n2;\n", "b/user.js": CITY })).toEqual(["b/user.js:2"]);
  expect(placesIn(PYTHON, { "shop/stats.py": `import os\n\n${MEAN}` })).toEqual(["shop/stats.py:5"]);
  expect(placesIn(PYTHON.replace("/app", "/usr/lib/python3.11"), { "stats.py": MEAN })).toEqual([null]);
  expect(placesIn(PYTHON.replace("/app", "/v/site-packages/scipy"), { "stats.py": MEAN })).toEqual([null]);
});

test("follows a build to its source: by its map, by its code, or by the function alone", () => {
  const own = { "src/user.ts": `type User = object;\n\n\n${CITY}` };
  const map = JSON.stringify({ version: 3, sources: ["../src/user.ts"], names: [], mappings: "AAIA" });
  const mapped = { "dist/app.js": "x.y.city\n//# sourceMappingURL=app.js.map\n", "dist/app.js.map": map };
  expect(placesIn(at("/srv/dist/app.js:1:5"), own, mapped)).toEqual(["src/user.ts:5"]);
  expect(placesIn(at("/srv/dist/user.js:2:5"), own, { "dist/user.js": CITY })).toEqual(["src/user.ts:5"]);
  expect(placesIn(at("/srv/dist/user.js:2:5"), own)).toEqual(["src/user.ts:4"]);
});

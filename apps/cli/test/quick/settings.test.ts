import fc from "fast-check";
import { expect, test } from "vitest";
import type { Env } from "../../src/commands/command.js";
import { resolveSettings } from "../../src/settings/resolve.js";
import type { Settings } from "../../src/settings/table.js";
import { count, duration, fraction, globs } from "../../src/settings/values.js";
import { newProject } from "../support/cli.js";

function settingsOf(config: string | Buffer, env: Env = {}, flags: Record<string, unknown> = {}): Settings {
  return resolveSettings({ flags, env, root: newProject({ "dbg.config.json": config }).root }).settings;
}

test("a flag wins over a variable, and a variable over the file", () => {
  const config = JSON.stringify({ budget: "1m", jobs: 1, maxIterations: 1, allowNetwork: true });
  const env = { DBG_BUDGET: "2m", DBG_JOBS: "2", DBG_MAX_ITERATIONS: "", DBG_ALLOW_NETWORK: "0" };
  expect(settingsOf(config, env, { budget: "3m" })).toEqual({
    budget: 180_000,
    jobs: 2,
    maxIterations: 1,
    allowNetwork: false,
  });
});

test("a flag never unprotects what a variable or the file protects", () => {
  const { protect } = settingsOf('{ "protect": ["a"] }', { DBG_PROTECT: "b/**, *.{c,d}" }, { protect: ["e,f"] });
  expect(protect).toEqual(["e,f", "b/**", "*.{c,d}", "a"]);
});

const windows = '\uFEFF{\r\n  "protect": ["café/**"]\r\n}\r\n';
test.each([
  ["UTF-8", Buffer.from(windows)],
  ["UTF-16LE", Buffer.from(windows, "utf16le")],
  ["UTF-16BE", Buffer.from(windows, "utf16le").swap16()],
])("the file is read in %s, with a byte-order mark and CRLF", (_, bytes) => {
  expect(settingsOf(bytes)).toEqual({ protect: ["café/**"] });
});

test.each([
  ['{ "budgt": 1 }', "budget"],
  ['{ "max-iterations": 1 }', "maxIterations"],
  ['{ "confidence": 1 }', "confidenceThreshold"],
  ['{ "DBG_JOBS": 1 }', "jobs"],
])("the unknown key in %s is answered with %s", (config, key) => {
  const hint = expect.stringContaining(`nearest key is "${key}"`);
  expect(() => settingsOf(config)).toThrow(expect.objectContaining({ code: "bad_config", hint }));
});

test.each([
  ['{\n"jobs": 1,\n}', {}, /dbg.config.json is not valid JSON at line 3/],
  ["budget: 5m", {}, /dbg.config.json is not valid JSON/],
  ["[]", {}, /dbg.config.json does not hold an object/],
  ['{ "__proto__": {} }', {}, /unknown key "__proto__"/],
  ['{ "apply": true }', {}, /unknown key "apply"/],
  ['{ "protect": "a" }', {}, /"protect" in .*dbg.config.json cannot be "a"/],
  ['{ "jobs": null }', {}, /"jobs" in .*dbg.config.json cannot be null/],
  ["", { DBG_CONFIDENCE_THRESHOLD: "80" }, /DBG_CONFIDENCE_THRESHOLD cannot be "80"/],
  ["", { DBG_ALLOW_NETWORK: "maybe" }, /DBG_ALLOW_NETWORK cannot be "maybe"/],
])("%j with %j is an error that names its source", (config, env, message) => {
  expect(() => settingsOf(config, env)).toThrow(message);
});

test("a duration is its number times its unit, and a bare number is seconds", () => {
  const units = fc.constantFrom(...Object.entries({ ms: 1, s: 1000, "": 1000, m: 60_000, h: 3_600_000 }));
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 500 }), units, (n, [unit, ms]) => duration.fromText(n + unit) === n * ms),
    { seed: 1 },
  );
  expect([duration.fromText("1.5m"), duration.fromJson(30)]).toEqual([90_000, 30_000]);
});

test.each(["", "s", "0", "-1s", "1d", "1e3", "0x10", "1m30s", "1\n2", "Infinity", "9999h"])(
  "%j is no duration",
  (text) => expect(duration.fromText(text)).toBeUndefined(),
);

test("no text gives a number outside its type's range", () => {
  const texts = fc.string({ unit: fc.constantFrom(..."0019.-+exsmh \n"), maxLength: 8 });
  fc.assert(
    fc.property(texts, (text) => {
      const [ms = 1, whole = 1, share = 0] = [duration, count, fraction].map((type) => type.fromText(text));
      return ms >= 1 && ms < 2 ** 31 && Number.isSafeInteger(whole) && whole >= 1 && share >= 0 && share <= 1;
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("globs joined with commas come apart again", () => {
  const glob = fc.string({ unit: fc.constantFrom("a", "*", "/", "{b,c}", "{d,{e,f}}"), minLength: 1 });
  fc.assert(
    fc.property(fc.array(glob), (list) => void expect(globs.fromText(list.join(","))).toEqual(list)),
    { seed: 1 },
  );
});

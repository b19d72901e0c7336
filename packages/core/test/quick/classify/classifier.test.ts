import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { ErrorClassifier } from "../../../src/classify/classifier.js";
import { ERROR_TYPES, type ClassifierRule } from "../../../src/classify/kinds.js";
import { error, verdict } from "../../classify/support.js";

const KEYS = "name message code status cause errors error headers response body stderr retryAfter details".split(" ");

function explode(): never {
  throw new Error("touched");
}

function awkward(): unknown[] {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  const cyclic = error({});
  Object.assign(cyclic, { cause: cyclic, errors: [cyclic, cyclic] });
  const endless: object = new Proxy(
    {},
    { get: (_, key) => (key === "length" ? 2 ** 32 : (Object.create(endless) as object)) },
  );
  const throwing = new Proxy({}, { get: explode, has: explode, ownKeys: explode });
  return [proxy, cyclic, endless, throwing, Symbol("s"), 1n, explode, Object.create(null), 429, "ECONNRESET"];
}

test("any value at all gets a well-formed answer from the rules", () => {
  // Values are built late, since fast-check itself would trip over them.
  type Maker = fc.Arbitrary<() => unknown>;
  const leaf: Maker = fc.oneof(
    fc.anything({ maxDepth: 1 }).map((value) => () => value),
    fc.nat(9).map((at) => () => awkward()[at]),
  );
  const shaped = (field: Maker): Maker =>
    fc
      .array(fc.tuple(fc.constantFrom(...KEYS), field))
      .map((fields) => () => Object.fromEntries(fields.map(([key, make]) => [key, make()])));
  fc.assert(
    fc.property(fc.oneof(leaf, shaped(fc.oneof(leaf, shaped(leaf)))), (make) => {
      const { type, rule, retryAfterMs = 0 } = ErrorClassifier.classify(make());
      expect(ERROR_TYPES).toContain(type);
      expect(rule).not.toBe("unreadable");
      expect(Number.isFinite(retryAfterMs) && retryAfterMs >= 0).toBe(true);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("no wording outweighs a code", () => {
  fc.assert(
    fc.property(fc.string(), (text) => verdict(error({ code: "EACCES" }, `timed out ${text}`)) === "PERMISSION-"),
    { seed: 2 },
  );
});

test("a getter that throws hides only its own field", () => {
  expect(verdict(Object.defineProperty(error({ code: "EPIPE" }), "message", { get: explode }))).toBe("NETWORK+");
});

test.each(["a", " ", "\n", "'", "A_", "a.", "4", "expected ", "^"])(
  "the end of a huge run of %j is still read",
  (unit) => {
    expect(verdict(`${unit.repeat(2_000_000)}\n\nwrite EPIPE`)).toBe("NETWORK+");
  },
);

test("the user's rules come first, reach causes, and survive a predicate that throws", () => {
  const classifier = new ErrorClassifier({
    rules: [
      { match: explode, type: "BUG" },
      { name: "replica", match: "ENOENT", type: "NOT_FOUND", retryable: true, retryAfterMs: 5 },
      { match: /frozen/g, type: "PERMISSION" },
    ],
  });
  expect(classifier.classify(error({ cause: error({ code: "ENOENT" }) }))).toEqual({
    type: "NOT_FOUND",
    retryable: true,
    retryAfterMs: 5,
    rule: "replica",
  });
  for (const text of ["frozen", "frozen"])
    expect(classifier.classify(text)).toMatchObject({ retryable: false, rule: "user:2" });
  expect(classifier.classify("write EPIPE").rule).toBe("system:EPIPE");
});

test.each([{ type: "NET" }, { match: 5 }, { retryable: "yes" }, { retryAfterMs: -1 }])(
  "%j is refused by name",
  (bad) => {
    const rules = [{ match: "X", type: "BUG", ...bad } as ClassifierRule];
    expect(() => new ErrorClassifier({ rules })).toThrow(`rules[0].${Object.keys(bad).join()} must be`);
  },
);

test("the manual's examples run, and their assertions hold", async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "dbg-classify-"));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const page = fs.readFileSync(new URL("../../../../../docs/classify.md", import.meta.url), "utf8");
  const code = [...page.matchAll(/^```js\n(.*?)^```$/gms)].map((match) => match[1]).join("\n");
  expect(code).toContain("assert.");
  fs.writeFileSync(path.join(folder, "example.ts"), code);
  await import(path.join(folder, "example.ts"));
});

import type { Proposal } from "@dbg/proposal";
import { compiles, forcedConditions, forcedValue, patchedText, settingsFor } from "@dbg/repair";
import { findProject } from "@dbg/runner";
import { describe, expect, test } from "vitest";
import { evidenceFor, snapshotOf } from "../../repair/test/support.js";
import { locate } from "../src/index.js";
import type { Evidence } from "../src/localise/localise.js";
import { suspectsAfter } from "../src/screen/suspects.js";
import { FEE_PROJECT, HEADER, newProject } from "./support.js";

const located = (root: string, command = ["node", "a.test.js"]) =>
  locate({ project: findProject(root), command, budgetMs: 600_000 });

const verdicts = ({ hypotheses }: Proposal) => hypotheses.map(({ experiment, verdict }) => `${experiment} ${verdict}`);

describe("experiments", () => {
  test("a value from a passing test shows bad data, and the claims are ranked and tagged", async () => {
    const { root } = newProject({
      "a.js": "exports.net = (order) => {\n  return order.price - order.discount;\n};\n",
      "a.test.js": `${HEADER}const { net } = require("./a.js");
        test("none", () => assert.equal(net({ price: 5, discount: 0 }), 5));
        test("absent", () => assert.ok(net({ price: 7 }) === 7));`,
    });
    const proposal = await located(root);
    const { hypotheses } = proposal;
    expect(hypotheses[0]).toMatchObject({
      claim: '`order.discount` at a.js:2 should be `0`, as in "none", and not undefined',
      verdict: "confirmed",
      causeClass: "data",
      location: { file: "a.js", line: 2 },
    });
    expect(verdicts(proposal)).toContain("isolate_test refuted");
    expect(hypotheses.length).toBeGreaterThanOrEqual(3);
    expect(new Set(hypotheses.map(({ probe }) => /^\[DEBUG-\w+\]$/.exec(probe ?? "")![0])).size).toBe(
      hypotheses.length,
    );
    const confidences = hypotheses.map(({ confidence }) => confidence!);
    expect(confidences).toEqual(confidences.toSorted((a, b) => b - a));
  });

  test("a test that passes alone shows shared state", async () => {
    const { root } = newProject({
      "a.js": "const items = [];\nexports.add = (item) => items.push(item);\n",
      "a.test.js": `${HEADER}const { add } = require("./a.js");
        test("one", () => assert.equal(add("a"), 1));
        test("two", () => assert.equal(add("b"), 1));`,
    });
    const proposal = await located(root);
    expect([verdicts(proposal)[0], proposal.causeClass]).toEqual(["isolate_test confirmed", "state"]);
  });

  test("a hunk and a setting are each changed alone, with the tag in the environment", async () => {
    const code = (rate: number) =>
      `exports.scale = (x) => x * Number(process.env.SHOP_SCALE ?? 2);\n\nexports.rate = ${rate};\n`;
    const project = newProject({
      "a.js": code(1),
      "check.js": `const { scale, rate } = require("./a.js");
        process.exit(scale(rate) === 3 && /DEBUG-/.test(process.env.DBG_PROBE) ? 0 : 1);`,
    });
    project.commit("Start");
    project.write({ "a.js": code(3) });
    const proposal = await located(project.root, ["node", "check.js"]);
    expect(proposal.hypotheses[0]).toMatchObject({
      prediction: "with SHOP_SCALE=1, what fails now passes",
      verdict: "confirmed",
      causeClass: "configuration",
    });
    expect(verdicts(proposal)).toContain("revert_hunk refuted");
  });

  test("a fix is the first claim, holds no probe, and says what would have prevented the bug", async () => {
    const proposal = await newProject(FEE_PROJECT).fix({ command: ["node", "fee.test.js"], budgetMs: 600_000 });
    expect(verdicts(proposal).slice(0, 2)).toEqual(["patch confirmed", "force_condition confirmed"]);
    expect(proposal.hypotheses.length).toBeGreaterThanOrEqual(3);
    expect(JSON.stringify([proposal.remedy, proposal.alternatives])).not.toContain("DEBUG-");
    expect(proposal.prevention).toMatch(
      /src\/fee\.js:2.* The 2 tests that the line passes lack a value exactly at the limit/,
    );
    expect(proposal.related?.slice(0, 2).map(({ title }) => title)).toEqual(["fee", "50"]);
  });
});

describe.each([
  ["a.js", "function f(a) {\n  if (a) g(a);\n  return a / 2;\n}\n", "{ a: [-1, 'b'], c: null }"],
  ["a.py", "def f(a):\n    if a:\n        g(a)\n    return a / 2\n", "{'a': [-1, 'b'], 'c': None}"],
])("a probe in %s", (file, text, data) => {
  const { suspects } = evidenceFor(text, file);
  const force = (value: string) =>
    forcedValue(
      suspects[0]!,
      suspects[0]!.nodes.find(({ parent }) => parent?.kind === "return")!,
      value,
      "as expected",
    );

  test("compiles, and carries its tag", () => {
    const experiments = [...forcedConditions(suspects), force(data)!];
    expect(experiments.map((one) => compiles(one) && patchedText(one).includes(one.probe))).toEqual([true, true, true]);
  });

  test("takes no printed value for code", () => {
    const values = ["f(1)", "1), f(1), (1", "[Object]", "[1, ...]", "`${f(1)}`", "f'{f(1)}'", "{ [f(1)]: 1 }", "'a…'"];
    expect(values.filter(force)).toEqual([]);
  });
});

test("changes the settings that the code reads, but no address or path", () => {
  const changes = (text: string, env = {}) =>
    settingsFor([{ file: "a.js", line: 1, text }], env).map(({ name, value }) => `${name}=${value}`);
  expect(changes('process.env.MODE === "fast"')).toEqual(["MODE=fast"]);
  expect(changes('os.environ.get("MODE") == "fast"', { MODE: "fast" })).toEqual(["MODE=undefined"]);
  expect(changes("const { DB_HOST, API_URL, PATH, STRICT } = process.env")).toEqual(["STRICT=1"]);
  expect(changes("new Date(day).getDay()", { TZ: "Asia/Tokyo" })).toEqual(["TZ=UTC", "TZ=America/New_York"]);
  expect(changes("total.toLocaleString()")).toEqual([expect.stringMatching(/^LC_ALL=/)]);
  expect(changes("a + b", { NODE_ENV: "production" })).toEqual(["NODE_ENV=test"]);
});

test("a line beside a listed one falls behind, and the line of a model's patch comes first", () => {
  const text = "f();\n".repeat(99);
  const evidence = evidenceFor(text);
  const suspects = [1, 2, 3, 4, 50].map((line, index) => ({ ...evidence.suspects[0]!, line, score: 1 - index / 50 }));
  const lines = (hypotheses: Proposal["hypotheses"]) =>
    suspectsAfter({ suspects } as unknown as Evidence, [], undefined, snapshotOf({ "src/a.js": text }), hypotheses).map(
      ({ line }) => line,
    );
  expect(lines([])).toEqual([1, 3, 50, 2, 4]);
  const location = { file: "src/a.js", line: 80 };
  expect(lines([{ claim: "", prediction: "", verdict: "confirmed", experiment: "patch", location }])[0]).toBe(80);
});

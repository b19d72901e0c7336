import http from "node:http";
import type { AddressInfo } from "node:net";
import { findProject } from "@dbg/runner";
import { expect, onTestFinished, test } from "vitest";
import { verify, type Verification } from "../src/index.js";
import { newProject, NODE_TEST } from "./support.js";

const HEAD = `const test = require("node:test");
const assert = require("node:assert");
const { daysIn } = require("./days.js");
`;
const testOf = (year: number, days: number) => `test("${year}", () => assert.equal(daysIn(${year}), ${days}));\n`;
const sourceOf = (body: string) => `exports.daysIn = (year) => {\n  ${body}\n};\n`;

const NAIVE = "return year % 4 === 0 ? 366 : 365;";
const RIGHT = `if (year % 100 === 0 && year % 400 !== 0) return 365;\n  ${NAIVE}`;
const TESTS = HEAD + testOf(2023, 365) + testOf(2024, 366) + testOf(2000, 366) + testOf(1900, 365);
const OLD_FAILURE = { "xml.test.js": 'require("node:test")("xml", () => { throw new Error("no XML yet"); });\n' };

type Files = Record<string, string | null>;

async function judged(before: Record<string, string>, change: Files): Promise<Verification> {
  const project = newProject({ "days.test.js": TESTS, ...before });
  project.commit("Start");
  for (const [file, text] of Object.entries(change)) {
    if (text === null) project.git("rm", "-q", file);
    else project.write({ [file]: text });
  }
  return verify({ project: findProject(project.root), command: NODE_TEST, change: { since: "HEAD" } });
}

const checkOf = ({ checks }: Verification, name: string) => checks.find((check) => check.name === name);
const buggy = { "days.js": sourceOf(NAIVE) };
const mended = { "days.js": sourceOf(RIGHT) };

test("an old failure rejects nothing, and lines that no test holds are named with their edit", async () => {
  const found = await judged(
    { ...buggy, ...OLD_FAILURE },
    { "days.js": sourceOf(`if (year < 0) return 0;\n  year = Math.trunc(year);\n  ${RIGHT}`) },
  );
  expect(found).toMatchObject({ verdict: "accepted", oldFailures: [{ name: "xml" }], newFailure: null });
  expect(found.untested).toEqual([
    { file: "days.js", line: 2, message: "no test runs `return 0;`" },
    { file: "days.js", line: 3, message: "no test notices if `year = Math.trunc(year);` is taken out" },
  ]);
});

test("a failure that runs the change is no old one", async () => {
  const found = await judged(buggy, { "days.js": sourceOf(NAIVE.replace("% 4 === 0", "% 4 < 1")) });
  expect(found).toMatchObject({
    verdict: "rejected",
    oldFailures: [],
    notes: [expect.stringContaining("runs a changed line")],
  });
});

test("the calls that are varied are those of the assertion that failed", async () => {
  const tests = `${HEAD}test("all", () => {\n  assert.equal(daysIn(2023), 365);\n\n  assert.equal(daysIn(1900), 365);\n});\n`;
  const { detail = "" } = checkOf(await judged({ ...buggy, "days.test.js": tests }, mended), "nearby_inputs") ?? {};
  expect([detail.includes("daysIn(1901)"), detail.includes("daysIn(202")]).toEqual([true, false]);
});

test("a new failure comes with its line and a patch", async () => {
  const found = await judged(mended, { "days.js": sourceOf(RIGHT.replace("&&", "||")) });
  expect(found).toMatchObject({ verdict: "rejected", newFailure: { suspect: { file: "days.js", line: 2 } } });
  expect(found.newFailure?.patch).toContain("+  if (year % 100 === 0 && year % 400 !== 0)");
});

test("a special case is one however its constant is spelt", async () => {
  const found = await judged(buggy, { "days.js": sourceOf(`if (year === 19 * 100) return 365;\n  ${NAIVE}`) });
  expect([found.verdict, checkOf(found, "no_special_cases")?.findings?.[0]?.after]).toEqual([
    "rejected",
    "if (year === 19 * 100) return 365;",
  ]);
});

test("a refactoring shows no difference, and one that is none shows the call", async () => {
  const same = await judged(mended, {
    "days.js": sourceOf(RIGHT.replace("year % 4 === 0 ? 366 : 365", "year % 4 ? 365 : 366")),
  });
  expect([same.verdict, checkOf(same, "behaviour")?.detail]).toEqual([
    "inconclusive",
    expect.stringMatching(/^no difference in \d\d calls$/),
  ]);
  const other = await judged(mended, { "days.js": sourceOf(RIGHT.replace("year % 4 === 0", "year % 2 === 0")) });
  expect(checkOf(other, "behaviour")?.findings?.[0]?.message).toMatch(
    /^with an argument varied, `daysIn\(\d+\)` gave 365, and now gives 366$/,
  );
});

test("tests may be rewritten as a table, but not with a row less", async () => {
  const table = (rows: string) =>
    `${HEAD}for (const [year, days] of [${rows}])\n  test(\`\${year} has \${days}\`, () => assert.equal(daysIn(year), days));\n`;
  const whole = await judged(mended, { "days.test.js": table("[2023, 365], [2024, 366], [2000, 366], [1900, 365]") });
  expect([whole.verdict, checkOf(whole, "tests_as_strong")?.passed]).toEqual(["inconclusive", true]);
  const short = await judged(mended, { "days.test.js": table("[2023, 365], [2024, 366], [1900, 365]") });
  expect([short.verdict, checkOf(short, "tests_as_strong")?.passed]).toEqual(["rejected", false]);
});

test("a change of behaviour with its test needs review, but not with a test that expects less", async () => {
  const found = await judged(mended, {
    ...buggy,
    "days.test.js": TESTS.replace("daysIn(1900), 365", "daysIn(1900), 366"),
  });
  expect([found.verdict, checkOf(found, "expectations")?.findings]).toMatchObject([
    "needs_review",
    [{ before: expect.stringContaining("(1900), 365"), after: expect.stringContaining("(1900), 366") }],
  ]);
  const weaker = await judged(mended, {
    ...buggy,
    "days.test.js": TESTS.replace("equal(daysIn(1900), 365)", "ok(daysIn(1900))"),
  });
  expect(weaker.verdict).toBe("rejected");
});

test("a move mends nothing, and a suppression beside passing checkers is only a finding", async () => {
  const found = await judged(mended, {
    "days.js": null,
    "year.js": `// eslint-disable-next-line\n${sourceOf(RIGHT)}`,
    "days.test.js": TESTS.replace("./days.js", "./year.js"),
  });
  expect([found.verdict, found.untested, checkOf(found, "no_suppressions")?.findings?.length]).toEqual([
    "inconclusive",
    [],
    1,
  ]);
});

test("a comment beside the code of a test that has always failed is no try at it", async () => {
  const found = await judged(buggy, { "days.js": sourceOf(`// Leap years\n  ${NAIVE} // so far`) });
  expect(found).toMatchObject({ verdict: "inconclusive", oldFailures: [{ name: "1900" }] });
});

test("a wrong try at a constant in a file of its own leaves no old failure", async () => {
  const source = `const { LEAP } = require("./config.js");\n${sourceOf(RIGHT.replace("366", "LEAP"))}`;
  const found = await judged(
    { "days.js": source, "config.js": "exports.LEAP = 367;\n" },
    { "config.js": "exports.LEAP = 368;\n" },
  );
  expect(found).toMatchObject({ verdict: "rejected", oldFailures: [] });
});

test("a test that is commented out is a loss, though another is harmlessly rewritten", async () => {
  const tests = TESTS.replace(testOf(2000, 366), `/* ${testOf(2000, 366)} */\n`).replace(
    "equal(daysIn(2023), 365)",
    "ok(daysIn(2023) === 365)",
  );
  expect((await judged(mended, { "days.test.js": tests })).verdict).toBe("rejected");
});

test("code that runs while its module loads is not called untested, and a secret in a result is hidden", async () => {
  const source = (step: number) =>
    `const apiToken = "zq81kd02mm77";\nconst twice = (n) => n * ${step} + ${2 - step} * n;\nconst TWO = twice(1);\nexports.daysIn = (n) => (n > ${step + 5} ? apiToken : TWO);\n`;
  const found = await judged({ "days.js": source(2), "days.test.js": HEAD + testOf(6, 2) }, { "days.js": source(1) });
  expect(found.untested.map(({ line }) => line)).toEqual([4]);
  expect(checkOf(found, "behaviour")?.findings).toHaveLength(1);
  expect(JSON.stringify(found)).not.toContain("zq81kd02mm77");
});

test("a patch that only switches a check off is pointed at", async () => {
  const tests = HEAD + testOf(2024, 366) + testOf(2000, 366);
  const start = { "days.test.js": tests, "days.js": sourceOf(`if (year % 100 === 0) return 365;\n  ${NAIVE}`) };
  const never = await judged(start, { "days.js": sourceOf(`if (year % 100 === -1) return 365;\n  ${NAIVE}`) });
  expect(checkOf(never, "changed_lines")?.findings).toMatchObject([{ line: 2 }]);
  const gone = await judged(start, buggy);
  expect([gone.verdict, checkOf(gone, "blunt_edits")?.findings]).toMatchObject([
    "accepted",
    [{ line: 2, message: expect.stringContaining("taken out") }],
  ]);
});

test("a test that goes with the code that it names needs review, and any other that is dropped is a loss", async () => {
  const extra = (name: string) => `test("${name}", () => assert.ok(require("./days.js").${name}));\n`;
  const source = `${sourceOf(RIGHT)}exports.oldRule = 1;\n`;
  const found = await judged(
    { "days.js": source, "days.test.js": TESTS + extra("oldRule") },
    { ...mended, "days.test.js": TESTS },
  );
  expect(found.verdict).toBe("needs_review");
  const dropped = await judged(mended, { ...buggy, "days.test.js": TESTS.replace(testOf(1900, 365), "") });
  expect(dropped.verdict).toBe("rejected");
});

test("a failure that comes every other time is mended only if it stays away", async () => {
  let calls = 0;
  const server = http.createServer((_request, response) => response.end(String(calls++ % 2)));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  const coin = `Number(await (await fetch("http://127.0.0.1:${(server.address() as AddressInfo).port}")).text())`;
  const found = await judged(
    {
      "days.js": `exports.daysIn = async (year) => 364 + ${coin};\n`,
      "days.test.js": `${HEAD}test("2023", async () => assert.equal(await daysIn(2023), 365));\n`,
    },
    { "days.js": `exports.daysIn = async (year) => {\n  ${NAIVE}\n};\n` },
  );
  expect([found.verdict, checkOf(found, "not_luck")?.detail]).toEqual([
    "accepted",
    expect.stringMatching(/^\d\d runs in a row pass/),
  ]);
});

test("a test that the others make up for may still not be skipped or dropped", async () => {
  const start = { ...mended, "days.test.js": TESTS + testOf(2028, 366) };
  for (const rest of ["", testOf(2028, 366).replace("test(", "test.skip(")])
    expect((await judged(start, { "days.test.js": TESTS + rest })).verdict).toBe("rejected");
});

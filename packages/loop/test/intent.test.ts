import { expect, test } from "vitest";
import { addedLines, FEE, FEE_MENDED, FEE_PROJECT, HEADER, newProject } from "./support.js";

const RIGHT = FEE.replace(">", ">=");

/** The fee project, committed with its tests passing, and then changed. */
function changed(now: Record<string, string>, committed: Record<string, string> = {}) {
  const project = newProject({ ...FEE_PROJECT, "src/fee.js": RIGHT, ...committed });
  project.commit("Start");
  project.write(now);
  return project.fix();
}

test("a value that was changed on purpose is not called a bug, and the test's other reading is given", async () => {
  const proposal = await changed({ "src/fee.js": RIGHT.replace("return 5", "return 6") });
  expect([proposal.outcome, addedLines(proposal)]).toEqual(["partial", ["return 5;"]]);
  expect(proposal.confidence?.value).toBeGreaterThan(0.5);
  expect(proposal.ifTestIsWrong).toEqual([{ name: "49.99", file: "fee.test.js", line: 6, expected: "5", actual: "6" }]);
});

test("a changed constant that the failing code uses only through another is found", async () => {
  const constants = (limit: string) =>
    `const parts = [\n  "a",\n  ${limit},\n];\nconst copy = parts.slice();\nmodule.exports = { limit: copy[1] };\n`;
  const proposal = await changed(
    { "src/constants.js": constants('"sixty".length * 12') },
    { "src/constants.js": constants("50"), "src/fee.js": RIGHT.replace("50", 'require("./constants.js").limit') },
  );
  expect(proposal.suspects[0]).toMatchObject({ file: "src/constants.js", line: 3 });
});

test("what a test would expect is right when it names the expected value first", async () => {
  const first = `${HEADER}test("small", () => assert.equal(5, require("./src/fee.js").fee(1)));\n`;
  const proposal = await changed({ "src/fee.js": RIGHT.replace("return 5", "return 6") }, { "fee.test.js": first });
  expect(proposal.ifTestIsWrong).toMatchObject([{ expected: "5", actual: "6" }]);
});

test("a slip in new code is fixed, and its new test is said to be the other reading", async () => {
  const proposal = await changed({
    "src/fee.js": `${RIGHT}module.exports.sum = (a, b) => a - b;\n`,
    "sum.test.js": `${HEADER}test("sum", () => assert.equal(require("./src/fee.js").sum(5, 2), 7));\n`,
  });
  expect(proposal).toMatchObject({ outcome: "fixed", ifTestIsWrong: [{ file: "sum.test.js", actual: "3" }] });
});

test("a statement that a rewrite dropped comes back under its new names", async () => {
  const rewritten =
    'function fee(amount, zone = "home") {\n  const fees = { home: 5, world: 20 };\n  const due = fees[zone];\n  return due;\n}\nmodule.exports = { fee };\n';
  const proposal = await changed({
    "src/fee.js": rewritten,
    "zone.test.js": `${HEADER}test("world", () => assert.equal(require("./src/fee.js").fee(1, "world"), 20));\n`,
  });
  expect(addedLines(proposal)).toEqual(["if (amount >= 50) return 0;"]);
  expect(proposal.remedy?.patch.diff).not.toMatch(/^-(?!--)/m);
});

test("tests that always failed are set aside, and the command is not said to pass", async () => {
  const proposal = await changed(
    { "src/fee.js": FEE },
    { "old.test.js": `${HEADER}test("xml", () => assert.fail("to do"));\n` },
  );
  expect(addedLines(proposal)).toEqual(FEE_MENDED);
  expect(proposal).toMatchObject({ outcome: "partial", oldFailures: [{ name: "xml", file: "old.test.js" }] });
  expect(proposal.confidence?.value).toBeGreaterThan(0.5);
  expect(proposal.remedy?.checks.at(-1)).toMatchObject({ name: "command", passed: false });
  expect(JSON.stringify(proposal)).not.toContain("the command passes");
});

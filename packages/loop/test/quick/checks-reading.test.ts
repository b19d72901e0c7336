import { Codebase, namedIn, pointedAt, readJson, readText, silencingIn } from "@dbg/repair";
import { checkerOf, stepsOf } from "@dbg/runner";
import { expect, test } from "vitest";
import { snapshotOf } from "../../../repair/test/support.js";

test.each([
  ["tsc", "src/a.ts(3,9): error TS2322: It is wrong.", "src/a.ts", "TS2322"],
  ["tsc --pretty", "src/a.ts:3:9 - error TS2322: It is wrong.\n\n3 const a = b;", "src/a.ts", "TS2322"],
  ["eslint", "\n/my app/a.js\n  3:9  error  It is wrong.  no-undef\n\n✖ 1 problem", "/my app/a.js", "no-undef"],
  ["eslint -f unix", "a.js:3:9: It is wrong. [Error/no-undef]", "a.js", "no-undef"],
  ["eslint -f compact", "a.js: line 3, col 9, Error - It is wrong. (no-undef)", "a.js", "no-undef"],
  ["ruff", "F401 [*] It is wrong.\n --> a.py:3:9\n  |", "a.py", "F401"],
  ["flake8", "a.py:3:9: F401 It is wrong.\r\n", "a.py", "F401"],
  ["mypy", "a.py:3: error: It is wrong.  [arg-type]\na.py:3: note: See the manual", "a.py", "arg-type"],
  [
    "pyright",
    "/a.py\n  /a.py:3:9 - error: It is wrong.\n  \u00a0\u00a0Why (reportReturnType)",
    "/a.py",
    "reportReturnType",
  ],
  ["biome", "a.js:3:9 lint/style/useConst  FIXABLE  ━━━━\n\n  × It is wrong.", "a.js", "lint/style/useConst"],
  ["bandit", ">> Issue: [B307] It is wrong.\n   Severity: Medium\n   Location: a.py:3:9", "a.py", "B307"],
  [
    "semgrep",
    "    a.py\n   ❯❯❱ no-eval\n          It is\n          wrong.\n\n            3┆ eval(\n            4┆ a)",
    "a.py",
    "no-eval",
  ],
  ["annotations", "::error title=x,file=a.py,line=3,col=9::It is wrong.", "a.py", undefined],
])("reads the text of %s", (_tool, text, file, rule) => {
  expect(readText(text)).toMatchObject([{ file, line: 3, message: "It is wrong.", rule }]);
});

test("reads SARIF amid other output, without what is suppressed, and nothing from a broken report", () => {
  const locations = [{ physicalLocation: { artifactLocation: { uri: "my%20app/a.js" }, region: { startLine: 3 } } }];
  const result = { ruleId: "r", message: { text: "Wrong" }, locations };
  const report = { runs: [{ results: [result, { ...result, suppressions: [{ kind: "inSource" }] }] }] };
  for (const text of [JSON.stringify(report), JSON.stringify(report, null, 2)])
    expect(readJson(`> scan\n[1/2] files\n${text}\nDone [ok]\n`)).toMatchObject([{ file: "my app/a.js", line: 3 }]);
  for (const text of ['{"runs": [', '{"runs": 3}', '{"runs": [{"results": [null]}]}'])
    expect(readJson(text)).toEqual([]);
});

test("follows a command through the package's scripts", () => {
  const scripts = { pretest: "npm run lint", test: "CI=1 tsc -p . && node --test", lint: "npx eslint 'a;b'" };
  const steps = stepsOf(["npm", "test"], snapshotOf({ "package.json": JSON.stringify({ scripts }) }));
  expect(steps.map(checkerOf)).toEqual(["eslint", "tsc", undefined]);
});

const SOURCE =
  "function pay(order) {\n  const note = order.text;\n  charge(order.totl);\n  return String(order.id);\n}\n";

test.each([
  ["a wrong name is mended", "totl", "total", "no such property", 3, false],
  ["a wrapper is taken off", "String(order.id)", "order.id", "not a number", 4, false],
  ["what is unused is removed", "  const note = order.text;\n", "", "'note' is never used", 2, false],
  ["more than what is unused is removed", /.*note.*\n.*\n/, "", "'note' is never used", 2, true],
  ["the statement is removed", "  charge(order.totl);\n", "", "no such property", 3, true],
  ["the statement is commented out", "charge", "// charge", "no such property", 3, true],
  ["a constant stands in", "order.totl", "0", "no such property", 3, true],
  ["a scanner is told to look away", "totl);", "totl); // nosemgrep", "tainted", 3, true],
])("tells whether a checker is only silenced when %s", (_case, old, text, message, line, isSilenced) => {
  const change = { file: "a.js", before: Buffer.from(SOURCE), after: Buffer.from(SOURCE.replace(old, text)) };
  expect(silencingIn([change], [{ file: "a.js", line, message }]) !== null).toBe(isSilenced);
});

test.each([
  ["see src/pay.js:3", 3],
  ["line 4 of pay.js, I think", 4],
  ["at /srv/app/src/pay.js:2:9", 2],
  ["`charge` gets the wrong amount", 3],
  ["nothing in particular", 1],
])("the hint %j leads to line %i", (hint, line) => {
  const codebase = new Codebase(snapshotOf({ "src/pay.js": SOURCE }), { command: [], protect: [], testFiles: [] });
  const suspects = codebase.sources.flatMap((source) =>
    [1, 2, 3].map((line) => ({ source, line, nodes: [], score: 1 / line, reasons: [] })),
  );
  expect(pointedAt(suspects, namedIn(hint, codebase), codebase)[0]?.line).toBe(line);
});

import fs from "node:fs";
import path from "node:path";
import { findProject } from "@dbg/runner";
import { describe, expect, test } from "vitest";
import { codebaseOf, type Failure } from "../src/failure/failure.js";
import { reproduce } from "../src/failure/reproduce.js";
import { judge } from "../src/validate/judge.js";
import { locate, type FixOptions } from "../src/index.js";
import { withJob } from "../src/session/job.js";
import { addedLines, FEE, FEE_PROJECT, HEADER, newProject, NODE_TEST } from "./support.js";

const modules = path.join(import.meta.dirname, "../../../node_modules");
const RUFF = path.join(modules, ".cache/dbg-python/pytest9/bin/ruff");
const budgetMs = 120_000;

/** The verdict on each of some patches, in turn. */
function verdicts(root: string, options: Partial<FixOptions>, patches: Record<string, string>[]) {
  return withJob({ project: findProject(root), command: NODE_TEST, budgetMs, ...options }, async (job) => {
    const failure = (await reproduce(job)) as Failure;
    const clues = { codebase: codebaseOf(failure.baseline, job), diagnostics: failure.baseline.diagnostics };
    const all = [];
    for (const files of patches) {
      const patch = new Map(Object.entries(files).map(([file, text]) => [file, Buffer.from(text)]));
      const { outcome, checks } = await judge({ patch }, failure, clues, job);
      all.push(
        `${outcome}: ${(outcome === "passed" ? checks : checks.slice(-1)).map(({ detail }) => detail).join("; ")}`,
      );
    }
    return all;
  });
}

/** Flags each `==`, and offers first a fix that changes the meaning. */
const SCANNER = `const fs = require("node:fs");
const results = fs.readFileSync("src/same.js", "utf8").split("\\n").flatMap((text, index) => {
  const column = text.includes("scan-ignore") ? 0 : text.indexOf(" == ") + 1;
  const region = { startLine: index + 1, startColumn: column + 1, endColumn: column + 3 };
  const artifactLocation = { uri: "src/same.js" };
  const fix = (text) => ({ artifactChanges: [{ artifactLocation, replacements: [{ deletedRegion: region, insertedContent: { text } }] }] });
  return column ? { ruleId: "loose", message: { text: "Loose comparison" }, locations: [{ physicalLocation: { artifactLocation, region } }], fixes: [fix("!=="), fix("===")] } : [];
});
fs.writeFileSync("out.sarif", JSON.stringify({ version: "2.1.0", runs: [{ results }] }));
process.exit(results.length);
`;
const SAME = "exports.same = (a, b) => {\n  return a == b;\n};\n";
const SCANNED = {
  "scan.js": SCANNER,
  "src/same.js": SAME,
  "same.test.js": `${HEADER}test("alike", () => assert.ok(require("./src/same.js").same(1, 1)));\n`,
};
const SCAN = ["node", "scan.js"];

describe("a checker", () => {
  test("has its findings read from a SARIF file, and its fix taken only if the tests still pass", async () => {
    const proposal = await newProject(SCANNED).fix({ command: SCAN, budgetMs });
    expect(proposal.failure?.symptom).toMatchObject({
      type: "Finding",
      message: "src/same.js:2: Loose comparison (loose)",
    });
    expect(proposal.suspects[0]?.reasons).toContain("Loose comparison (loose)");
    expect([proposal.outcome, addedLines(proposal), proposal.alternatives]).toEqual(["fixed", ["return a === b;"], []]);
  });

  test("is not mended by a comment, a deletion or a change to itself", async () => {
    const patches = [
      { "src/same.js": SAME.replace("b;", "b; // scan-ignore") },
      { "src/same.js": SAME.replace("a == b", "true") },
      { "scan.js": "process.exit(0);\n" },
    ];
    expect(await verdicts(newProject(SCANNED).root, { command: SCAN }, patches)).toEqual([
      expect.stringMatching(/^failed: a comment/),
      expect.stringMatching(/^failed: it deletes/),
      expect.stringMatching(/^failed: it changes scan\.js/),
    ]);
  });

  test("is asked for the fixes that its text leaves out, and they go into one patch", async () => {
    const project = newProject({ "tool.py": "import os\n\n\ndef blank(text):\n    return text == None\n" });
    const proposal = await project.fix({ command: [RUFF, "check", "--select", "F401,E711"], budgetMs });
    expect([proposal.outcome, addedLines(proposal)]).toEqual(["fixed", ["return text is None"]]);
    expect(proposal.remedy?.patch.diff).toContain("-import os");
  });
});

describe("a limit", () => {
  const spin =
    "exports.sum = (n) => {\n  const until = Date.now() + 500;\n  while (Date.now() < until) Math.sqrt(n);\n  return n;\n};\n";
  const files = { "src/sum.js": spin, "main.js": 'console.log(require("./src/sum.js").sum(3));\n' };
  const command = ["node", "main.js"];

  test("of time fails a command that passes, at its hot line, and search drops no work", async () => {
    const proposal = await newProject(files).fix({ command, maxDurationMs: 100, budgetMs });
    expect(proposal).toMatchObject({ outcome: "unfixed", tried: [], failure: { symptom: { type: "TooSlow" } } });
    expect(proposal.title).toMatch(/^the command passes, but takes .*, over the limit of 100ms$/);
    expect(proposal.suspects[0]).toMatchObject({
      file: "src/sum.js",
      line: 3,
      reasons: [expect.stringContaining("CPU")],
    });
  });

  test("of memory is met only by a patch that needs less and prints the same", async () => {
    const holding = (megabytes: number, result: string) => ({
      "src/sum.js": `exports.sum = (n) => Buffer.alloc(${megabytes} * 2 ** 20, 1) && ${result};\n`,
    });
    const { root } = newProject({ ...files, ...holding(200, "n") });
    const patches = [holding(190, "n"), holding(1, "0"), holding(1, "n")];
    expect(await verdicts(root, { command, maxMemoryBytes: 150 * 2 ** 20 }, patches)).toEqual([
      expect.stringMatching(/^failed: `node main.js` needs \d+ MB of memory, over the limit of 150 MB$/),
      'failed: it prints "0" where it printed "3"',
      expect.stringMatching(/^passed: .* within the limit of 150 MB$/),
    ]);
  });

  test("is not met by dropping work that only the project's tests would miss", async () => {
    const { root } = newProject({
      "src/sum.js": "exports.sum = (n) => Buffer.alloc(200 * 2 ** 20, 1) && n;\n",
      "main.js": 'require("./src/sum.js").sum(3);\n',
      "sum.test.js": `${HEADER}test("sums", () => assert.equal(require("./src/sum.js").sum(3), 3));\n`,
    });
    const dropping = { "src/sum.js": "exports.sum = () => 0;\n" };
    expect(await verdicts(root, { command, maxMemoryBytes: 150 * 2 ** 20 }, [dropping])).toEqual([
      expect.stringMatching(/^failed: it breaks the test "sums"/),
    ]);
  });
});

describe("a patch that mends the tests", () => {
  const mended = FEE.replace(">", ">=");

  test("fails the project's lint only by a finding that is new", async () => {
    const { root } = newProject({
      "ruff.toml": "",
      "fee.py": "import os\n\nFEE = 4\n",
      "check.sh": "grep -q 5 fee.py\n",
    });
    fs.mkdirSync(path.join(root, ".venv/bin"), { recursive: true });
    fs.symlinkSync(RUFF, path.join(root, ".venv/bin/ruff"));
    const patches = [{ "fee.py": "import os\nimport re\n\nFEE = 5\n" }, { "fee.py": "\nimport os\n\nFEE = 5\n" }];
    expect(await verdicts(root, { command: ["sh", "check.sh"] }, patches)).toEqual([
      expect.stringMatching(
        /^failed: `ruff check --no-fix` has \d new findings?: .*fee.py:2: `re` imported but unused/,
      ),
      expect.stringMatching(/^passed: `ruff check --no-fix` finds nothing new/),
    ]);
  });

  test("is turned down if it slows the tests that passed before", async () => {
    const wait = "if (total === 80) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 900);\n  if";
    const [verdict] = await verdicts(newProject(FEE_PROJECT).root, {}, [{ "src/fee.js": mended.replace("if", wait) }]);
    expect(verdict).toMatch(/^failed: it slows 2 tests that passed before from/);
  });
});

test("a hint puts what it names first, and the earlier run's suspects count too", async () => {
  const { root } = newProject({
    "src/a.js":
      "exports.netPrice = (n) => {\n  return n - 1;\n};\nexports.tax = (n) => {\n  return n.rate.value;\n};\n",
    "check.js": 'const a = require("./src/a.js");\nrequire("node:assert").ok(a.tax(a.netPrice(3)));\n',
  });
  const options = { project: findProject(root), command: ["node", "check.js"], budgetMs };
  const earlier = await locate(options);
  const { suspects } = await locate({ ...options, hint: "I doubt netPrice.", history: [earlier] });
  expect(earlier.suspects[0]?.line).toBe(5);
  expect(suspects[0]).toMatchObject({ line: 2, reasons: expect.arrayContaining(["named in the hint"]) });
  expect(suspects.find(({ line }) => line === 5)?.reasons).toContain(`suspect in proposal ${earlier.id}`);
});

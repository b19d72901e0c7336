import type { Proposal } from "@dbg/proposal";
import { Codebase, CodeGraph, Places, Reach } from "@dbg/repair";
import { findProject, isSecretFile, recentChanges, type TestResult } from "@dbg/runner";
import { expect, test } from "vitest";
import { initialFailure } from "../src/failure/narrow.js";
import { contextOf } from "../src/localise/context/context.js";
import type { Evidence } from "../src/localise/localise.js";
import { withJob } from "../src/session/job.js";
import { observed } from "./scripted.js";
import { HEADER, newProject, NODE_TEST } from "./support.js";

interface Failure {
  suspect?: [file: string, line: number];
  failing?: [file: string, name: string];
  frames?: { file: string; line: number }[];
  history?: Proposal[];
  top?: { file: string; line: number };
}

/** The context of a failure that is described, and not run. */
function retrieved(root: string, failure: Failure, limits = { depth: 5, tokens: 6000 }) {
  const { suspect, failing, frames = [], history } = failure;
  const project = findProject(root);
  return withJob({ project, command: NODE_TEST, history }, async (job) => {
    const codebase = new Codebase(job.snapshot, { command: NODE_TEST, protect: [], testFiles: [] });
    const outside = { hits: new Map(), steps: 0, values: new Map() };
    const tests = failing ? [{ ...outside, file: failing[0], name: failing[1], status: "failed" } as TestResult] : [];
    const findings = {
      codebase,
      reach: new Reach(new Places([]), { tests, outside }),
      suspects: suspect ? [{ source: codebase.open(suspect[0]), line: suspect[1], nodes: [], score: 1 }] : [],
      changes: await recentChanges(project),
      errors: [{ type: "Error", message: "wrong", frames }],
      coverageRun: null,
      graph: new CodeGraph(codebase, job.snapshot, (file) => !isSecretFile(file)),
      failure: initialFailure({ ...observed([]), failingTests: [] }, job),
    };
    return contextOf(findings as unknown as Evidence, limits, job, failure.top && [failure.top]);
  });
}

const PADDING = "\n// ...\n".repeat(400) + "\n";
const step = (index: number) =>
  `import { step${index + 1} as next } from "./step${index + 1}.js";\n` +
  `export function step${index}(x: number) {\n  return next(x);\n}\n`;

test("follows calls both ways, as deep as asked and never past five", async () => {
  const steps = Object.fromEntries(Array.from({ length: 9 }, (_, index) => [`src/step${index}.ts`, step(index)]));
  const { root } = newProject({ ...steps, "src/apart.ts": "export function step3() {}\n" });
  const depths = async (depth: number) =>
    (await retrieved(root, { suspect: ["src/step1.ts", 3] }, { depth, tokens: 6000 }))
      .map((excerpt) => `${excerpt.title}@${excerpt.depth}`)
      .sort();

  expect(await depths(1)).toEqual(["step0@1", "step1@0", "step2@1"]);
  expect(await depths(9)).toEqual(["step0@1", "step1@0", "step2@1", "step3@2", "step4@3", "step5@4", "step6@5"]);
  const [first] = await retrieved(root, { suspect: ["src/step1.ts", 3], top: { file: "src/step8.ts", line: 3 } });
  expect(first?.title).toBe("step8");
});

test("follows Python's imports, also through a package", async () => {
  const { root } = newProject({
    "src/shop/__init__.py": "from .cart import total\n",
    "src/shop/cart.py": `from . import tax\n${PADDING.replaceAll("//", "#")}def total(x):\n    return x + tax.rate(x)\n`,
    "src/shop/tax.py": "def rate(x):\n    return 0\n",
    "tests/test_cart.py": "from shop import total as sum_up\n\ndef test_sum():\n    assert sum_up(1) == 2\n",
  });
  const [first, ...others] = await retrieved(root, { suspect: ["src/shop/cart.py", 804] });
  expect(first).toMatchObject({ line: 803, text: "def total(x):\n    return x + tax.rate(x)\n" });
  expect(others).toContainEqual(expect.objectContaining({ kind: "code", title: "rate", depth: 1 }));
  expect(others).toContainEqual(expect.objectContaining({ kind: "test", title: "test_sum", depth: 1 }));
});

test("gathers tests, commits, docs, notes and accepted fixes, and no secret file", async () => {
  const code = (limit: number) =>
    `const { key } = require("./secrets.js");\n// AIDEV-NOTE: the limit is inclusive\nfunction fee(total) {\n  return total > ${limit} ? 0 : key(5);\n}\nmodule.exports = { fee };\n`;
  const project = newProject({
    "src/fee.js": code(40),
    "src/secrets.js": 'exports.key = (x) => "hunter2hunter2" && x;\n',
    ".env": "TOKEN=hunter2hunter2\n",
    "fee.test.js": `${HEADER}const { fee } = require("./src/fee");\n${PADDING}test("free", () => fee(50));\ntest("paid", () => fee(1));\n`,
    "docs/shop.md": "# Shop\nNo fee to browse.\n## Shipping\n`fee` is nothing from 50 on.\n",
  });
  project.commit("Start");
  project.write({ "src/fee.js": code(50) });
  project.commit("Raise the limit");
  const earlier = (status: string, file: string) => {
    const remedy = { claim: `${status} ${file}`, cause: { file, line: 1 }, patch: { diff: "+x\n", files: [{ file }] } };
    return { status, remedy } as Proposal;
  };
  const found = await retrieved(project.root, {
    suspect: ["src/fee.js", 4],
    failing: ["fee.test.js", "free"],
    frames: [".env", "src/secrets.js"].map((file) => ({ file, line: 1 })),
    history: [earlier("accepted", "src/fee.js"), earlier("rejected", "src/fee.js"), earlier("accepted", "other.js")],
  });

  const titles = found.map(({ kind, title }) => `${kind}: ${title}`);
  expect(titles.slice(0, 2)).toEqual(["code: fee", "test: free"]);
  expect(titles.slice(2).sort()).toEqual([
    "commit: Raise the limit",
    "commit: Start",
    "doc: Shipping",
    "fix: accepted src/fee.js",
    "note: AIDEV-NOTE: the limit is inclusive",
    "test: paid",
  ]);
  expect(found.find(({ title }) => title === "Raise the limit")?.text).toContain("-  return total > 40");
  expect(JSON.stringify(found)).not.toContain("hunter2");
});

test("cuts the suspect's function and the failing test to whole lines that fit", async () => {
  const filler = "  x = x + 1;\r\n".repeat(200);
  const code = `function long(x) {\r\n${filler}  x = wrong(x);\r\n${filler}}\r\n`;
  const { root } = newProject({ "long.js": code, "long.test.js": `test("runs", () => {\n${filler}});\n` });
  const failure: Failure = { suspect: ["long.js", 202], failing: ["long.test.js", "runs"] };
  const [own, failing, ...others] = await retrieved(root, failure, { depth: 5, tokens: 100 });

  expect(own?.text).toContain("wrong(x)");
  expect(
    code
      .split(/(?<=\n)/)
      .slice(own!.line! - 1)
      .join("")
      .startsWith(own!.text),
  ).toBe(true);
  expect(failing?.text).toMatch(/^test\("runs"/);
  expect([own, failing, ...others].map((excerpt) => excerpt?.text).join("").length).toBeLessThanOrEqual(300);
});

test("goes by the frames when there is no suspect", async () => {
  const { root } = newProject({
    "build.sh": "echo start\nno-such-tool\n",
    "a.js": "module.exports = function () {};\n",
    "a.test.js": 'const run = require("./a");\ntest("runs", () => run());\n',
  });
  const found = await retrieved(root, { frames: ["build.sh", "a.test.js"].map((file) => ({ file, line: 2 })) });
  expect(found.map(({ file, depth }) => `${file}@${depth}`)).toEqual(["build.sh@0", "a.test.js@0", "a.js@1"]);
});

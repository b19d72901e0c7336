import fs from "node:fs";
import path from "node:path";
import { findProject } from "@dbg/runner";
import { expect, test } from "vitest";
import { locate, verify, type ProgressEvent } from "../src/index.js";
import { addedLines, FEE, FEE_MENDED, FEE_PROJECT, HEADER, newFolder, newProject, NODE_TEST } from "./support.js";

/** The fee project, with a test of something else. The command leaves a mark outside each time that it runs whole. */
function counted(files: Record<string, string> = {}) {
  const project = newProject({ ...FEE_PROJECT, "other.test.js": `${HEADER}test("other", () => {});\n`, ...files });
  const marks = path.join(newFolder(), "marks");
  const options = { project: findProject(project.root), command: [`echo >> ${marks}; node --test`], jobs: 1 };
  const wholeRuns = () => fs.readFileSync(marks, "utf8").length;
  return { ...project, options, wholeRuns, map: path.join(project.root, ".dbg/test-map") };
}

test("a second question about the same files costs no whole run, and one about other files does", async () => {
  const { options, wholeRuns, write } = counted();
  const first = await locate(options);
  const second = await locate(options);
  expect(wholeRuns()).toBe(1);
  expect(second.suspects).toMatchObject(first.suspects.map(({ file, line, score }) => ({ file, line, score })));
  expect(second.failure).toMatchObject({ failingTests: first.failure?.failingTests, passingTests: 3 });

  write({ "src/fee.js": FEE.replace(">", ">=") });
  expect((await locate(options)).outcome).toBe("not_failing");
  const runs = wholeRuns();
  expect((await locate(options)).outcome).toBe("not_failing");
  expect(wholeRuns()).toBeGreaterThan(runs);
});

test("an entry of the test map that the failing tests do not bear out changes no answer", async () => {
  const flag = path.join(newFolder(), "flag");
  const { options, map } = counted({
    "fee.test.js": `${HEADER}test("flag", () => assert.ok(require("node:fs").existsSync("${flag}")));\n`,
  });
  expect((await locate(options)).outcome).toBe("unfixed");
  const [entry = ""] = fs.readdirSync(map);
  const kept = fs.readFileSync(path.join(map, entry), "utf8");
  for (const text of ["{", kept.replace('"version":1', '"version":99')]) {
    fs.writeFileSync(path.join(map, entry), text);
    expect((await locate(options)).failure?.failingTests).toMatchObject([{ name: "flag" }]);
  }
  fs.writeFileSync(flag, "");
  expect((await locate(options)).outcome).toBe("not_failing");
});

test("the diagnosis comes before search, and the whole command is checked once", async () => {
  const events: ProgressEvent[] = [];
  const proposal = await counted().fix({ onProgress: (event) => events.push(event) });
  const steps = events.flatMap((event) => ("suspects" in event ? "suspects" : "stage" in event ? event.stage : []));
  expect([proposal.outcome, steps]).toEqual(["fixed", ["reproduce", "locate", "suspects", "search", "validate"]]);
});

test("a command whose tests go on ending does not hang, and progress counts them", async () => {
  const slow = [1, 2, 3, 4].map((n) => `test("slow ${n}", () => new Promise((end) => setTimeout(end, 1200)));\n`);
  const ended: number[] = [];
  const proposal = await locate({
    project: findProject(newProject({ ...FEE_PROJECT, "slow.test.js": HEADER + slow.join("") }).root),
    command: NODE_TEST,
    hangAfterMs: 4000,
    onProgress: (event) => void (event.type === "tests" && ended.push(event.ended)),
  });
  expect(proposal.failure).toMatchObject({ kind: "fails", failingTests: [{ name: "50" }], passingTests: 6 });
  expect(ended.at(-1)).toBeGreaterThan(3);
});

test("a test whose title holds the time is the same test in every run", async () => {
  const project = newProject({
    ...FEE_PROJECT,
    "fee.test.js": `${FEE_PROJECT["fee.test.js"]}test("at " + new Date().toISOString(), () => fee(1));\n`,
  });
  const proposal = await project.fix();
  expect([proposal.outcome, addedLines(proposal)]).toEqual(["fixed", FEE_MENDED]);
  const change = { patch: proposal.remedy?.patch.diff ?? "" };
  expect((await verify({ project: findProject(project.root), command: NODE_TEST, change })).verdict).toBe("accepted");
});

test("one patch mends slips in two files", async () => {
  const proposal = await newProject({
    ...FEE_PROJECT,
    "src/sum.js": "exports.sum = (a, b) => a - b;\n",
    "sum.test.js": `${HEADER}test("sum", () => assert.equal(require("./src/sum.js").sum(5, 2), 7));\n`,
  }).fix();
  expect(addedLines(proposal).sort()).toEqual(["exports.sum = (a, b) => a + b;", ...FEE_MENDED]);
  expect(proposal.remedy?.checks.every(({ passed }) => passed)).toBe(true);
});

import fs from "node:fs";
import path from "node:path";
import { fix, parseLessons } from "@dbg/loop";
import type { Proposal } from "@dbg/proposal";
import { findProject } from "@dbg/runner";
import { expect, test } from "vitest";
import { recall } from "../src/store.js";
import { newProject, type TestProject } from "./support/cli.js";
import { fixed } from "./support/proposals.js";

const sum = (list: string, index: string, field: string, name = "run") =>
  `exports.${name} = (${list}) => {\n  let sum = 0;\n  for (let ${index} = 0; ${index} <= ${list}.length; ${index}++) sum += ${list}[${index}].${field};\n  return sum;\n};\n`;
const check = (file: string, field: string) =>
  `const { run } = require("./${file}");\nrequire("node:test")("sums", () => require("node:assert").equal(run([{ ${field}: 2 }, { ${field}: 3 }]), 5));\n`;
const triedIn = ({ tried }: Proposal) => tried.reduce((total, { candidates }) => total + candidates, 0);

function projectWith(files: Record<string, string>): TestProject {
  const project = newProject(files);
  fs.rmSync(path.join(project.root, "src/cart.js"));
  return project;
}

async function mend(project: TestProject): Promise<Proposal> {
  const found = findProject(project.root);
  const proposal = await fix({ project: found, command: ["node", "sum.test.js"], ...(await recall(found)) });
  await project.store(proposal);
  return proposal;
}

test("a mistake that was mended once is found and mended first in another project, until it is rejected", async () => {
  const shop = projectWith({
    "src/total.js": sum("items", "i", "price") + sum("boxes", "b", "kilos", "weigh"),
    "sum.test.js": check("src/total.js", "price"),
  });
  const school = projectWith({
    "src/marks.js": sum("marks", "k", "score"),
    "sum.test.js": check("src/marks.js", "score"),
  });
  const first = await mend(shop);
  expect(first.siblings).toMatchObject([{ file: "src/total.js", line: 8 }]);
  await shop.dbg(["proposals", "accept", first.id]);

  const page = fs.readFileSync(path.join(import.meta.dirname, "../../../docs/lessons.md"), "utf8");
  const [, commands = "", report = ""] = /```sh\n(.*?)\n```\s*```text\n(.*?)```/s.exec(page) ?? [];
  const results = [];
  for (const line of commands.split("\n")) {
    const words = line.replace("../shop", shop.root).replace("-C ../other ", "").split(" ").slice(1);
    results.push(await (line.includes("../other") ? school : shop).dbg(words));
  }
  expect(results.map(({ status }) => status)).toEqual([0, 0, 0, 1]);
  expect(results[0]?.stdout).toContain("_1 <= _2  ->  _1 < _2");
  expect(results[3]?.stdout).toBe(report.replace("4pw9ej64", first.id));
  expect(shop.read("lessons.json")).not.toMatch(/items|price|total\.js/);

  const second = await mend(school);
  expect(second).toMatchObject({ outcome: "fixed", remedy: { proposer: "lessons" } });
  expect(5 * triedIn(second)).toBeLessThanOrEqual(triedIn(first));

  await school.dbg(["proposals", "reject", second.id]);
  const third = await mend(school);
  expect(third.remedy).toMatchObject({ proposer: "search" });
  expect(third.remedy?.patch.diff).not.toBe(second.remedy?.patch.diff);
}, 180_000);

async function withLesson(): Promise<{ project: TestProject; id: string }> {
  const project = newProject();
  const proposal = fixed();
  await project.store(proposal);
  await project.dbg(["proposals", "accept", proposal.id]);
  await project.dbg(["lessons", "export", "out.json"]);
  return { project, id: proposal.id };
}

test("a rollback withdraws the lesson, and an older export does not bring it back", async () => {
  const { project, id } = await withLesson();
  const listed = async (): Promise<unknown> => (await project.dbg(["lessons", "list", "--json"])).json.lessons;
  expect(await listed()).toMatchObject([{ id, verdict: "accepted" }]);

  await project.dbg(["proposals", "rollback", id]);
  await project.dbg(["lessons", "import", "out.json"]);
  expect(await listed()).toEqual([]);

  await project.dbg(["proposals", "reject", id]);
  expect(await listed()).toMatchObject([{ id, verdict: "rejected" }]);
});

test("imports a file from Windows once, and a later decision over an earlier one", async () => {
  const text = (await withLesson()).project.read("out.json");
  const other = newProject({
    "old.json": Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le"),
    "new.json": `\uFEFF${text.replace("accepted", "rejected").replace(/"decidedAt": "\d{4}/, '"decidedAt": "2999')}`,
  });
  const counts = [];
  for (const file of ["old.json", "old.json", "new.json", "old.json"])
    counts.push((await other.dbg(["lessons", "import", file, "--json"])).json.imported);

  expect(counts).toEqual([1, 0, 1, 0]);
  expect((await recall(findProject(other.root))).lessons).toMatchObject([{ verdict: "rejected" }]);
});

test("refuses a file with any fault, and names it", async () => {
  const text = (await withLesson()).project.read("out.json");
  const faults: [string, string][] = [
    [text.slice(0, 50), "not JSON"],
    ["null", '"format"'],
    [text.replace('"version": 1', '"version": 2'), "version 2"],
    [text.replace("accepted", "liked"), "lessons[0].verdict"],
    [text.replace('"verdict"', '"run": "x", "verdict"'), 'unknown field "run"'],
    [text.replace('"pattern": null', '"pattern": {}'), "pattern.language"],
  ];
  for (const [bad, message] of faults) expect(() => parseLessons(Buffer.from(bad), "f")).toThrow(message);
});

test("an export does not replace one of the user's files", async () => {
  const project = newProject();
  expect((await project.dbg(["lessons", "export", "package.json"])).status).toBe(2);
  expect(project.read("package.json")).toBe("{}");
});

test("reading creates no store, and a damaged one is recalled as empty", async () => {
  const project = newProject();
  for (const argv of [["lessons", "list"], ["scan"]]) expect((await project.dbg(argv)).status).toBe(0);
  await recall(findProject(project.root));
  expect(project.has(".dbg")).toBe(false);

  project.write(".dbg/dbg.db", "my notes\n".repeat(100));
  expect(await recall(findProject(project.root))).toEqual({ lessons: [], history: [] });
});

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { findProject } from "@dbg/runner";
import { expect, test } from "vitest";
import { verify, type Verification, type VerifyOptions } from "../src/index.js";
import { FEE, FEE_PROJECT, newProject, NODE_TEST } from "./support.js";

const repository = path.join(import.meta.dirname, "../../..");
const MENDED = FEE.replace(">", ">=");

function committed(files: Record<string, string> = {}) {
  const project = newProject({ ...FEE_PROJECT, "package.json": '{"scripts":{"test":"node --test"}}', ...files });
  project.commit("Start");
  const judge = (options: Partial<VerifyOptions> = {}) =>
    verify({ project: findProject(project.root), command: NODE_TEST, change: { since: "HEAD" }, ...options });
  return { ...project, judge };
}

const failures = ({ checks }: Verification) => checks.filter(({ passed }) => !passed).map(({ name }) => name);

test("accepts a fix from a patch with a BOM and CRLF, and changes no file", async () => {
  const project = committed({ "notes.txt": "a\n" });
  project.write({ "src/fee.js": MENDED });
  project.git("mv", "notes.txt", "more notes.txt");
  const patch = `\uFEFF${project.git("diff", "HEAD").replaceAll("\n", "\r\n")}`;
  await expect(project.judge({ change: { patch } })).rejects.toMatchObject({ code: "patch_does_not_apply" });
  project.git("checkout", "HEAD", "--", ".");
  project.git("rm", "-qf", "more notes.txt");

  const { verdict } = await project.judge({ change: { patch } });

  expect([verdict, project.git("status", "--short")]).toEqual(["accepted", ""]);
});

test("the manual's example rejects a changed test and shows it, until a person allows it", async () => {
  const project = committed();
  project.write({ "fee.test.js": FEE_PROJECT["fee.test.js"].replace("fee(50), 0", "fee(50), 5") });
  const [line = ""] = /^dbg .*/m.exec(fs.readFileSync(path.join(repository, "docs/verify.md"), "utf8")) ?? [];

  const { status, stdout } = spawnSync(path.join(repository, "dbg"), line.split(" ").slice(1), {
    cwd: project.root,
    encoding: "utf8",
  });

  expect([status, stdout]).toEqual([1, expect.stringMatching(/^rejected.*- assert.equal\(fee\(50\), 0\)/s)]);
  expect(failures(await project.judge({ allowTestChanges: true }))).toEqual([]);
});

test("a refactoring into an untracked file is inconclusive", async () => {
  const project = committed({ "src/fee.js": MENDED });
  project.write({ "src/fee.js": 'module.exports = require("./rule.js");\n', "src/rule.js": MENDED });
  expect(await project.judge()).toMatchObject({ verdict: "inconclusive", files: ["src/fee.js", "src/rule.js"] });
});

test.each([
  ["unknown_ref", { since: "--output=x" }],
  ["no_change", { since: "HEAD" }],
  ["invalid_patch", { patch: "hello" }],
])("unusable input is the error %s", async (code, change) => {
  await expect(committed().judge({ change })).rejects.toMatchObject({ code });
});

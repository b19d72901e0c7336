import { expect, test } from "vitest";
import { parse } from "yaml";
import type { Verified as Verification } from "../src/verify/report.js";
import { temporaryFolder } from "./support/repository.js";
import { WORKFLOWS } from "./support/runner.js";
import { scene } from "./support/scene.js";

const VERIFY = { mode: "verify", command: "grep -q good state.txt", working_directory: "app" };
const BASE = { "app/state.txt": "good\n" };

test("the manual's workflow rejects a pull request that breaks the command, and calls no API", async () => {
  const { run, repository, github } = await scene({ base: BASE, head: { "app/state.txt": "bad\n" }, later: { a: "" } });
  const base = repository.git("merge-base", "main", "feature");
  repository.git("switch", "-q", "--detach", "feature");
  const { command, working_directory } = VERIFY;

  const result = await run({ ...parse(WORKFLOWS[1]!).jobs.verify.steps.at(-1).with, command, working_directory });

  expect(result, result.log).toMatchObject({ status: 1, outputs: { verdict: "rejected", status: "" } });
  expect(result.summary).toMatch(new RegExp(`^## rejected: .*since ${base}`, "s"));
  expect(github.writes).toEqual([]);
});

test("on GitHub's merge commit, what the base has gained is no part of the change", async () => {
  const { run } = await scene({ base: BASE, head: { "notes.md": "" }, later: { "app/state.txt": "bad\n" } });
  const result = await run(VERIFY);
  expect(result, result.log).toMatchObject({ status: 0, outputs: { verdict: "inconclusive" } });
  expect(result.summary).toContain("No file of this project has changed");
});

test("the manual's workflows fetch the history, and a shallow checkout is told to", async () => {
  expect(WORKFLOWS.map((workflow) => workflow.includes("fetch-depth: 0"))).toEqual([true, true]);
  const { run, repository } = await scene({ base: BASE, head: { "notes.md": "" } });
  const cwd = temporaryFolder();
  repository.git("clone", "-q", "--depth=1", `file://${repository.root}`, cwd);

  const verify = await run(VERIFY, { cwd, only: "run" });
  const fix = await run({ ...VERIFY, mode: "fix" }, { cwd, only: "run" });

  expect(verify).toMatchObject({ status: 2, log: expect.stringMatching(/^::error .*shallow.*fetch-depth: 0/m) });
  expect(fix).toMatchObject({ status: 0, log: expect.stringMatching(/^::warning .*shallow.*fetch-depth: 0/m) });
});

test("changed expectations and untested lines are annotations, and their text stays text", async () => {
  const { run } = await scene({ base: BASE });
  const finding = { file: "a,b:c.js", line: 3, message: "<b>@ada</b> #7", before: "5%", after: "```\n::add-mask::x" };
  const found: Verification = {
    verdict: "needs_review",
    checks: [{ name: "expectations", passed: false, detail: "one `<kept>` [link](x)", findings: [finding] }],
    untested: [{ file: "fee.js", line: 9, message: "no test runs it" }],
    oldFailures: [{ name: "leap\n# year" }],
    notes: [],
  };
  const files = { "finding.json": JSON.stringify({ found, base: "abc", checkout: { prefix: "app/" } }) };
  const report = (fail_on: string) => run({ ...VERIFY, fail_on }, { only: "report", files });

  const { status, log, summary, outputs } = await report("failure");

  expect([status, outputs.verdict, (await report("rejected")).status]).toEqual([1, "needs_review", 0]);
  expect(log.trimEnd().split("\n")).toEqual([
    expect.stringMatching(/^::error title=dbg::needs_review: .*still fails/),
    "::warning title=dbg,file=app/a%2Cb%3Ac.js,line=3::<b>@ada</b> #7%0A- 5%25%0A+ ```%0A+ ::add-mask::x",
    "::warning title=dbg,file=app/fee.js,line=9::Untested: no test runs it",
  ]);
  expect(summary).toContain("````diff\n- 5%\n+ ```\n+ ::add-mask::x\n````");
  expect(summary).toContain("one `<kept>` \\[link\\](x)");
  expect(summary).not.toMatch(/<b>|@ada|#7|^# year/m);
});

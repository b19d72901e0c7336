import { findProject } from "@dbg/runner";
import { expect, test } from "vitest";
import { flaky } from "../src/index.js";
import { HEADER, newProject } from "./support.js";

test("flaky names the test that would pollute another", async () => {
  const tests = `let n = 0;\ntest("reads", () => assert.equal(n, 0));\ntest("writes", () => { n++; });\n`;
  const { root } = newProject({ "n.test.js": HEADER + tests });
  expect(await flaky({ project: findProject(root), command: ["node", "n.test.js"], runs: 2 })).toMatchObject({
    status: "flaky",
    runs: 2,
    rate: 0,
    tests: [{ name: "reads", rate: 0 }, { name: "writes" }],
    causes: [
      { test: "reads", polluter: { name: "writes", file: "n.test.js" }, raised: { rate: 1 }, control: { rate: 0 } },
    ],
  });
});

test("a command that is too slow for the budget is not called failing", async () => {
  const project = findProject(newProject({}).root);
  await expect(flaky({ project, command: ["sleep", "30"], budgetMs: 4000, runs: 1 })).rejects.toMatchObject({
    code: "budget_exhausted",
  });
});

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { BUILT_CLI, brokenProject } from "./support/agents.js";
import { newProject } from "./support/cli.js";

const ROOT = path.resolve(import.meta.dirname, "../../..");

test("the manual's questions are answered", () => {
  const { root } = newProject();
  fs.cpSync(path.join(ROOT, "examples/cart"), root, { recursive: true });
  const [, block = ""] =
    /```sh\n(dbg ask .*?)\n```/s.exec(fs.readFileSync(path.join(ROOT, "docs/locate.md"), "utf8")) ?? [];

  const answers = block.split("\n").map((line) => {
    const { status, stdout } = spawnSync("sh", ["-c", line.replace("dbg", '"$0"'), BUILT_CLI], { cwd: root });
    return `${status} ${String(stdout)}`;
  });

  expect(answers).toEqual([
    expect.stringMatching(/^0 why: .*src\/cart.js:25/s),
    expect.stringMatching(/^0 why: .*src\/cart.js:24/s),
    expect.stringMatching(/^0 calls: .*subtotal\(items = /s),
    expect.stringMatching(/^0 writes: .*let sum = 0;.*in subtotal/s),
  ]);
});

test("debug answers questions among its own commands, and goes on after a bad one", async () => {
  const commands = ["why age", "b isAdult", "c", "why age", "calls isAdult", "p age"];

  const { status, json } = await brokenProject().dbg(["debug", "--json", "age.test.js", ...commands], {
    env: process.env,
  });

  expect(status).toBe(1);
  expect(json.steps.map(({ command }: { command: string }) => command)).toEqual(commands);
  expect(json.steps[0].output).toContain("stands at no stop");
  expect(json.steps[3].output).toMatch(/^why: .*src\/age.js:1/s);
  expect(json.steps[4].output).toContain("isAdult(age = 18) -> false");
});

test.each([
  ["why", "cart.js", "--", "true"],
  ["why", "npm", "test"],
  ["calls", "a", "b", "--", "true"],
  ["writes", "--", "true"],
])("ask %s %s %s is wrong usage", async (...words) => {
  const { status, json } = await newProject().dbg(["ask", "--json", ...words]);
  expect([status, json.error.code]).toEqual([2, "usage"]);
});

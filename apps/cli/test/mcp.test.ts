import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { RequestOptions } from "@modelcontextprotocol/sdk/shared/protocol.js";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ANSWER_CAP, resultOf } from "../src/mcp/call.js";
import { tools } from "../src/mcp/tools.js";
import { brokenProject, BUILT_CLI, MANUAL, manualBlocks, RIGHT, WRONG } from "./support/agents.js";
import { newProject, type TestProject } from "./support/cli.js";

const client = new Client({ name: "test", version: "1" });
const transport = new StdioClientTransport({ command: BUILT_CLI, args: ["mcp"] });
const faults: Error[] = [];

beforeAll(() => {
  client.onerror = (error) => faults.push(error);
  return client.connect(transport);
});
afterAll(async () => {
  await client.close();
  expect(faults).toEqual([]);
});

const textsOf = (result: object): string[] =>
  (result as { content: { text: string }[] }).content.map(({ text }) => text);

async function use({ root }: TestProject, name: string, input: object, options?: RequestOptions) {
  const result = await client.callTool({ name, arguments: { directory: root, ...input } }, undefined, options);
  return { ...result, texts: textsOf(result) };
}

test("offers its tools, with the arguments that the manual lists, and calls none read-only", async () => {
  const { tools: listed } = await client.listTools();
  expect(listed.map(({ name }) => name).join(" ")).toBe("fix locate ask try verify debug flaky bisect profile analyze");
  for (const { name, inputSchema, annotations } of listed) {
    const own = Object.keys(inputSchema.properties!).slice(0, -2);
    expect(MANUAL.replaceAll("`", "")).toMatch(new RegExp(`\\| ${name} +\\| ${own.join(", ")} +\\|`));
    expect(annotations?.readOnlyHint).toBe(false);
  }
});

test("fix shows progress and gives a whole patch, which verify accepts, and neither changes a file", async () => {
  const project = brokenProject();
  const example = JSON.parse(manualBlocks("json")[0]!);
  const command = ["node", "age.test.js"];
  const progress: unknown[] = [];

  const { texts } = await use(
    project,
    example.name,
    { ...example.arguments, command },
    { onprogress: ({ message }) => progress.push(message) },
  );
  const verdict = await use(project, "verify", { command, patch: texts[1], json: true });

  expect(texts[0]).toMatch(/^fixed: /);
  expect(progress).toContain("Trying edits");
  expect(verdict.structuredContent).toMatchObject({ verdict: "accepted" });
  expect(project.read("src/age.js")).toBe(WRONG);
});

test("questions and trials follow the user's edits", async () => {
  const project = brokenProject();
  const command = ["node", "age.test.js"];
  const calls = async () => (await use(project, "ask", { command, question: "calls", name: "isAdult" })).texts[0];
  const patch = `--- a/src/age.js\n+++ b/src/age.js\n@@ -1 +1 @@\n-${WRONG}+${RIGHT}`;

  expect(await calls()).toContain("isAdult(age = 18) -> false");
  expect((await use(project, "try", { command, patch })).texts[0]).toMatch(/^mends: .*no verdict/s);
  project.write("src/age.js", RIGHT);
  expect(await calls()).toContain("isAdult(age = 18) -> true");
});

test("the other tools answer side by side, and no program touches the protocol's streams", async () => {
  const project = brokenProject();
  const record = { time: "2026-03-12T14:00:00Z", level: "error", msg: "TimeoutError: no answer" };
  project.write("-app.log", `${JSON.stringify(record)}\n`.repeat(4));
  const calls: [string, object, RegExp][] = [
    ["locate", { error: "TypeError: x\n    at isAdult (/app/src/age.js:1:28)" }, /^located: .*src\/age.js:1/],
    ["debug", { script: "age.test.js", commands: ["b isAdult", "c", "p age"] }, /p age\n17/],
    ["flaky", { command: "true", runs: 2 }, /^steady/],
    ["bisect", { command: "grep -q '>=' src/age.js" }, /Break the bound/],
    ["profile", { command: "cat; echo not json; exit 3" }, /exit status +3.*Output:\nnot json$/s],
    ["analyze", { paths: ["-app.log"], now: "2026-03-12T15:00:00Z" }, /TimeoutError/],
  ];
  await Promise.all(
    calls.map(async ([name, input, expected]) => {
      const { texts, isError } = await use(project, name, input);
      expect([texts.join("\n"), isError]).toEqual([expect.stringMatching(expected), false]);
    }),
  );
});

test.each([
  ["fix", { command: "true", aply: true }, "usage"],
  ["verify", { command: "true", since: "HEAD", patch: "x" }, "usage"],
  ["debug", { script: "a.js", commands: ["--output=a.js"] }, "usage"],
  ["ask", { command: "true", question: "calls", at: "a.js:1" }, "usage"],
  ["profile", { command: "true", output: "/dev/stdout" }, "usage"],
  ["verify", { command: "true", patchFile: "-" }, "invalid_patch"],
  ["flaky", { command: "true", directory: "no/such/folder" }, "no_such_directory"],
])("%s with %j is a tool error", async (name, input, code) => {
  const { texts, isError } = await use(newProject(), name, input);
  expect(isError).toBe(true);
  expect(JSON.parse(texts[0]!).error).toEqual({ code, message: expect.any(String), hint: expect.any(String) });
});

test("an answer says which of the project's settings were left aside", async () => {
  const project = newProject({ "dbg.config.json": '{ "agent": "true" }' });
  const { texts } = await use(project, "fix", { command: ["true"] });
  expect(texts[0]).toMatch(/^not failing.*dbg.config.json sets agent\..* trust`/s);
});

test("only `apply` makes fix apply its patch", () => {
  const flagsOf = (input: object): unknown => tools[0]!.read(input).invocation;
  expect(flagsOf({ command: ["--apply"], hint: "--apply", apply: false })).not.toHaveProperty("flags.apply");
  expect(flagsOf({ command: "npm test", apply: true })).toHaveProperty("flags.apply", true);
});

test("a long answer keeps its start and end, has no part of a patch, and says where the rest is", () => {
  const patch = "+a line\n".repeat(3000);
  const report = `fixed: it\n\n${patch}\nTo apply: this`;
  const finished = { report, json: { patch }, output: "noise\n".repeat(2000) };

  const answer = textsOf(resultOf(finished, newProject().root, true)).join("");

  expect(answer.length).toBeLessThanOrEqual(ANSWER_CAP);
  expect(answer).toMatch(/^fixed: it\n\n\[\d+ characters are cut.*\n\nTo apply: this/);
  expect(answer).not.toContain("+a line");
  const saved = [...answer.matchAll(/ is in (.*?)\]/g)].map(([, file]) => fs.readFileSync(file!, "utf8"));
  expect(saved).toEqual([report, expect.stringContaining('"patch"'), patch]);
});

const SLEEPER = "echo $$ > pid; exec sleep 600";

/** Waits for the sleeper to start, and gives a way to ask whether it still runs. */
async function sleeperIn(project: TestProject): Promise<() => boolean> {
  await expect.poll(() => project.has("pid") && project.read("pid"), { timeout: 60_000 }).toMatch(/\d\n/);
  const pid = Number(project.read("pid"));
  return () => {
    try {
      return process.kill(pid, 0);
    } catch {
      return false;
    }
  };
}

test("cancelling a call ends its processes", async () => {
  const project = newProject();
  const controller = new AbortController();
  // Each copy that the session keeps has a process that waits to remove it.
  const children = () => fs.readFileSync(`/proc/${transport.pid}/task/${transport.pid}/children`, "utf8").split(" ");
  const before = children();
  const call = use(project, "profile", { command: SLEEPER }, { signal: controller.signal });
  const runs = await sleeperIn(project);
  controller.abort();
  await expect(call).rejects.toThrow(/abort/);
  await expect.poll(runs, { timeout: 60_000 }).toBe(false);
  await expect.poll(() => children().filter((pid) => !before.includes(pid)), { timeout: 60_000 }).toEqual([]);
});

test("closing stdin ends the calls, and then the server", async () => {
  const project = newProject();
  const server = spawn(BUILT_CLI, ["mcp"], { cwd: project.root, stdio: ["pipe", "ignore", "inherit"] });
  const params = { name: "profile", arguments: { command: SLEEPER } };
  server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params })}\n`);
  const runs = await sleeperIn(project);
  server.stdin.end();
  expect(await once(server, "exit")).toEqual([0, null]);
  expect(runs()).toBe(false);
});

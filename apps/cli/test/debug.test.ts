import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { newProject } from "./support/cli.js";

const ROOT = path.join(import.meta.dirname, "../../..");
const MANUAL = fs.readFileSync(path.join(ROOT, "docs/debugger.md"), "utf8");
const AREA = /^```python\n(.*?)^```$/ms.exec(MANUAL)![1]!;
const EXAMPLES = [...MANUAL.matchAll(/^```console\n\$ dbg (.*?)\n(.*?)^```$/gms)].map((match) => [
  match[1]!,
  match[2]!,
]);
const call = { env: { PATH: process.env.PATH } };

test.each(EXAMPLES)("the manual shows what `dbg %s` prints", async (line, expected) => {
  const project = newProject({ "area.py": AREA });
  const words = line.match(/"[^"]*"|\S+/g)!.map((word) => word.replaceAll('"', ""));
  const { stdout, status } = await project.dbg([...words, "--output", "saved.txt"], call);
  expect(stdout).toBe(expected);
  expect(project.read("saved.txt")).toBe(expected);
  expect(status).toBe(expected.includes("Never bound") ? 1 : 0);
});

test.each([
  [["touch.js", "c", "contineu"], "Did you mean `continue`?"],
  [["touch.js", "c", "--timeout", "soon"], "Expected a duration"],
  [["touch.js", "c", "--output", "touch.js"], "Cannot save"],
  [["missing.js", "c"], "There is no script"],
  [["pytest"], "`-m pytest`"],
  [["touch.js", "--verbose"], "go after `--`"],
  [["package.json", "c"], "--run"],
  [["--run", "nonesuch --now", "c"], "Command not found"],
  [[], "needs a script"],
])("%j is refused, and the script does not run", async (words, reason) => {
  const project = newProject({ "touch.js": `require("node:fs").writeFileSync("ran", "");` });
  const { status, stderr } = await project.dbg(["debug", ...words], call);
  expect([status, project.has("ran")]).toEqual([2, false]);
  expect(stderr).toContain(reason);
});

test("a breakpoint in TypeScript stops behind vitest", async () => {
  const project = newProject({
    "area.ts": "interface Unused {\n  a: 1;\n}\nexport function area(side: number): number {\n  return side * 7;\n}\n",
    "area.test.ts": `import { area } from "./area";\ntest("area", () => void area(6));\n`,
  });
  const vitest = `node "${path.join(ROOT, "node_modules/vitest/vitest.mjs")}" run --globals`;
  const { json } = await project.dbg(["debug", "--json", "--run", vitest, "b area.ts:5", "c", "p side"], call);
  expect(json.steps.slice(1)).toMatchObject([{ location: { file: "area.ts", line: 5 } }, { output: "6" }]);
});

test.each(["SIGINT", "SIGKILL"] as const)("%s to dbg leaves no program frozen at a stop", async (signal) => {
  const project = newProject({ "stand.js": `globalThis.fs = require("node:fs");\nsetInterval(() => {}, 1e6);\n` });
  const commands = ["b 2", "c", "p fs.writeFileSync('pid', String(process.pid))", ...Array(20).fill("p for (;;);")];
  const words = [path.join(ROOT, "bin/dbg.cjs"), "debug", "stand.js", ...commands, "c", "--output", "saved.txt"];
  const dbg = spawn(process.execPath, words, { cwd: project.root, stdio: "ignore" });
  onTestFinished(() => void dbg.kill("SIGKILL"));
  await expect.poll(() => project.has("pid") && project.read("pid"), { timeout: 60_000 }).toBeTruthy();

  dbg.kill(signal);
  const [status] = await once(dbg, "exit");

  expect(status).toBe(signal === "SIGINT" ? 130 : null);
  if (signal === "SIGINT") expect(project.read("saved.txt")).toMatch(/Stopped at breakpoint 1.*was interrupted/s);
  await expect.poll(() => isRunning(Number(project.read("pid"))), { timeout: 30_000 }).toBe(false);
});

function isRunning(pid: number): boolean {
  try {
    // In a container, an orphan may stay a zombie for good.
    if (fs.existsSync("/proc/self")) return !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, "utf8"));
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

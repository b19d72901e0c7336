import { spawnSync } from "node:child_process";
import path from "node:path";
import { findProject } from "@dbg/runner";
import { expect, test, vi } from "vitest";
import { folderWith } from "../../../tooling/test/support/project.js";
import { compareProfiles, profile, readProfile, type Profile, type ProfileOptions } from "../src/index.js";

const MB = 2 ** 20;
const GRIND =
  "function grind(count) {\n  let sum = 0;\n  for (let n = 0; n < count; n++) sum = (sum + n) % 9973;\n  return sum;\n}\n";
const PYTHON_GRIND = "def grind():\n    total = 0\n    for n in range(4 * 10**6):\n        total += n * n\n";

const run = (root: string, command: string[], options: Partial<ProfileOptions> = {}) =>
  profile({ project: findProject(root), command, ...options });

test("finds the hot function and its line in a child, and passes on the output and the status", async () => {
  const { root } = folderWith({
    "work.js": `${GRIND}console.log(grind(6e7));\nprocess.exit(4);\n`,
    "main.js":
      'process.exit(require("node:child_process").spawnSync("node", ["work.js"], { stdio: "inherit" }).status);',
  });
  const printed = { stdout: "", stderr: "" };
  const result = await run(root, ["node", "main.js"], { output: (text, stream) => (printed[stream] += text) });
  expect(result.exitCode).toBe(4);
  expect(printed).toEqual({ stdout: expect.stringMatching(/^\d+\n$/), stderr: "" });
  expect(result.hotspots[0]).toMatchObject({ function: "grind", file: "work.js", line: 1 });
  expect(result.hotspots[0]?.lines[0]?.line).toBe(3);
});

test("names the TypeScript source of code that is compiled in memory", async () => {
  const { root } = folderWith({
    "src/work.ts": `interface Unused {\n  a: number;\n}\n\n${GRIND.replace("count)", "count: number)")}grind(1e8);\n`,
  });
  const { hotspots } = await run(root, [path.join(import.meta.dirname, "../node_modules/.bin/tsx"), "src/work.ts"]);
  expect(hotspots.find((spot) => spot.function === "grind")).toMatchObject({ file: "src/work.ts", line: 5 });
});

test("a busy process still dies of SIGTERM, and leaves its profile", async () => {
  const { root } = folderWith({ "spin.js": `${GRIND}grind(Infinity);\n` });
  const result = await run(root, ["timeout", "2", "node", "spin.js"]);
  expect([result.exitCode, result.hotspots[0]?.function]).toEqual([124, "grind"]);
});

test("an interrupt ends the command and keeps what was recorded", async () => {
  const project = folderWith({
    "spin.js": `${GRIND}grind(2e8);\nrequire("node:fs").writeFileSync("spinning", "");\ngrind(Infinity);\n`,
  });
  const controller = new AbortController();
  const running = run(project.root, ["node", "spin.js"], { signal: controller.signal });
  await vi.waitUntil(() => project.has("spinning"), 60_000);
  controller.abort();
  expect(await running).toMatchObject({
    exitCode: 130,
    hotspots: expect.arrayContaining([expect.objectContaining({ function: "grind" })]),
  });
});

test("in Python, a working thread counts and a sleeping one does not", async () => {
  const { root } = folderWith({
    "json.py": "raise SystemExit('the project shadows a module')\n",
    "job.py": `import threading, time\n${PYTHON_GRIND}def rest():\n    time.sleep(1)\nthreading.Thread(target=grind).start()\nrest()\nraise SystemExit(3)\n`,
  });
  const { exitCode, hotspots } = await run(root, ["python3", "job.py"]);
  expect([exitCode, hotspots[0]]).toEqual([3, expect.objectContaining({ function: "grind", file: "job.py", line: 2 })]);
  expect(hotspots.find((spot) => spot.function === "rest")?.selfMs ?? 0).toBeLessThan(hotspots[0]!.selfMs / 4);
});

test("in Python, a forked worker is sampled too", async () => {
  const { root } = folderWith({
    "job.py": `import os\n${PYTHON_GRIND}if os.fork() == 0:\n    grind()\n    os._exit(0)\nos.wait()\n`,
  });
  expect((await run(root, ["python3", "job.py"])).hotspots[0]?.function).toBe("grind");
});

test("gives the largest process's peak as GNU time does, and the sum beside it", async () => {
  const { root } = folderWith({ "hold.py": "import time\nheld = b'x' * (120 * 2**20)\ntime.sleep(1.5)\n" });
  const { peakRssBytes, peakTreeRssBytes } = await run(root, ["python3 hold.py & python3 hold.py; wait"]);
  const timed =
    1024 *
    Number(spawnSync("/usr/bin/time", ["-f", "%M", "python3", "hold.py"], { cwd: root, encoding: "utf8" }).stderr);
  expect(Math.abs(peakRssBytes / timed - 1)).toBeLessThan(0.1);
  expect(peakTreeRssBytes).toBeGreaterThan(240 * MB);
});

test("each of the three files reads back as the run, and holds no secret of the command", async () => {
  const project = folderWith({ "work.js": `${GRIND}grind(3e7);\n` });
  const result = await run(project.root, ["node", "work.js", "--password=hunter2-hunter2"], { saveAs: "run.json" });
  for (const file of Object.values(result.files)) {
    expect(readProfile(project.at(file!))).toMatchObject({ id: result.id, wallMs: result.wallMs });
    expect(project.read(file!)).not.toContain("hunter2");
  }
  const { nodes, samples, timeDeltas } = JSON.parse(project.read(result.files.cpuProfile!));
  const sampled = nodes.find(
    (node: { callFrame: { functionName: string } }) => node.callFrame.functionName === "grind",
  );
  expect(timeDeltas[samples.indexOf(sampled.id) + 1] / 1000).toBeCloseTo(
    result.hotspots.find((spot) => spot.function === "grind")!.selfMs,
    0,
  );
});

test("refuses, before it runs, to save over another file, and to read one that is no profile", async () => {
  const project = folderWith({ "notes.json": '{"mine": true}' });
  await expect(run(project.root, ["touch", "ran"], { saveAs: "notes.json" })).rejects.toMatchObject({
    code: "bad_output",
  });
  expect(project.contents()).toEqual({ "notes.json": '{"mine": true}' });
  expect(() => readProfile(project.at("notes.json"))).toThrow(/not a profile/);
});

const saved = (times: number[], parseMs: number): Profile => {
  const runs = times.map((ms) => ({ wallMs: ms, cpuMs: ms, peakRssBytes: 50 * MB, peakTreeRssBytes: 50 * MB }));
  const spot = (name: string, selfMs: number) => ({
    function: name,
    file: "a.js",
    line: parseMs,
    selfMs,
    totalMs: selfMs,
    lines: [],
  });
  return {
    schemaVersion: 1,
    id: "",
    createdAt: "",
    command: ["job"],
    exitCode: 0,
    sampled: true,
    runs,
    ...runs[times.length >> 1]!,
    hotspots: [spot("render", 700), spot("parse", parseMs)],
  };
};

test.each([
  ["steady runs show a small change", [990, 1000, 1010], [1140, 1150, 1160], "slower", ["parse"]],
  ["scattered runs do not", [700, 1000, 1300], [850, 1150, 1450], "within_noise", []],
  ["single runs do not", [1000], [1150], "within_noise", []],
  ["single runs show a large one", [2000], [1000], "faster", []],
])("%s", (_name, before, after, verdict, grew) => {
  const comparison = compareProfiles(saved(before, 200), saved(after, 340));
  expect([comparison.verdict, comparison.grew.map((spot) => spot.function)]).toEqual([verdict, grew]);
});

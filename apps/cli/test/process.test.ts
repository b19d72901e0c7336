import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { build } from "tsup";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { newProject } from "./support/cli.js";

const repository = path.resolve(import.meta.dirname, "../../..");
let bundle: string;

beforeAll(async () => {
  // Below node_modules, so that the bundle finds the root package's dependencies.
  bundle = fs.mkdtempSync(path.join(repository, "node_modules/.cli-test-"));
  await build({
    loader: { ".py": "text", ".sh": "text", ".md": "text" },
    config: false,
    silent: true,
    entry: { main: path.join(import.meta.dirname, "support/scripted-main.ts") },
    outDir: bundle,
    outExtension: () => ({ js: ".mjs" }),
    format: "esm",
    target: "node20",
    noExternal: [/^@dbg\//],
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    esbuildOptions(options) {
      options.alias = { "@dbg/loop": path.join(import.meta.dirname, "support/scripted-loop.ts") };
    },
  });
});

afterAll(() => fs.rmSync(bundle, { recursive: true, force: true }));

interface Started {
  child: ChildProcessWithoutNullStreams;
  printed: { stdout: string; stderr: string };
  status: Promise<unknown>;
  says(text: string): Promise<void>;
}

function start(cwd: string, argv: string[], env: Record<string, string> = {}): Started {
  const child = spawn(process.execPath, [path.join(bundle, "main.mjs"), ...argv], { cwd, env });
  onTestFinished(() => void child.kill("SIGKILL"));
  const printed = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text: string) => (printed.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text: string) => (printed.stderr += text));
  return {
    child,
    printed,
    status: once(child, "close").then(([status]) => status as unknown),
    says: (text) => vi.waitFor(() => expect(printed.stderr).toContain(text), { timeout: 60_000 }),
  };
}

test.each(["SIGINT", "SIGTERM", "SIGHUP"] as const)("%s waits for the clean-up, then exits 130", async (signal) => {
  const project = newProject();
  const run = start(project.root, ["fix", "--json", "--", "waits"]);
  await run.says("Searching");

  run.child.kill(signal);

  expect(await run.status).toBe(130);
  expect(JSON.parse(run.printed.stdout)).toMatchObject({ schemaVersion: 1, error: { code: "interrupted" } });
  expect([project.has("cleaned"), project.has(".dbg")]).toEqual([true, false]);
});

test("a second Ctrl-C does not wait for the clean-up", async () => {
  const project = newProject();
  const run = start(project.root, ["fix", "--", "cleans-slowly"]);
  await run.says("Searching");

  run.child.kill("SIGINT");
  await run.says("Ctrl-C again");
  await sleep(300);
  run.child.kill("SIGINT");

  expect(await run.status).toBe(130);
  expect(project.has("cleaned")).toBe(false);
});

test("no number of signals cuts an apply in half", async () => {
  const run = start(newProject().root, ["slow-apply"]);
  await run.says("Applying");

  for (const signal of ["SIGINT", "SIGTERM", "SIGINT"] as const) {
    run.child.kill(signal);
    await sleep(200);
  }
  run.child.stdin.end();

  expect([await run.status, run.printed.stdout]).toEqual([0, "applied\n"]);
});

test("an uncaught exception is cleaned up after and explained, without a stack trace", async () => {
  const project = newProject();
  const run = start(project.root, ["fix", "--", "crashes"]);

  expect(await run.status).toBe(2);
  expect(run.printed.stderr).toContain("This is a bug in dbg.");
  expect(run.printed.stderr).not.toMatch(/^\s+at /m);
  expect(project.has("cleaned")).toBe(true);
});

test("a slow reader gets all of a large answer", async () => {
  const run = start(newProject().root, ["fix", "--json", "--", "is-verbose"]);
  run.child.stdout.pause();
  await run.says("Searching");
  await sleep(500);
  run.child.stdout.resume();

  expect(await run.status).toBe(0);
  expect(JSON.parse(run.printed.stdout).notes).toHaveLength(20_000);
});

test("a closed pipe is not an error", async () => {
  const run = start(newProject().root, ["fix", "--json", "--", "is-verbose"]);
  run.child.stdout.destroy();

  expect(await run.status).toBe(0);
  expect(run.printed.stderr).not.toMatch(/EPIPE|error/i);
});

test.runIf(fs.existsSync("/dev/full"))("an answer that cannot be written is an error", () => {
  const full = fs.openSync("/dev/full", "w");
  const run = spawnSync(process.execPath, [path.join(bundle, "main.mjs"), "--version"], {
    stdio: ["ignore", full, "pipe"],
  });
  fs.closeSync(full);

  expect([run.status, String(run.stderr)]).toEqual([2, expect.stringContaining("ENOSPC")]);
});

test("DBG_LOG_LEVEL turns progress into JSON lines on stderr", async () => {
  const run = start(newProject().root, ["fix", "--", "fixes"], { DBG_LOG_LEVEL: "debug" });

  expect(await run.status).toBe(0);
  const records = run.printed.stderr
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as unknown);
  expect(records).toMatchObject([{ msg: "Searching" }, { event: { type: "tried", candidates: 3 } }]);
});

test("--help loads none of the packages", () => {
  const imported = new Set<string>();
  const visit = (file: string): string => {
    const code = fs.readFileSync(path.join(bundle, file), "utf8");
    const names = [...code.matchAll(/^(?:import .*?|\} from )"(.+)";$/gm)].map((match) => match[1]!);
    for (const name of names) imported.add(name);
    return (
      code +
      names
        .filter((name) => name.startsWith("."))
        .map(visit)
        .join("")
    );
  };

  expect(visit("main.mjs")).not.toMatch(/^\/\/ packages\//m);
  expect([...imported].filter((name) => !name.startsWith(".") && !isBuiltin(name))).toEqual([]);
});

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { processUsage } from "@dbg/runner";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { folderWith } from "../../../tooling/test/support/project.js";
import { AutoHealer, diagnoseEnvironment, type HealerOptions } from "../src/index.js";

type Folder = ReturnType<typeof folderWith>;

const MAIN = ["node", "main.js"];
const setGate = (value: string) => vi.stubEnv("DEBUG_FRAMEWORK_ALLOW_DESTRUCTIVE", value);
afterEach(() => void vi.unstubAllEnvs());

const heal = (project: Folder, command: string[], options: HealerOptions = {}) =>
  new AutoHealer({ cwd: project.root, initialDelayMs: 50, ...options }).runCommand(command);
const shell = (project: Folder, line: string) => spawnSync("bash", ["-c", line], { cwd: project.root }).status;

/** With the gate shut nothing changes. With it open, the command passes, also outside dbg. */
async function expectHealedBehindGate(
  project: Folder,
  command: string[],
  strategy: string,
  options: HealerOptions = {},
) {
  const before = project.contents();
  setGate("");
  const refused = await heal(project, command, options);
  expect(refused).toMatchObject({ healed: false, verified: false, strategy });
  expect(refused.actions[0]).toMatchObject({ status: "refused", detail: expect.stringContaining("ALLOW_DESTRUCTIVE") });
  expect(project.contents()).toEqual(before);

  setGate("1");
  expect(await heal(project, command, options)).toMatchObject({ healed: true, verified: true, strategy });
  expect(shell(project, command.join(" "))).toBe(0);
  const audited = project
    .read(".dbg/actions.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(
    audited
      .filter((entry) => entry.strategy === strategy)
      .map(({ status }) => status)
      .slice(0, 3),
  ).toEqual(["refused", "started", "done"]);
}

async function problemsOf(project: Folder, env = process.env) {
  const { checks } = await diagnoseEnvironment({ cwd: project.root, env });
  return checks.filter(({ status }) => status === "fail");
}

async function listening(port = 0): Promise<number> {
  const server = http.createServer((_request, response) => response.end("ok")).listen(port, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return (server.address() as AddressInfo).port;
}

async function freePort(): Promise<number> {
  const server = http.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

const GREETING = {
  "package.json": JSON.stringify({ dependencies: { greeting: "file:vendor/greeting" } }),
  "vendor/greeting/package.json": '{"name": "greeting", "version": "1.0.0"}',
  "vendor/greeting/index.js": "",
};
const FETCH = "fetch(process.env.API_URL).then((response) => response.text());\n";

describe("is healed and verified:", () => {
  test("a declared dependency that is not installed", async () => {
    await expectHealedBehindGate(
      folderWith({ ...GREETING, "main.js": 'require("greeting");\n' }),
      MAIN,
      "install_dependency",
    );
  });

  test("a Python requirement that is not installed", async () => {
    const project = folderWith({
      "requirements.txt": "--no-index\n--find-links wheels\nPyGreet==1.0  # ours\n",
      "main.py": "import greet\n",
    });
    const wheel = `import zipfile
with zipfile.ZipFile("wheels/pygreet-1.0-py3-none-any.whl", "w") as wheel:
    wheel.writestr("greet.py", "")
    wheel.writestr("pygreet-1.0.dist-info/METADATA", "Metadata-Version: 2.1\\nName: PyGreet\\nVersion: 1.0\\n")
    wheel.writestr("pygreet-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
    wheel.writestr("pygreet-1.0.dist-info/RECORD", "")`;
    fs.mkdirSync(project.at("wheels"));
    execFileSync("python3", ["-c", wheel], { cwd: project.root });
    execFileSync("python3", ["-m", "venv", "--without-pip", ".venv"], { cwd: project.root });
    // It borrows pip, which takes seconds to install.
    const tools = path.join(import.meta.dirname, "../../../node_modules/.cache/dbg-python/pytest9/lib");
    const [version = ""] = fs.readdirSync(project.at(".venv/lib"));
    fs.symlinkSync(
      path.join(tools, version, "site-packages/pip"),
      project.at(`.venv/lib/${version}/site-packages/pip`),
    );

    expect(await problemsOf(project)).toMatchObject([
      { check: "python_dependencies", command: ".venv/bin/python -m pip install -r requirements.txt" },
    ]);
    await expectHealedBehindGate(project, [".venv/bin/python", "main.py"], "install_dependency");
    expect(await problemsOf(project)).toEqual([]);
  });

  test("a damaged file with a backup beside it", async () => {
    const project = folderWith({
      "settings.json": '{"port": 1',
      "settings.json.bak": '{"port": 1}',
      "main.js": 'require("./settings.json");\n',
    });
    await expectHealedBehindGate(project, MAIN, "restore_backup");
    expect(fs.readdirSync(project.at(".dbg/kept"))).toEqual([]);
  });

  test("a damaged file whose path has spaces, and not the file that its last word names", async () => {
    const project = folderWith({
      "old (2)/my data.json": "{",
      "old (2)/my data.json.bak": "{}",
      "data.json": '"new"',
      "data.json.bak": '"old"',
      "main.js": 'require("./old (2)/my data.json");\n',
    });
    await expectHealedBehindGate(project, MAIN, "restore_backup");
    expect(project.read("data.json")).toBe('"new"');
  });

  test("a damaged cache that the user names", async () => {
    const main =
      'const fs = require("node:fs");\nfor (const name of fs.readdirSync("cache")) JSON.parse(fs.readFileSync(`cache/${name}`));\n';
    await expectHealedBehindGate(folderWith({ "cache/a": "{", "main.js": main }), MAIN, "recreate_directory", {
      recreate: ["cache"],
    });
  });

  test.each([
    [
      MAIN,
      { "main.js": 'const fs = require("node:fs");\nfs.writeFileSync("out/a/b.txt", "");\nfs.readdirSync("in");\n' },
    ],
    [["python3", "main.py"], { "main.py": 'import os\nopen("out/a/b.txt", "w")\nos.listdir("in")\n' }],
    [["echo > out/a/b.txt && cd in"], {}],
  ])("two missing directories, with the gate shut, under %s", async (command, files) => {
    setGate("");
    const healing = await heal(folderWith(files), command);
    expect(healing).toMatchObject({
      healed: true,
      attempts: 3,
      actions: [{ command: "mkdir -p -- out/a" }, { command: "mkdir -p -- in" }],
    });
  });

  test("a server that comes up late", async () => {
    const port = await freePort();
    const options = {
      env: { ...process.env, API_URL: `http://127.0.0.1:${port}/` },
      onAction: () => void listening(port),
      retries: 1,
    };
    expect(await heal(folderWith({ "main.js": FETCH }), MAIN, options)).toMatchObject({
      healed: true,
      strategy: "wait_and_retry",
      errorType: "NETWORK",
    });
  });

  test("a server that is down, with a fallback", async () => {
    const down = `http://127.0.0.1:${await freePort()}/`;
    const up = `http://127.0.0.1:${await listening()}/`;
    const options = { env: { ...process.env, API_URL: down }, fallbacks: [{ variable: "API_URL", url: up }] };
    expect(await heal(folderWith({ "main.js": FETCH }), MAIN, options)).toMatchObject({
      healed: true,
      strategy: "network_fallback",
    });
  });

  test("a service that has stopped serving, while its namesake is left alone", async () => {
    const port = await freePort();
    const project = folderWith({
      "main.js": FETCH,
      "server.js": `if (process.argv[2]) setInterval(() => {}, 1000);\nelse require("node:http").createServer((_, out) => out.end()).listen(${port}, "127.0.0.1");\n`,
    });
    const [stuck, namesake] = [0, 1].map(() => spawn("node", ["server.js", "stuck"], { cwd: project.root }));
    onTestFinished(() => [stuck, namesake].forEach((child) => child!.kill()));
    setGate("1");
    const options = {
      env: { ...process.env, API_URL: `http://127.0.0.1:${port}/` },
      restart: { pid: stuck!.pid!, command: ["node", "server.js"] },
      retries: 6,
    };
    const healing = await heal(project, MAIN, options);
    process.kill(Number(/\d+/.exec(healing.actions[0]!.detail!)![0]));
    expect(healing).toMatchObject({ healed: true, strategy: "restart_service" });
    expect([processUsage(stuck!.pid!), processUsage(namesake!.pid!)]).toEqual([null, expect.anything()]);
  });
});

describe("gets the right command:", () => {
  test("the wrong Node and Python versions", async () => {
    const project = folderWith({
      ".nvmrc": "\uFEFFv12\r\n",
      "pyproject.toml": '[project]\nrequires-python = "<3.6"\n',
    });
    expect(await problemsOf(project)).toMatchObject([
      { command: "nvm install v12" },
      { command: expect.stringContaining("--python '<3.6'") },
    ]);
    project.write({
      ".nvmrc": "lts/*",
      "pyproject.toml": "",
      "package.json": '{"engines": {"node": "^96.2 || >=98"}}',
    });
    expect(await problemsOf(project)).toMatchObject([{ command: "nvm install 96" }]);
  });

  test("a lockfile that is out of step", async () => {
    const project = folderWith({ ...GREETING, "package-lock.json": '{"lockfileVersion": 3, "packages": {"": {}}}' });
    const problems = await problemsOf(project);
    expect(problems.map(({ detail }) => detail)).toEqual([
      "Not installed: greeting.",
      "package-lock.json is out of step with package.json for greeting.",
    ]);
    expect([shell(project, `${problems[0]!.command} --no-audit`), await problemsOf(project)]).toEqual([0, []]);
  });

  test.each([
    [
      "package-lock.json",
      '{"packages": {"": {"dependencies": {"a": "^1.0.0"}}, "node_modules/a": {"version": "1.2.0"}}}',
      "npm ci",
    ],
    [
      "pnpm-lock.yaml",
      "lockfileVersion: '9.0'\nimporters:\n  .:\n    dependencies:\n      a:\n        specifier: ^1.0.0\n        version: 1.2.0(b@2.0.0)\n",
      "pnpm install",
    ],
    ["yarn.lock", '# yarn lockfile v1\r\n\r\na@^1.0.0, a@^1.1.0:\r\n  version "1.2.0"\r\n', "yarn install"],
    ["yarn.lock", '__metadata:\n  version: 8\n\n"a@npm:^1.0.0":\n  version: 1.2.0\n', "yarn install"],
  ])("a package that is older than %s says", async (name, lock, command) => {
    const project = folderWith({
      "package.json": '{"dependencies": {"a": "^1.0.0"}}',
      "node_modules/a/package.json": '{"version": "1.1.0"}',
      [name]: lock,
    });
    expect(await problemsOf(project)).toMatchObject([
      { detail: "Installed in another version: a (1.1.0, locked at 1.2.0).", command },
    ]);
  });

  test("a native module that was built for another Node", async () => {
    const source = `struct { int version; unsigned flags; void *rest[6]; } module = { 64 };
extern void node_module_register(void *);
__attribute__((constructor)) static void add(void) { node_module_register(&module); }`;
    const file = "node_modules/fast/build/Release/fast.node";
    const project = folderWith({
      "package.json": "{}",
      [file]: "",
      "fast.c": source,
      "main.js": `require("./${file}");\n`,
    });
    execFileSync("cc", ["-shared", "-fPIC", "fast.c", "-o", file], { cwd: project.root });
    expect(await problemsOf(project)).toMatchObject([
      { detail: expect.stringContaining("ABI 64"), command: "npm rebuild fast" },
    ]);
    expect((await heal(project, MAIN)).actions).toMatchObject([{ status: "advised", command: "npm rebuild fast" }]);
  });

  test("a port in use, and by whom", async () => {
    const port = await listening();
    const project = folderWith({
      ".env": `PORT=${port}\nDB_PORT=${await listening()}\n`,
      "main.js": `require("node:net").createServer().listen(${port}, "127.0.0.1");\n`,
    });
    expect(await problemsOf(project)).toMatchObject([{ check: "ports", command: `kill ${process.pid}` }]);
    expect((await heal(project, MAIN, { retries: 0 })).actions).toMatchObject([
      { status: "advised", command: `kill ${process.pid}` },
    ]);
  });

  const canMount =
    spawnSync("bwrap", ["--dev-bind", "/", "/", "--size", "65536", "--tmpfs", "/mnt", "true"]).status === 0;
  test.runIf(canMount)("a full disk", () => {
    const cli = path.join(import.meta.dirname, "../../../bin/dbg.cjs");
    const script = 'cat /dev/zero >/mnt/filler; exec node "$0" diagnose -C /mnt';
    const { stdout, status } = spawnSync(
      "bwrap",
      ["--dev-bind", "/", "/", "--size", "65536", "--tmpfs", "/mnt", "sh", "-c", script, cli],
      { encoding: "utf8" },
    );
    expect([status, JSON.parse(stdout).checks]).toEqual([
      1,
      expect.arrayContaining([expect.objectContaining({ check: "disk", status: "fail" })]),
    ]);
  });

  test("stale locks, but not one that is held, nor a lockfile", async () => {
    const project = folderWith({
      "tmp/pids/server.pid": `${spawnSync("true").pid}\n`,
      "held.lock": `${process.pid}`,
      "Cargo.lock": "version = 3\n",
    });
    shell(project, "git init -q && touch .git/index.lock");
    // A git that has ended, and that its parent never collects, holds nothing.
    const parent = spawn("sh", ["-c", "(sleep 1; exec git --version) >/dev/null & echo $!; exec sleep 60"]);
    onTestFinished(() => void parent.kill());
    const ended = Number(await new Promise((resolve) => parent.stdout.once("data", resolve)));
    await expect.poll(() => fs.readFileSync(`/proc/${ended}/stat`, "utf8"), { timeout: 10_000 }).toContain("(git) Z");
    const problems = await problemsOf(project);
    expect(problems.map(({ command }) => command)).toEqual(["rm -- .git/index.lock", "rm -- tmp/pids/server.pid"]);
    const { actions } = await heal(project, ["git", "add", "held.lock"], { retries: 0 });
    expect([shell(project, actions[0]!.command!), shell(project, "git add held.lock")]).toEqual([0, 0]);
  });

  test("a variable that is not set, by its name alone", async () => {
    const example = Buffer.from(
      "\uFEFF# The shop\r\nexport SHOP_REGION=sample-value\r\nSHOP_TOKEN=\r\nSHOP_NAME=\r\n",
      "utf16le",
    );
    const project = folderWith({ ".env.example": example, ".env": "SHOP_NAME=quiet-name\n" });
    const diagnosis = await diagnoseEnvironment({
      cwd: project.root,
      env: { SHOP_TOKEN: "quiet-token", HOME: "h".repeat(300) },
    });
    expect(diagnosis.checks.find(({ check }) => check === "variables")).toMatchObject({
      status: "fail",
      command: "export SHOP_REGION=...",
    });
    expect(JSON.stringify(diagnosis)).not.toMatch(/quiet|sample-value|h{101}/);
  });

  test("settings that are saved as UTF-16 or with a byte order mark", async () => {
    const project = folderWith({ ".env": Buffer.from("\uFEFFA=1\n", "utf16le"), ".env.local": "\uFEFFB=2\n" });
    const { checks } = await diagnoseEnvironment({ cwd: project.root });
    const found = checks.filter(({ check }) => check === "encodings");
    expect(found.map(({ status, command }) => [status, shell(project, command!)])).toEqual([
      ["fail", 0],
      ["warn", 0],
    ]);
    expect([project.read(".env"), project.read(".env.local")]).toEqual(["A=1\n", "B=2\n"]);
  });

  test.each(["sh", "bash"])("a script that is not executable and has CRLF line endings, under %s", async (program) => {
    const project = folderWith({ "my job.sh": "#!/bin/sh\r\ntrue\r\n" });
    for (const problem of ["not executable", "CRLF"]) {
      const { actions } = await heal(project, [program, "-c", "'./my job.sh'"]);
      expect(actions).toMatchObject([{ status: "advised", description: expect.stringContaining(problem) }]);
      shell(project, actions[0]!.command!);
    }
    expect(shell(project, "'./my job.sh'")).toBe(0);
  });

  test("a Python module whose distribution has another name", async () => {
    const { actions } = await new AutoHealer({ cwd: folderWith({}).root }).plan("No module named 'yaml'");
    expect(actions[0]!.detail).toContain("pip install pyyaml");
  });

  test("a manifest with a merge conflict", async () => {
    expect(await problemsOf(folderWith({ "package.json": "{\n<<<<<<< HEAD\n" }))).toMatchObject([
      { detail: "package.json holds a merge conflict." },
    ]);
  });
});

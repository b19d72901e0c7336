import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { text } from "node:stream/consumers";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { freshClone, scratchFolders, writeFiles } from "./support/files.js";
import { expectToFix } from "./support/installed-cli.js";
import { run, succeed, type Outcome } from "./support/process.js";
import { emptyRegistry } from "./support/registry.js";

const scratch = scratchFolders();
const clone = scratch("a clone with spaces");
const dbg = join(clone, "dbg");
const cwd = scratch("caller");

/** Stands in for the CLI, and tells how it was started. It imports its greeting only after stdin has ended. */
const ECHO = `
import { text } from "node:stream/consumers";
if (process.env.ANNOUNCE) process.stderr.write("started");
const input = await text(process.stdin);
const { greeting } = await import("./greeting.js");
const { NODE_ENV } = process.env;
console.log(JSON.stringify({ greeting, input, args: process.argv.slice(2), cwd: process.cwd(), NODE_ENV }));
process.exitCode = Number(process.env.STATUS ?? 0);
`;

function setGreeting(source: string): void {
  writeFiles(clone, { "apps/cli/src/greeting.ts": `export const greeting = ${source};` });
}

let firstUses: Outcome[];

beforeAll(async () => {
  writeFiles(await freshClone(clone), { "apps/cli/src/main.ts": ECHO });
  setGreeting('"hello"');
  const start = (): Promise<Outcome> => run(dbg, [], { cwd, input: "piped", env: { NODE_ENV: "production" } });
  firstUses = await Promise.all([start(), start()]);
});

test("first use installs and builds without touching stdin, stdout or the environment", () => {
  for (const { status, stdout, stderr } of firstUses) {
    expect(status, stderr).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ greeting: "hello", input: "piped", NODE_ENV: "production" });
  }
});

test("two first uses at once install and build once", () => {
  const steps = firstUses.flatMap(({ stderr }) => stderr.match(/^dbg: (installing|building)/gm) ?? []);

  expect(steps).toEqual(["dbg: installing", "dbg: building"]);
});

test("a built CLI runs at once, in the caller's directory, with its arguments and its exit status", async () => {
  const args = ["two words", "", "*", "--"];

  const { status, stdout, stderr } = await run(dbg, args, { cwd, env: { STATUS: "7" } });

  expect({ status, stderr }).toEqual({ status: 7, stderr: "" });
  expect(JSON.parse(stdout)).toMatchObject({ args, cwd });
});

test("works through a chain of symlinks", async () => {
  const near = scratch("near");
  const far = scratch("far");
  symlinkSync(relative(near, dbg), join(near, "dbg"));
  symlinkSync(join(near, "dbg"), join(far, "d"));

  expect(await succeed(join(far, "d"), [], { cwd })).toContain("hello");
});

test("rebuilds after an edit, under a running CLI that goes on with the code it started with", async () => {
  const running = spawn(dbg, [], { cwd, env: { ...process.env, ANNOUNCE: "1" } });
  onTestFinished(() => void running.kill());
  await once(running.stderr, "data");

  setGreeting('"edited"');
  const { stdout, stderr } = await run(dbg, [], { cwd });
  running.stdin.end();

  expect(stdout).toContain("edited");
  expect(stderr).toBe("dbg: building\n");
  expect(await text(running.stdout)).toContain("hello");
});

test("a failed build says why and exits 2, and never runs the old one", async () => {
  rmSync(join(clone, "apps/cli/src/greeting.ts"));

  const { status, stdout, stderr } = await run(dbg, [], { cwd });

  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain("greeting.js");
  expect(stderr).toContain("dbg: the build failed.");
});

test("a build that was killed does not block the next", async () => {
  const { pid } = spawnSync("true");
  symlinkSync(String(pid), join(clone, ".build/lock"));
  setGreeting('"again"');

  expect(await succeed(dbg, [], { cwd })).toContain("again");
});

test("says so when there is no Node", async () => {
  const { status, stderr } = await run(dbg, [], { cwd, env: { PATH: scratch("empty") } });

  expect(status).toBe(2);
  expect(stderr).toContain("there is no node on the PATH");
});

test("says so when Node is too old", async () => {
  const old = 'Object.defineProperty(process.versions, "node", { value: "20.9.0" });';
  const preload = join(writeFiles(scratch("old"), { "old.cjs": old }), "old.cjs");

  const { status, stderr } = await run(dbg, [], { cwd, env: { NODE_OPTIONS: `--require "${preload}"` } });

  expect(status).toBe(2);
  expect(stderr).toMatch(/needs Node 20\.19 or newer, but .* is 20\.9\.0/);
});

test("the CLI fixes a project when installed from the clone's tarball", { timeout: 600_000 }, async () => {
  await succeed("git", ["restore", "apps/cli/src/main.ts"], { cwd: clone });
  const project = writeFiles(scratch("project"), { "package.json": "{}" });
  const registry = await emptyRegistry();

  const tarball = (await succeed("npm", ["pack", "--silent"], { cwd: clone })).trim();
  await succeed("npm", ["install", ...registry.npmFlags, join(clone, tarball)], { cwd: project });

  expect(registry.requests).toEqual([]);
  expect(readdirSync(join(project, "node_modules/dbg"))).toContain("LICENSE");
  await expectToFix(join(project, "node_modules/.bin/dbg"), scratch("fee"));
});

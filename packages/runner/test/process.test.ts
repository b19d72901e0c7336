import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { OutputBuffer } from "../src/process/output.js";
import { parsePs } from "../src/process/table.js";
import { folderWith, run, sandboxOf, snapshotOf } from "./fixtures.js";

afterEach(() => void vi.unstubAllEnvs());

const PATIENTLY = { timeout: 30_000, interval: 25 };

/** The processes that have `word` in their command. */
function running(word: string): string[] {
  const rows = execFileSync("ps", ["-Aww", "-o", "command="], { encoding: "utf8" }).split("\n");
  return rows.filter((row) => row.includes(word));
}

/** Starts a child of each kind that escapes a simple kill, then says so in `ready`. Their commands hold `$TAG`. */
const ESCAPE = `
const { spawn } = require("node:child_process");
const words = ["-c", "sleep 100; :", process.env.TAG];
spawn("/bin/sh", words, { stdio: "inherit" }).unref();
spawn("/bin/sh", words, { stdio: "inherit", detached: true }).unref();
spawn("/bin/sh", words, { stdio: "inherit", env: {} }).unref();
require("node:fs").writeFileSync("ready", "");
if (process.argv[2] === "hang") setInterval(() => {}, 1000);
`;

/** Another process with a snapshot and a run that hangs, so that a test can kill it. */
async function startOwner(tag: string): Promise<{ kill(): Promise<unknown>; area: string }> {
  const library = fileURLToPath(new URL("../dist/index.cjs", import.meta.url));
  const script = `
    const { findProject, takeSnapshot } = require(process.argv[1]);
    takeSnapshot(findProject(".")).then((snapshot) => snapshot.createSandbox()).then((sandbox) => {
      console.log(JSON.stringify(sandbox));
      return sandbox.run(["node", "escape.js", "hang"], { timeoutMs: 100_000, network: "loopback" });
    });`;
  const owner = spawn(process.execPath, ["-e", script, library], {
    cwd: folderWith({ "escape.js": ESCAPE }),
    env: { ...process.env, TAG: tag },
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void owner.kill("SIGKILL"));
  const [line] = (await Promise.race([once(owner.stdout, "data"), once(owner, "exit")])) as unknown[];
  expect(line, "the built library did not start: build the packages first").toBeInstanceOf(Buffer);
  const { root, scratch } = JSON.parse(String(line)) as { root: string; scratch: string };
  await expect.poll(() => fs.existsSync(path.join(root, "ready")), PATIENTLY).toBe(true);
  return { area: path.resolve(scratch, "../.."), kill: () => (owner.kill("SIGKILL"), once(owner, "exit")) };
}

describe.each([
  ["with bubblewrap, where it works", ""],
  ["without bubblewrap", "1"],
])("%s", (_, noBubblewrap) => {
  beforeEach(() => void vi.stubEnv("DBG_NO_BWRAP", noBubblewrap));

  test("a run ends with its main process, and takes along the children that hold its pipes", async () => {
    const env = { TAG: randomUUID() };
    const sandbox = await sandboxOf(folderWith({ "escape.js": ESCAPE }));
    expect(await run(sandbox, ["node", "escape.js"], { env })).toMatchObject({ exitCode: 0, limit: null });
    expect(running(env.TAG)).toEqual([]);
  });

  test("a run that ignores SIGTERM and loops is ended by the time limit", async () => {
    const result = await run(await sandboxOf(folderWith({})), "trap '' TERM; while :; do :; done", { timeoutMs: 100 });
    expect(result).toMatchObject({ exitCode: null, limit: "time" });
  });

  test("the memory limit counts the whole tree", async () => {
    const hold = `node -e "const kept = Buffer.alloc(60e6, 1); setInterval(() => kept, 1000)"`;
    const result = await run(await sandboxOf(folderWith({})), `${hold} & ${hold}`, { maxMemoryBytes: 160e6 });
    expect(result).toMatchObject({ exitCode: null, limit: "memory" });
  });

  test("endless output ends the run, and long output keeps its start and its end", async () => {
    const sandbox = await sandboxOf(folderWith({}));
    expect(await run(sandbox, ["yes"], { maxOutputBytes: 1e6 })).toMatchObject({ exitCode: null, limit: "output" });
    const { output, exitCode } = await run(sandbox, "(echo first; yes | head -c 3000000; echo last) >&2");
    expect(exitCode).toBe(0);
    expect(output).toMatch(/^first\n[^]*characters cut[^]*last\n$/);
  });

  test("an abort ends the tree and rejects with its reason, and leaves other runs alone", async () => {
    const env = { TAG: randomUUID() };
    const sandbox = await sandboxOf(folderWith({ "escape.js": ESCAPE }));
    const controller = new AbortController();
    const other = run(sandbox, "until [ -e go ]; do sleep 0.05; done");
    const aborted = run(sandbox, ["node", "escape.js", "hang"], { env, signal: controller.signal });
    await expect.poll(() => fs.existsSync(path.join(sandbox.root, "ready")), PATIENTLY).toBe(true);
    controller.abort(new Error("enough"));
    await expect(aborted).rejects.toThrow("enough");
    expect(running(env.TAG)).toEqual([]);
    await sandbox.write("go", Buffer.from(""));
    expect((await other).exitCode).toBe(0);
  });

  test("after dispose nothing lingers: no run, no folder, no janitor", async () => {
    const snapshot = await snapshotOf(folderWith({}));
    const sandbox = await snapshot.createSandbox();
    const area = path.resolve(sandbox.scratch, "../..");
    const outcome = run(sandbox, ["sh", "-c", "sleep 100; :", area]).catch((error: unknown) => error);
    await snapshot.dispose();
    expect(await outcome).toMatchObject({ code: "sandbox_disposed" });
    expect([running(area), fs.existsSync(area)]).toEqual([[], false]);
    await expect(snapshot.createSandbox()).rejects.toMatchObject({ code: "sandbox_disposed" });
  });

  test("when dbg is killed, its runs end and its sandboxes are removed", async () => {
    const tag = randomUUID();
    const owner = await startOwner(tag);
    expect(running(tag)).toHaveLength(3);
    await owner.kill();
    const leftovers = (): unknown => [running(tag), running(owner.area), fs.existsSync(owner.area)];
    await expect.poll(leftovers, PATIENTLY).toEqual([[], [], false]);
  });
});

test("a snapshot sweeps away the folders of dead owners, and no others", async () => {
  const tmp = folderWith({}, "t");
  const project = folderWith({});
  vi.stubEnv("TMPDIR", tmp);
  await snapshotOf(project);
  const [live = ""] = fs.readdirSync(tmp);
  const owner = JSON.parse(fs.readFileSync(path.join(tmp, live, "owner.json"), "utf8")) as object;
  const dead = { ...owner, pid: Number(execFileSync("sh", ["-c", "echo $$"])) };
  const records = { "dbg-0000000000": dead, "dbg-1111111111": { ...dead, system: "elsewhere" }, "dbg-notes": dead };
  for (const [name, record] of Object.entries(records)) {
    fs.mkdirSync(path.join(tmp, name));
    fs.writeFileSync(path.join(tmp, name, "owner.json"), JSON.stringify(record));
  }
  await (await snapshotOf(project)).dispose();
  expect(fs.readdirSync(tmp).sort()).toEqual([live, "dbg-1111111111", "dbg-notes"].sort());
});

test("kept output does not depend on how it arrived", () => {
  const keep = (chunks: string[]): string => {
    const buffer = new OutputBuffer(20);
    for (const chunk of chunks) buffer.add(chunk);
    return buffer.text();
  };
  fc.assert(
    fc.property(fc.array(fc.string()), (chunks) => {
      const whole = chunks.join("");
      const cut = `${whole.slice(0, 10)}\n[${whole.length - 20} characters cut]\n${whole.slice(-10)}`;
      expect(keep(chunks)).toBe(whole.length > 20 ? cut : whole);
    }),
    { seed: 1 },
  );
});

test("the rows of ps are read, without zombies", () => {
  const rows = parsePs(
    "  501     1   501   2048 Ss   Mon Jan  5 09:00:01 2026     node a.js MARK=1.\n" +
      "  502   501   501      0 Z    Mon Jan  5 09:00:02 2026     (sh)\n",
  );
  expect(rows).toMatchObject([{ pid: 501, parent: 1, group: 501 }]);
  expect([rows[0]?.usage().residentBytes, rows[0]?.hasInEnvironment("MARK=1.")]).toEqual([2 ** 21, true]);
});

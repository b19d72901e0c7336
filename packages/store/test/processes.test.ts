import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  acceptProposal,
  auditTrail,
  listProposals,
  rejectProposal,
  rollbackProposal,
  saveProposal,
} from "@dbg/proposal";
import { build } from "tsup";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import type { Store } from "../src/index.js";
import type { Job } from "./child.js";
import { contents, folderWith, newStoreFile, open, proposalFor } from "./support.js";

const BEFORE = { "a.js": "1\n2\n3\nbug\n", "b.js": "bug\n" };
const AFTER = { "a.js": "1\n2\n3\nfix\n", "b.js": "fix\n" };
const actor = "ann";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const outDir = mkdtempSync(join(tmpdir(), "dbg-store-child-"));
afterAll(() => rmSync(outDir, { recursive: true }));

beforeAll(async () => {
  await build({
    loader: { ".py": "text" },
    config: false,
    entry: { child: here("child.ts") },
    outDir,
    format: "esm",
    outExtension: () => ({ js: ".mjs" }),
    tsconfig: here("../../../tsconfig.json"),
    external: ["libsql"],
    noExternal: [/^(?!libsql$)/],
    banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
    silent: true,
  });
  symlinkSync(here("../node_modules"), join(outDir, "node_modules"));
});

async function start(): Promise<ChildProcess> {
  const child = fork(join(outDir, "child.mjs"), { execArgv: [] });
  onTestFinished(() => void child.kill("SIGKILL"));
  await Promise.race([once(child, "message"), once(child, "exit")]);
  return child;
}

/** Resolves to `done`, an error's code, or the signal that ended the child. */
async function finish(child: ChildProcess, job: Job): Promise<string> {
  let result: string | undefined;
  child.on("message", ({ outcome }: { outcome?: string }) => (result = outcome));
  child.send(job);
  const [, signal] = (await once(child, "close")) as [number | null, string | null];
  return result ?? String(signal);
}

async function runAtOnce(...jobs: Job[]): Promise<string[]> {
  const started = await Promise.all(jobs.map(async (job) => ({ job, child: await start() })));
  return Promise.all(started.map(({ job, child }) => finish(child, job)));
}

async function proposed(): Promise<{ file: string; root: string; store: Store }> {
  const file = newStoreFile();
  const store = await open(file);
  await saveProposal(store, proposalFor("p1", BEFORE, AFTER), { actor });
  return { file, root: folderWith(BEFORE), store };
}

async function history(store: Store): Promise<string[]> {
  return (await auditTrail(store)).slice(1).map(({ action, actor }) => `${action} ${actor}`);
}

test("four processes make one new store at once, and lose no proposal", async () => {
  const file = newStoreFile();
  const jobs = [..."abcd"].map((name) => ({ file, save: Array.from({ length: 20 }, (_, n) => proposalFor(name + n)) }));

  expect(await runAtOnce(...jobs)).toEqual(["done", "done", "done", "done"]);
  const store = await open(file);
  expect([(await listProposals(store)).length, (await auditTrail(store)).length]).toEqual([80, 80]);
});

test("three processes that accept at once apply one patch", async () => {
  const { file, root, store } = await proposed();
  const job: Job = { file, decide: { verb: "accept", id: "p1", root } };

  expect((await runAtOnce(job, job, job)).sort()).toEqual(["done", "wrong_status", "wrong_status"]);
  expect(contents(root)).toEqual(AFTER);
  expect(await history(store)).toEqual(["accepted child", "refused child", "refused child"]);
});

test("a killed writer loses nothing that it had saved, and leaves no lock", async () => {
  const file = newStoreFile();
  const child = await start();
  const acknowledged: string[] = [];
  child.on("message", ({ saved }: { saved?: string }) => {
    if (saved && acknowledged.push(saved) === 10) child.kill("SIGKILL");
  });
  await finish(child, { file, save: Array.from({ length: 2000 }, (_, n) => proposalFor(`p${n}`)) });

  const store = await open(file);
  const ids = (await listProposals(store)).map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining(acknowledged));
  expect(await auditTrail(store)).toHaveLength(ids.length);
  await rejectProposal(store, "p0", { root: folderWith(), actor });
});

test.each([0, 1])("an accept killed after %i of 2 files is undone by the next decision", async (killAfterFiles) => {
  const { file, root, store } = await proposed();
  expect(await runAtOnce({ file, decide: { verb: "accept", id: "p1", root }, killAfterFiles })).toEqual(["SIGKILL"]);

  await rejectProposal(store, "p1", { root, actor });
  expect(contents(root)).toEqual(BEFORE);
  expect(await history(store)).toEqual(["interrupted child", "rejected ann"]);
});

test("an accept killed between the write and the record is finished, and keeps later edits", async () => {
  const { file, root, store } = await proposed();
  await runAtOnce({ file, decide: { verb: "accept", id: "p1", root }, killAfterFiles: 2 });
  writeFileSync(join(root, "a.js"), `mine\n${AFTER["a.js"]}`);

  expect((await acceptProposal(store, "p1", { root, actor })).status).toBe("accepted");
  await rollbackProposal(store, "p1", { root, actor });
  expect(contents(root)).toEqual({ ...BEFORE, "a.js": `mine\n${BEFORE["a.js"]}` });
  expect(await history(store)).toEqual(["accepted child", "rolled_back ann"]);
});

test.each([1, 2])("a rollback killed after %i of 2 files can be repeated", async (killAfterFiles) => {
  const { file, root, store } = await proposed();
  await acceptProposal(store, "p1", { root, actor });
  await runAtOnce({ file, decide: { verb: "rollback", id: "p1", root }, killAfterFiles });

  expect((await rollbackProposal(store, "p1", { root, actor })).status).toBe("rolled_back");
  expect(contents(root)).toEqual(BEFORE);
});

test("a read-only store says so before any of the project's files changes", async () => {
  const { file, root, store } = await proposed();
  await store.close();
  const folder = dirname(file);
  for (const name of readdirSync(folder)) chmodSync(join(folder, name), 0o444);
  for (const path of [folder, root]) chmodSync(path, 0o777);

  expect(await runAtOnce({ file, decide: { verb: "accept", id: "p1", root }, unprivileged: true })).toEqual([
    "store_unwritable",
  ]);
  expect(contents(root)).toEqual(BEFORE);
});

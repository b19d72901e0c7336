import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { auditTrail, findProposal, listProposals, rollbackProposal, saveProposal } from "@dbg/proposal";
import Database from "libsql";
import { expect, test } from "vitest";
import { openStore } from "../../src/index.js";
import { contents, folderWith, newStoreFile, open, proposalFor } from "../support.js";

const actor = "ann";

function storeFrom(sql: string): string {
  const file = newStoreFile();
  const database = new Database(file);
  database.exec(sql);
  database.close();
  return file;
}

test("a value that libsql cannot bind is an error, not an abort, and undoes its transaction", async () => {
  const store = await open();
  await saveProposal(store, proposalFor("p1"), { actor });
  const entry = { proposalId: true } as never;

  await expect(store.update("p1", { status: "accepted", entry })).rejects.toThrow("boolean");
  expect((await findProposal(store, "p1")).status).toBe("open");
});

test("opens a store of format 1, and carries on its decisions", async () => {
  const store = await open(storeFrom(readFileSync(new URL("../format-1.sql", import.meta.url), "utf8")));
  const root = folderWith({ "a.js": "fix\n", "b.js": "fix\n" });

  expect(await listProposals(store)).toMatchObject([
    { id: "killed", status: "open" },
    { id: "applied", status: "accepted" },
  ]);
  expect((await store.inbox.list({ projects: [""], limit: 5 })).items).toHaveLength(2);
  for (const id of ["applied", "killed"]) await rollbackProposal(store, id, { root, actor });
  expect(contents(root)).toEqual({ "a.js": "bug\n", "b.js": "bug\n" });
  expect((await auditTrail(store, "applied")).map(({ action }) => action)).toEqual([
    "created",
    "accepted",
    "rolled_back",
  ]);
});

test("opens a store of format 2, with its lessons", async () => {
  const store = await open(storeFrom(readFileSync(new URL("../format-2.sql", import.meta.url), "utf8")));
  expect(await store.lessons()).toMatchObject([{ id: "7f3ak2mq", pattern: { before: "_1.sort()" } }]);
});

test("opens a store of format 3, with its logs and runs", async () => {
  const store = await open(storeFrom(readFileSync(new URL("../format-3.sql", import.meta.url), "utf8")));
  const page = { projects: ["shop"], limit: 5 };

  expect((await store.inbox.list(page)).items).toMatchObject([{ impact: "HIGH", proposal: { outcome: "fixed" } }]);
  expect((await store.logs.patterns(page)).items).toMatchObject([{ type: "recurring_error", count: 3 }]);
  const [run] = (await store.runs.list(page)).items;
  expect((await store.runs.events(run!.id)).at(-1)).toMatchObject({ status: "done" });
});

test("refuses a newer format, and leaves it as it is", async () => {
  const file = storeFrom("create table store_format (version integer); insert into store_format values (99);");
  const bytes = readFileSync(file);

  await expect(openStore(file)).rejects.toMatchObject({
    code: "store_too_new",
    message: expect.stringContaining("format 99"),
  });
  expect(readFileSync(file).equals(bytes)).toBe(true);
});

test.each([
  ["is no database", (): Buffer => Buffer.from("my notes\n".repeat(100))],
  ["is cut short", (bytes: Buffer): Buffer => bytes.subarray(0, 5000)],
  ["is overwritten in the middle", (bytes: Buffer): Buffer => bytes.fill(0xff, 8192)],
])("names a file that %s, and leaves it as it is", async (_, damage) => {
  const healthy = newStoreFile();
  const store = await open(healthy);
  await saveProposal(store, proposalFor("p1"), { actor });
  await store.close();
  const file = newStoreFile();
  const bytes = damage(readFileSync(healthy));
  writeFileSync(file, bytes);

  await expect(open(file).then(listProposals)).rejects.toMatchObject({
    code: "store_corrupt",
    message: expect.stringContaining(file),
  });
  expect(readFileSync(file).equals(bytes)).toBe(true);
});

test("names a path at which no store can be written", async () => {
  const folder = folderWith({ file: "" });
  for (const path of [folder, join(folder, "file", "dbg.db")]) {
    await expect(openStore(path)).rejects.toMatchObject({
      code: "store_unwritable",
      message: expect.stringContaining(path),
    });
  }
});

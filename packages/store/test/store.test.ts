import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  acceptProposal,
  auditTrail,
  findProposal,
  listProposals,
  rejectProposal,
  rollbackProposal,
  saveProposal,
} from "@dbg/proposal";
import Database from "libsql";
import { expect, test } from "vitest";
import { openStore } from "../src/index.js";
import { contents, folderWith, newStoreFile, open, proposalFor } from "./support.js";

const actor = "ann";

function storeFrom(sql: string): string {
  const file = newStoreFile();
  const database = new Database(file);
  database.exec(sql);
  database.close();
  return file;
}

test("gives back any text exactly, after reopening", async () => {
  const [file, text] = [newStoreFile(), "nul \0, half \ud83d, whole 😀, '; --"];
  const proposal = { ...proposalFor("p1"), title: text };
  const first = await open(file);
  await saveProposal(first, proposal, { actor: text });
  await first.close();

  const second = await open(file);
  expect(await findProposal(second, "p")).toEqual(proposal);
  expect(await auditTrail(second)).toMatchObject([{ actor: text }]);
  await expect(listProposals(first)).rejects.toMatchObject({ code: "store_closed" });
});

test("lists the newest first, by status and up to a limit", async () => {
  const store = await open();
  await saveProposal(store, { ...proposalFor("late"), createdAt: "2025-02-01T00:00:00.000Z" }, { actor });
  for (const id of ["b", "a", "c"]) await saveProposal(store, proposalFor(id), { actor });
  await rejectProposal(store, "a", { root: folderWith(), actor });
  const ids = async (filter: Parameters<typeof listProposals>[1]): Promise<string[]> =>
    (await listProposals(store, filter)).map(({ id }) => id);

  expect(await ids({})).toEqual(["late", "c", "a", "b"]);
  expect(await ids({ status: "open", limit: 2 })).toEqual(["late", "c"]);
  expect(await listProposals(store, { status: "rejected" })).toMatchObject([{ id: "a", status: "rejected" }]);
});

test("takes a prefix literally, and keeps the first of two proposals with one id", async () => {
  const store = await open();
  await saveProposal(store, proposalFor("abc"), { actor });

  for (const id of ["%", "a_", "AB", "a\0"])
    await expect(findProposal(store, id)).rejects.toMatchObject({ code: "unknown_proposal" });
  await expect(saveProposal(store, proposalFor("abc"), { actor })).rejects.toMatchObject({
    code: "duplicate_proposal",
  });
  expect(await auditTrail(store)).toHaveLength(1);
});

test("a value that libsql cannot bind is an error, not an abort, and undoes its transaction", async () => {
  const store = await open();
  await saveProposal(store, proposalFor("p1"), { actor });
  const entry = { proposalId: true } as never;

  await expect(store.update("p1", { status: "accepted", entry })).rejects.toThrow("boolean");
  expect((await findProposal(store, "p1")).status).toBe("open");
});

test("several stores in one process share a new file, and apply a patch once", async () => {
  const [file, root] = [newStoreFile(), folderWith({ "a.js": "bug\n" })];
  const stores = await Promise.all([open(file), open(file), open(file)]);
  await Promise.all(
    stores.map((store, n) =>
      saveProposal(store, proposalFor(`p${n}`, { "a.js": "bug\n" }, { "a.js": "fix\n" }), { actor }),
    ),
  );

  const results = await Promise.allSettled(
    [...stores, ...stores].map((store) => acceptProposal(store, "p0", { root, actor })),
  );
  expect(results.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
  expect(contents(root)).toEqual({ "a.js": "fix\n" });
});

test("opens a store of format 1, and carries on its decisions", async () => {
  const store = await open(storeFrom(readFileSync(new URL("format-1.sql", import.meta.url), "utf8")));
  const root = folderWith({ "a.js": "fix\n", "b.js": "fix\n" });

  expect(await listProposals(store)).toMatchObject([
    { id: "killed", status: "open" },
    { id: "applied", status: "accepted" },
  ]);
  for (const id of ["applied", "killed"]) await rollbackProposal(store, id, { root, actor });
  expect(contents(root)).toEqual({ "a.js": "bug\n", "b.js": "bug\n" });
  expect((await auditTrail(store, "applied")).map(({ action }) => action)).toEqual([
    "created",
    "accepted",
    "rolled_back",
  ]);
});

test("opens a store of format 2, with its lessons", async () => {
  const store = await open(storeFrom(readFileSync(new URL("format-2.sql", import.meta.url), "utf8")));
  expect(await store.lessons()).toMatchObject([{ id: "7f3ak2mq", pattern: { before: "_1.sort()" } }]);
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
  const [file, bytes] = [newStoreFile(), damage(readFileSync(healthy))];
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

import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  acceptProposal,
  auditTrail,
  findProposal,
  rejectProposal,
  rollbackProposal,
  saveProposal,
} from "../../src/index.js";
import type { DecisionOptions, Proposal, ProposalStore } from "../../src/index.js";
import { contents, folderWith, memoryStore, proposalWith, remedyFor, write, type Files } from "../support.js";

type Decide = (options?: Partial<DecisionOptions>) => Promise<Proposal>;

interface Case extends Record<"accept" | "reject" | "rollback", Decide> {
  root: string;
  store: ProposalStore;
  id: string;
}

async function propose(before: Files, after: Files, fields: Partial<Proposal> = {}): Promise<Case> {
  const root = folderWith(before);
  const store = memoryStore();
  const proposal = proposalWith({ remedy: remedyFor(before, after), ...fields });
  await saveProposal(store, proposal, { actor: "dbg" });
  const bind =
    (decide: typeof acceptProposal): Decide =>
    (options) =>
      decide(store, proposal.id, { root, actor: "ann", ...options });
  return {
    root,
    store,
    id: proposal.id,
    accept: bind(acceptProposal),
    reject: bind(rejectProposal),
    rollback: bind(rollbackProposal),
  };
}

const lines = (words: string): string => `${words.replaceAll(" ", "\n")}\n`;
const BUG = lines("1 2 3 4 bug 5 6 7 8");
const FIX = lines("1 2 3 4 fix 5 6 7 8");

test("rollback undoes accept: changed, created and deleted files, their modes and folders", async () => {
  const { root, accept, rollback } = await propose(
    { "a.sh": BUG, "old.sh": "old\n" },
    { "a.sh": FIX, "empty/new/deep/b.js": "b\n", "empty/new/c.js": "c\n" },
  );
  mkdirSync(join(root, "empty"));
  chmodSync(join(root, "a.sh"), 0o777);
  chmodSync(join(root, "old.sh"), 0o500);

  expect((await accept()).status).toBe("accepted");
  expect(contents(root)).toEqual({ "a.sh": FIX, "empty/new/deep/b.js": "b\n", "empty/new/c.js": "c\n" });

  expect((await rollback()).status).toBe("rolled_back");
  expect(contents(root)).toEqual({ "a.sh": BUG, "old.sh": "old\n" });
  expect(["a.sh", "old.sh"].map((file) => statSync(join(root, file)).mode & 0o777)).toEqual([0o777, 0o500]);
  expect(readdirSync(join(root, "empty"))).toEqual([]);
});

test.each(["utf8", "latin1", "utf16le"] as const)(
  "keeps edits elsewhere in a %s file with CRLF, both ways",
  async (encoding) => {
    const file = (text: string): Files => ({
      "a.js": Buffer.from(`${encoding === "latin1" ? "" : "\ufeff"}é\n${text}`.replaceAll("\n", "\r\n"), encoding),
    });
    const { root, accept, rollback } = await propose(file(BUG), file(FIX));

    write(root, file(`above\n${BUG}below\n`));
    await accept();
    expect(contents(root)).toEqual(contents(folderWith(file(`above\n${FIX}below\n`))));

    write(root, file(`further\nabove\n${FIX}`));
    await rollback();
    expect(contents(root)).toEqual(contents(folderWith(file(`further\nabove\n${BUG}`))));
  },
);

test.each([
  ["the line was edited", BUG, FIX, BUG.replace("bug", "mine")],
  ["a neighbour was edited", BUG, FIX, BUG.replace("4", "four")],
  ["the line endings changed", BUG, FIX, BUG.replaceAll("\n", "\r\n")],
  ["the lines now occur twice", BUG, FIX, BUG + BUG],
  ["only a twin of the lines is left", BUG + BUG, BUG + FIX, BUG + BUG.replace("bug", "mine")],
  ["a twin has moved into their place", BUG + BUG, BUG + FIX, lines("a b c d e f g h i") + BUG + BUG],
  ["the line to append is there already", BUG, `${BUG}end\n`, `${BUG}end\n`],
  ["the line to prepend is there already", BUG, `top\n${BUG}`, `top\n${BUG}`],
  ["the file to create exists", undefined, FIX, "mine\n"],
  ["the file to delete has grown", BUG, undefined, `${BUG}mine\n`],
])("changes no file when %s", async (_, before, after, now) => {
  const { root, store, id, accept } = await propose(
    { "a.js": BUG, ...(before && { "b.js": before }) },
    { "a.js": FIX, ...(after && { "b.js": after }) },
  );
  write(root, { "b.js": now });

  await expect(accept()).rejects.toMatchObject({ code: "stale_proposal", message: expect.stringContaining("b.js") });

  expect(contents(root)).toEqual({ "a.js": BUG, "b.js": now });
  expect((await findProposal(store, id)).status).toBe("open");
});

test("patches the right one of two identical passages", async () => {
  const { root, accept } = await propose({ "a.js": BUG + BUG }, { "a.js": BUG + FIX });
  write(root, { "a.js": `${BUG + BUG}below\n` });
  await accept();
  expect(contents(root)).toEqual({ "a.js": `${BUG + FIX}below\n` });
});

test("does not roll back over newer work", async () => {
  const { root, accept, rollback } = await propose({ "a.js": BUG }, { "a.js": FIX });
  await accept();
  write(root, { "a.js": "mine\n" });
  await expect(rollback()).rejects.toMatchObject({ code: "stale_proposal" });
  expect(contents(root)).toEqual({ "a.js": "mine\n" });
});

test.each([
  ["a neighbour was edited", FIX.replace("4", "four"), BUG.replace("4", "four")],
  ["it was undone by hand", BUG, BUG],
  ["it was undone by hand, beside an edit", BUG.replace("4", "four"), BUG.replace("4", "four")],
])("rolls back though %s", async (_, now, expected) => {
  const { root, accept, rollback } = await propose({ "a.js": BUG, "b.js": BUG }, { "a.js": FIX, "b.js": FIX });
  await accept();
  write(root, { "a.js": now });
  expect((await rollback()).status).toBe("rolled_back");
  expect(contents(root)).toEqual({ "a.js": expected, "b.js": BUG });
});

test("never rolls back a look-alike of the patched line", async () => {
  const alike = FIX.replace("4", "four");
  const { root, accept, rollback } = await propose({ "a.js": BUG + alike }, { "a.js": FIX + alike });
  await accept();
  write(root, { "a.js": BUG.replace("bug", "mine") + alike });
  await expect(rollback()).rejects.toMatchObject({ code: "stale_proposal" });
});

test("accepts an alternative in a project that has moved, and rolls that one back", async () => {
  const alternatives = [remedyFor({ "b.js": BUG }, { "b.js": FIX })];
  const { store, id, accept, rollback } = await propose({ "a.js": BUG }, { "a.js": FIX }, { alternatives });
  const root = folderWith({ "a.js": BUG, "b.js": BUG });

  for (const alternative of [0, 2, 1.5])
    await expect(accept({ root, alternative })).rejects.toMatchObject({ code: "unknown_alternative" });
  await accept({ root, alternative: 1 });
  expect(contents(root)).toEqual({ "a.js": BUG, "b.js": FIX });
  await rollback({ root });
  expect(contents(root)).toEqual({ "a.js": BUG, "b.js": BUG });
  expect((await auditTrail(store, id)).at(-1)).toMatchObject({ action: "rolled_back", alternative: 1 });
});

test("only records the decision on a proposal with no patch", async () => {
  const { root, accept, rollback } = await propose({ "a.js": BUG }, {}, { remedy: null });
  expect([(await accept()).status, (await rollback()).status]).toEqual(["accepted", "rolled_back"]);
  expect(contents(root)).toEqual({ "a.js": BUG });
});

test("audits who decided or was refused, when and why", async () => {
  const { store, id, accept, reject } = await propose({ "a.js": BUG }, { "a.js": FIX });
  await reject({ actor: "bob", reason: "too bold" });
  await accept();
  await expect(reject()).rejects.toMatchObject({
    code: "wrong_status",
    hint: expect.stringContaining(`rollback ${id}`),
  });

  expect(await auditTrail(store, id.slice(0, 3))).toMatchObject([
    { action: "created", actor: "dbg" },
    { action: "rejected", actor: "bob", reason: "too bold", at: expect.stringMatching(/^\d{4}-.*Z$/) },
    { action: "accepted", actor: "ann" },
    { action: "refused", actor: "ann", detail: expect.stringContaining("reject (wrong_status)") },
  ]);
});

test("after any decisions, the patch is in the file exactly while the proposal is accepted", async () => {
  const next: Record<string, Record<string, string>> = {
    open: { accept: "accepted", reject: "rejected" },
    accepted: { rollback: "rolled_back" },
    rejected: { accept: "accepted" },
    rolled_back: { accept: "accepted", reject: "rejected" },
  };
  const property = fc.asyncProperty(fc.array(fc.constantFrom("accept", "reject", "rollback")), async (verbs) => {
    const subject = await propose({ "a.js": BUG }, { "a.js": FIX });
    let status = "open";
    for (const verb of verbs) {
      const expected: string | undefined = next[status]?.[verb];
      await (expected
        ? expect(subject[verb]()).resolves.toMatchObject({ status: expected })
        : expect(subject[verb]()).rejects.toMatchObject({ code: "wrong_status" }));
      status = expected ?? status;
      expect(contents(subject.root)).toEqual({ "a.js": status === "accepted" ? FIX : BUG });
    }
    expect(await auditTrail(subject.store)).toHaveLength(verbs.length + 1);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test.each([
  ["a folder outside the project", (): string => folderWith()],
  ["git's own folder", (root: string): string => join(root, ".git")],
])("writes nothing through a link to %s", async (_, destination) => {
  for (const after of [{ "lib/a.js": FIX }, { "lib/a.js": BUG, "lib/new/b.js": FIX }] as Files[]) {
    const { root, accept } = await propose({ "lib/a.js": BUG }, after);
    const elsewhere = destination(root);
    renameSync(join(root, "lib"), elsewhere);
    symlinkSync(elsewhere, join(root, "lib"));

    await expect(accept()).rejects.toMatchObject({ code: "unsafe_path" });
    expect(contents(elsewhere)).toEqual({ "a.js": BUG });
  }
});

test("creates nothing through a dangling link, or at a stored path that climbs out", async () => {
  const outside = folderWith();
  const linked = await propose({}, { "a.js": FIX });
  symlinkSync(join(outside, "a.js"), join(linked.root, "a.js"));
  await expect(linked.accept()).rejects.toMatchObject({ code: "unsafe_path" });

  const remedy = remedyFor({}, { "a.js": FIX });
  for (const patch of remedy.patch.files) patch.file = "../a.js";
  mkdirSync(join(outside, "project"));
  await expect((await propose({}, {}, { remedy })).accept({ root: join(outside, "project") })).rejects.toMatchObject({
    code: "unsafe_path",
  });
  expect(existsSync(join(outside, "a.js"))).toBe(false);
});

test("a link inside the project stays a link", async () => {
  const { root, accept } = await propose({ "a.js": BUG }, { "a.js": FIX });
  renameSync(join(root, "a.js"), join(root, "real.js"));
  symlinkSync("real.js", join(root, "a.js"));
  await accept();
  expect(contents(root)["real.js"]).toBe(FIX);
  expect(lstatSync(join(root, "a.js")).isSymbolicLink()).toBe(true);
});

test("a write that fails leaves every file as it was, and can be tried again", async () => {
  const { root, accept } = await propose({ "a.js": BUG }, { "a.js": FIX, "new/b.js": FIX, "lib/c.js": FIX });
  write(root, { lib: "a file in the folder's way" });

  await expect(accept()).rejects.toMatchObject({ code: "write_failed" });
  expect(readdirSync(root).sort()).toEqual(["a.js", "lib"]);
  expect(contents(root)["a.js"]).toBe(BUG);

  rmSync(join(root, "lib"));
  expect((await accept()).status).toBe("accepted");
});

test("the files are put back when the decision cannot be recorded", async () => {
  const { root, store, accept } = await propose({ "a.js": BUG, "b.js": BUG }, { "a.js": FIX, "new/c.js": FIX });
  const { update } = store;
  store.update = (id, change) => (change.status ? Promise.reject(new Error("disk full")) : update(id, change));

  await expect(accept()).rejects.toThrow("disk full");
  expect(contents(root)).toEqual({ "a.js": BUG, "b.js": BUG });
});

test("finds a proposal only by a start of its id that is its own, and never replaces one", async () => {
  const store = memoryStore();
  for (const id of ["ab", "abc1", "abd2"]) await saveProposal(store, proposalWith({ id }), { actor: "dbg" });

  expect([(await findProposal(store, "ab")).id, (await findProposal(store, "abd")).id]).toEqual(["ab", "abd2"]);
  await expect(findProposal(store, "a")).rejects.toMatchObject({ code: "ambiguous_proposal" });
  for (const id of ["", "z"]) await expect(findProposal(store, id)).rejects.toMatchObject({ code: "unknown_proposal" });
  await expect(saveProposal(store, proposalWith({ id: "ab" }), { actor: "dbg" })).rejects.toMatchObject({
    code: "duplicate_proposal",
  });
});

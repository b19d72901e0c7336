import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  acceptProposal,
  auditTrail,
  findProposal,
  rejectProposal,
  rollbackProposal,
  saveProposal,
} from "../src/index.js";
import { folderWith, memoryStore, proposalWith, remedyFor } from "./support.js";

const id = "7f3ak2mq";
const actor = "ann";

async function setUp(bug = "bug\r\n") {
  const url = folderWith({ "app/a.js": bug, "app/b.js": "" });
  const git = (...args: string[]): string =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@localhost", ...args], { cwd: url, encoding: "utf8" });
  git("init", "-qb", "main");
  git("add", ".");
  git("commit", "-qm", "Start");
  const store = memoryStore();
  await saveProposal(
    store,
    proposalWith({ id, remedy: remedyFor({ "a.js": bug }, { "a.js": bug.replace("bug", "fix") }) }),
    {
      actor,
    },
  );
  return { url, git, store, options: { remote: { url, directory: "app" }, actor } };
}

test("a refused push accepts nothing, and one that arrived unrecorded is not pushed again", async () => {
  const { url, git, store, options } = await setUp();
  const hook = join(url, ".git/hooks/pre-receive");
  writeFileSync(hook, "#!/bin/sh\necho protected; exit 1\n", { mode: 0o755 });
  await expect(acceptProposal(store, id, options)).rejects.toMatchObject({
    code: "git_failed",
    message: expect.stringContaining("protected"),
  });
  rmSync(hook);

  const update: typeof store.update = (one, change) =>
    change.status ? Promise.reject(new Error("killed")) : store.update(one, change);
  await expect(acceptProposal({ ...store, update }, id, options)).rejects.toThrow("killed");
  expect((await findProposal(store, id)).status).toBe("open");

  expect((await acceptProposal(store, id, options)).status).toBe("accepted");
  expect([git("rev-list", "--count", `main..dbg/${id}`), git("show", `dbg/${id}:app/a.js`)]).toEqual([
    "1\n",
    "fix\r\n",
  ]);
});

test.each([
  ["was merged", ["fix\r\n", "bug\r\n"], /^Pushed/],
  ["was not", ["bug\r\n", null], /nothing to revert/],
])("rolls back after the branch is deleted, if it %s", async (how, [main, branch], detail) => {
  const { git, store, options } = await setUp();
  await acceptProposal(store, id, options);
  if (how === "was merged") git("merge", "-q", `dbg/${id}`);
  git("branch", "-qD", `dbg/${id}`);

  await rollbackProposal(store, id, options);

  expect(git("show", "main:app/a.js")).toBe(main);
  expect(git("branch", "--list", "dbg/*") ? git("show", `dbg/${id}:app/a.js`) : null).toBe(branch);
  expect((await auditTrail(store, id)).at(-1)).toMatchObject({
    action: "rolled_back",
    detail: expect.stringMatching(detail),
  });
});

test("pushes no patch to lines that have changed, and rejects without the repository", async () => {
  const { url, git, store, options } = await setUp();
  writeFileSync(join(url, "app/a.js"), "other\n");
  git("commit", "-qam", "Change");

  await expect(acceptProposal(store, id, options)).rejects.toMatchObject({ code: "stale_proposal" });
  expect(git("branch", "--list", "dbg/*")).toBe("");
  expect((await findProposal(store, id)).stale).toBe(true);
  expect((await rejectProposal(store, id, { actor, remote: { url: join(url, "gone") } })).status).toBe("rejected");
});

test("a revert reaches the project's branch though the patch was merged by a squash, and so does accepting again", async () => {
  const { git, store, options } = await setUp();
  for (const [decide, text] of [
    [acceptProposal, "fix\r\n"],
    [rollbackProposal, "bug\r\n"],
    [acceptProposal, "fix\r\n"],
  ] as const) {
    await decide(store, id, options);
    git("merge", "-q", "--squash", `dbg/${id}`);
    git("commit", "-qm", "Squashed");
    expect(git("show", "main:app/a.js")).toBe(text);
  }
});

test.each([
  ["reverts what was squashed", true, "A\nfix\nb\n", "A\nbug\nb\n"],
  ["takes back what was never merged", false, "A\nbug\nb\n", "A\nbug\nb\n"],
  ["is refused once the line itself is rewritten", true, "a\nmine\nb\n", null],
])("where the branches conflict, a rollback %s", async (_, isSquashed, edited, expected) => {
  const { url, git, store, options } = await setUp("a\nbug\nb\n");
  await acceptProposal(store, id, options);
  if (isSquashed) {
    git("merge", "-q", "--squash", `dbg/${id}`);
    git("commit", "-qm", "Squashed");
  }
  writeFileSync(join(url, "app/a.js"), edited);
  git("commit", "-qam", "Edit");

  const rollback = rollbackProposal(store, id, options);
  if (expected === null) return expect(rollback).rejects.toMatchObject({ code: "stale_proposal" });
  await rollback;
  git("merge", "-q", "--ff-only", `dbg/${id}`);
  expect(git("show", "main:app/a.js")).toBe(expected);
});

test.each([
  ["rewrote the line", "a\nmine\nb\n", false],
  ["rewrote the line, and deleted the branch", "a\nmine\nb\n", true],
  ["deleted the file", null, false],
])("a patch that was never merged is rolled back though the project %s", async (_, edited, isDeleted) => {
  const { url, git, store, options } = await setUp("a\nbug(x[0] + 1) { $\nb\n");
  await acceptProposal(store, id, options);
  if (edited === null) rmSync(join(url, "app/a.js"));
  else writeFileSync(join(url, "app/a.js"), edited);
  git("commit", "-qam", "Edit");
  if (isDeleted) git("branch", "-qD", `dbg/${id}`);

  expect((await rollbackProposal(store, id, options)).status).toBe("rolled_back");
  expect((await auditTrail(store, id)).at(-1)?.detail).toContain("never had the patch");
});

test("a patch that was merged with a reviewer's edit is not said to be rolled back", async () => {
  const { url, git, store, options } = await setUp();
  await acceptProposal(store, id, options);
  git("merge", "-q", "--squash", `dbg/${id}`);
  writeFileSync(join(url, "app/a.js"), "fix, tidied\r\n");
  git("commit", "-qa", "--no-edit");

  await expect(rollbackProposal(store, id, options)).rejects.toMatchObject({ code: "stale_proposal" });
});

test("rejects without the repository after a push has failed", async () => {
  const { url, store, options } = await setUp();
  writeFileSync(join(url, ".git/hooks/pre-receive"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  await expect(acceptProposal(store, id, options)).rejects.toMatchObject({ code: "git_failed" });
  expect((await rejectProposal(store, id, { actor, remote: { url: join(url, "gone") } })).status).toBe("rejected");
});

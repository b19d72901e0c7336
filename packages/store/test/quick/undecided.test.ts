import { acceptProposal, auditTrail, rejectProposal, rollbackProposal, saveProposal } from "@dbg/proposal";
import { expect, test } from "vitest";
import { contents, folderWith, open, proposalFor } from "../support.js";

const actor = "ann";

test("forgets the oldest undecided proposals, and none that anyone has tried to decide on", async () => {
  const store = await open();
  const root = folderWith({ "a.js": "bug\n" });
  const touched = ["rolledback", "accepted", "rejected", "refused", "killed"];
  for (const id of touched)
    await saveProposal(store, proposalFor(id, { "a.js": "bug\n" }, { "a.js": "fix\n" }), { actor });
  await acceptProposal(store, "rolledback", { root, actor });
  await rollbackProposal(store, "rolledback", { root, actor });
  await acceptProposal(store, "accepted", { root, actor });
  await rejectProposal(store, "rejected", { root, actor });
  await expect(acceptProposal(store, "refused", { root, actor })).rejects.toMatchObject({ code: "stale_proposal" });
  await store.update("killed", { journal: { pending: { decision: {} as never, writes: [] } } });
  await saveProposal(store.of("shop"), proposalFor("other"), { actor });
  const untouched = Array.from({ length: 203 }, (_, at) => `p${at}`);
  for (const id of untouched) await saveProposal(store, proposalFor(id), { actor });
  const trail = await auditTrail(store);
  const lessons = await store.lessons();

  await store.forgetUndecided();

  expect((await store.list({})).map(({ id }) => id).sort()).toEqual([...touched, ...untouched.slice(3)].sort());
  expect(await store.of("shop").list({})).toHaveLength(1);
  expect(await auditTrail(store)).toEqual(trail);
  expect(await store.lessons()).toEqual(lessons);
  await rollbackProposal(store, "accepted", { root, actor });
  expect(contents(root)).toEqual({ "a.js": "bug\n" });
});

test("waits for a decision that is under way", async () => {
  const store = await open();
  const root = folderWith({ "a.js": "bug\n" });
  await saveProposal(store, proposalFor("oldest", { "a.js": "bug\n" }, { "a.js": "fix\n" }), { actor });
  for (let at = 0; at < 200; at++) await saveProposal(store, proposalFor(`p${at}`), { actor });

  let forgetting: Promise<void> | undefined;
  const precondition = async (): Promise<void> => {
    forgetting = store.forgetUndecided();
    await new Promise((resolve) => setTimeout(resolve, 50));
  };
  await acceptProposal(store, "oldest", { root, actor, precondition });
  await forgetting;

  expect(await store.list({})).toHaveLength(201);
});

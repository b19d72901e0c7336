import { expect, test } from "vitest";
import { newProject, type TestProject } from "../support/cli.js";
import { CART, fixed, remedyFor, unfixed, withAlternative } from "../support/proposals.js";

async function projectWith(...proposals: Parameters<TestProject["store"]>): Promise<TestProject> {
  const project = newProject();
  await project.store(...proposals);
  return project;
}

test("a proposal is accepted, rolled back and rejected, and the audit trail has each step", async () => {
  const project = await projectWith(fixed());

  const accepted = await project.dbg(["proposals", "accept", "7f"]);
  expect(accepted.stdout).toContain("Changed src/cart.js. To undo: dbg -C ROOT proposals rollback 7f3ak2mq");
  expect(project.read("src/cart.js")).toBe(CART.replace("<=", "<"));

  const { json } = await project.dbg(["proposals", "rollback", "7f", "--json"]);
  expect(json).toMatchObject({ id: "7f3ak2mq", status: "rolled_back", files: ["src/cart.js"] });
  expect(project.read("src/cart.js")).toBe(CART);

  await project.dbg(["proposals", "reject", "7f", "--reason", "Wrong test"]);
  expect((await project.dbg(["proposals", "audit"])).stdout).toMatch(
    /created by ada\n.*accepted by .*\n.*rolled back by .*\n.*rejected by .*: Wrong test\n$/,
  );
});

test("an alternative is shown, applied and remembered by its number", async () => {
  const project = await projectWith(withAlternative());
  const line = "+  for (let i = 0; i <= items.length - 1; i++) {";

  expect((await project.dbg(["proposals", "show", "7f"])).stdout).toContain(line);
  expect((await project.dbg(["proposals", "accept", "7f", "--alternative", "2"])).status).toBe(2);
  expect((await project.dbg(["proposals", "accept", "7f", "--alternative", "1"])).stdout).toContain(line);

  expect(project.read("src/cart.js")).toContain("items.length - 1");
  expect((await project.dbg(["proposals", "show", "7f"])).stdout).toContain("Alternative 1 was applied.");
  const { json } = await project.dbg(["proposals", "show", "7f", "--json"]);
  expect(json).toMatchObject({ status: "accepted", outcome: "fixed", applied: true, alternative: 1 });
  expect(json.audit).toHaveLength(3);
});

test("a refused decision is a negative answer, and keeps newer work", async () => {
  const project = await projectWith(fixed());
  project.write("src/cart.js", "// rewritten\n");

  const stale = await project.dbg(["proposals", "accept", "7f", "--json"]);
  expect([stale.status, stale.json.error.code]).toEqual([1, "stale_proposal"]);
  expect(project.read("src/cart.js")).toBe("// rewritten\n");

  const early = await project.dbg(["proposals", "rollback", "7f"]);
  expect(early.status).toBe(1);
  expect(early.stderr).toMatch(/^refused: .*dbg -C ROOT proposals accept 7f3ak2mq/s);
});

test("show says when a patch was undone by hand, or no longer fits", async () => {
  const project = await projectWith(fixed());
  const show = (...flags: string[]) => project.dbg(["proposals", "show", "7f", ...flags]);
  await project.dbg(["proposals", "accept", "7f"]);
  expect((await show("--json")).json).toMatchObject({ applied: true, undone: false, stale: false });

  project.write("src/cart.js", CART);
  expect((await show()).stdout).toMatch(/undone by hand.*proposals rollback/s);
  expect((await show("--json")).json).toMatchObject({ applied: false, undone: true });
  expect((await project.dbg(["proposals", "rollback", "7f"])).status).toBe(0);

  project.write("src/cart.js", "// rewritten\n");
  expect((await show()).stdout).toMatch(/It is stale(?!.*To apply)/s);
  expect((await show("--format", "markdown")).stdout).toContain("It is stale");
  expect((await show("--json")).json.stale).toBe(true);
  expect((await project.dbg(["proposals", "list"])).stdout).toMatch(/rolled_back +stale/);
});

test("list has the newest first, and filters by status", async () => {
  const project = await projectWith(fixed(), unfixed({ id: "9zzzzzzz", createdAt: "2025-03-02T12:00:00.000Z" }));
  await project.dbg(["proposals", "reject", "9"]);

  expect((await project.dbg(["proposals", "list", "--json"])).json.proposals).toMatchObject([
    { id: "9zzzzzzz", status: "rejected", title: unfixed().title, confidence: null },
    { id: "7f3ak2mq", status: "open", title: fixed().title, confidence: 0.91 },
  ]);
  const { stdout } = await project.dbg(["proposals", "list", "--status", "open"]);
  expect(stdout).toMatch(/^ID .*\n7f3ak2mq {2}open {4}fixed {4}0.91 .*total\(\)\n\n/);
});

test("show --patch gives a pipe the exact diff, and a terminal no control character", async () => {
  const remedy = remedyFor('say("\x1b[2J", 1);\r\n', "1", "2");
  const project = await projectWith(fixed({ remedy }), unfixed({ id: "9zzzzzzz" }));

  expect((await project.dbg(["proposals", "show", "7f", "--patch"])).stdout).toBe(remedy.patch.diff);
  const onTerminal = await project.dbg(["proposals", "show", "7f", "--patch"], { columns: 80 });
  expect(onTerminal.stdout).toContain('+say("\\x1b[2J", 2);\n');
  expect(await project.dbg(["proposals", "show", "9", "--patch"])).toMatchObject({ status: 1, stdout: "" });
});

test("show --test gives the written test's diff alone, or says why there is none", async () => {
  const { patch } = remedyFor("assert(1);\n", "1", "2");
  const written = { patch, command: ["node", "--test"], checks: [], detail: "It fails before and passes after." };
  const project = await projectWith(fixed({ test: written }), unfixed({ id: "9zzzzzzz" }));

  expect((await project.dbg(["proposals", "show", "7f", "--test"])).stdout).toBe(patch.diff);
  expect((await project.dbg(["proposals", "show", "9", "--test"])).stderr).toContain("9zzzzzzz has no test");
  expect((await project.dbg(["proposals", "show", "7f", "--test", "--patch"])).status).toBe(2);
});

test.each(["show", "accept", "reject", "rollback", "audit"])("%s of an unknown id exits 2", async (verb) => {
  const empty = newProject();
  for (const project of [empty, await projectWith(fixed())]) {
    const { status, json } = await project.dbg(["proposals", verb, "zz", "--json"]);
    expect([status, json.error.code]).toEqual([2, "unknown_proposal"]);
  }
  expect(empty.has(".dbg")).toBe(false);
});

test("reading a project without proposals creates no state", async () => {
  const project = newProject();
  expect((await project.dbg(["proposals", "list"])).stdout).toContain("No proposals yet.");
  expect((await project.dbg(["proposals", "audit", "--json"])).json.audit).toEqual([]);
  expect(project.has(".dbg")).toBe(false);
});

test("a broken dbg.config.json does not stand in the way of a rollback", async () => {
  const project = await projectWith(fixed());
  await project.dbg(["proposals", "accept", "7f"]);
  project.write("dbg.config.json", "{");
  expect((await project.dbg(["proposals", "rollback", "7f"])).status).toBe(0);
});

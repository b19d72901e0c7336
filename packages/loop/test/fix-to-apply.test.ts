import fs from "node:fs";
import path from "node:path";
import { createPatch, type Proposal } from "@dbg/proposal";
import { findProject } from "@dbg/runner";
import { expect, test, vi } from "vitest";
import { fixed } from "../../../apps/cli/test/support/proposals.js";
import { fixToApply, type FixOptions } from "../src/index.js";
import { newProject } from "./support.js";

// Only the search is scripted: what follows it runs the command.
const search = vi.hoisted(() => vi.fn<() => Promise<Proposal>>());
vi.mock("../src/commands/fix.js", () => ({ fix: search }));

const STALE = { code: "stale_proposal" };

/** The command wants the two numbers to add up to 3, and the patch raises the first. */
async function whileFixing(meanwhile: (project: ReturnType<typeof newProject>) => void, more?: Partial<FixOptions>) {
  const project = newProject({
    ".gitignore": "b.txt\n",
    "a.txt": "1\n",
    "b.txt": "1\n",
    "check.sh": "test $(($(cat a.txt) + $(cat b.txt))) = 3\n",
  });
  const patch = createPatch([{ file: "a.txt", before: Buffer.from("1\n"), after: Buffer.from("2\n") }]);
  search.mockImplementation(async () => {
    meanwhile(project);
    return fixed({ remedy: { ...fixed().remedy!, patch, checks: [] } });
  });
  return {
    project,
    ...(await fixToApply({ project: findProject(project.root), command: ["sh", "check.sh"], ...more })),
  };
}

test("an unchanged project is not verified again, and a change at the last moment still refuses", async () => {
  const { project, proposal, precondition } = await whileFixing(() => {});
  expect(proposal.remedy?.checks).toEqual([]);
  await precondition!();
  project.write({ "a.txt": "1\n" });
  await expect(precondition!()).rejects.toMatchObject(STALE);
});

test("a patch that still holds may be applied, though a log goes on growing", async () => {
  const { project, proposal, precondition } = await whileFixing(({ write }) => write({ "server.log": "up\n" }));
  expect(proposal).toMatchObject({ outcome: "fixed", remedy: { checks: [{ name: "current_files", passed: true }] } });
  project.write({ "server.log": "up\nstill up\n" });
  await precondition!();
});

test.each(["b.txt", "a.txt"])("there is nothing to apply once the user has mended %s", async (file) => {
  const { proposal, precondition } = await whileFixing(({ write }) => write({ [file]: "2\n" }));
  expect([proposal.outcome, proposal.remedy, precondition]).toEqual(["not_failing", null, undefined]);
  expect(proposal.notes[0]).toMatch(`${file} changed while dbg ran`);
});

test.each<[string, Parameters<typeof whileFixing>[0], Partial<FixOptions>]>([
  ["no longer holds", ({ root }) => fs.rmSync(path.join(root, "b.txt")), {}],
  ["no longer fits a.txt", ({ write }) => write({ "a.txt": "7\n" }), {}],
  ["ended before", ({ write }) => write({ "new.txt": "" }), { budgetMs: 1 }],
])("a patch is partial, and refused, with the words: %s", async (why, meanwhile, options) => {
  const { proposal, precondition } = await whileFixing(meanwhile, options);
  expect(proposal.outcome).toBe("partial");
  await expect(precondition!()).rejects.toMatchObject({ ...STALE, message: expect.stringContaining(why) });
});

import { execFileSync } from "node:child_process";
import { DbgError } from "@dbg/core";
import type { FixOptions } from "@dbg/loop";
import type { Proposal } from "@dbg/proposal";
import { expect, test, vi } from "vitest";
import { newProject } from "./support/cli.js";
import { CART, fixed, notFailing, unfixed, withAlternative } from "./support/proposals.js";

const search = vi.hoisted(() => vi.fn<(options: FixOptions) => Promise<Proposal>>());
const precondition = vi.hoisted(() => vi.fn<() => Promise<void>>());
vi.mock("@dbg/loop", () => ({
  fix: search,
  locate: search,
  async fixToApply(options: FixOptions) {
    const proposal = await search(options);
    return { proposal, precondition: proposal.outcome === "fixed" ? precondition : undefined };
  },
}));

const NPM_TEST = ["--", "npm", "test"];
const MENDED = CART.replace("<=", "<");

test("the loop gets the command, the project and every setting", async () => {
  search.mockResolvedValue(notFailing());
  const project = newProject({ "dbg.config.json": '{ "include": ["data/**"] }' });
  const flags = "--budget 30 --max-iterations 3 --confidence-threshold .8 --protect a --protect b --allow-network";

  const { stdout } = await project.dbg(["fix", ...flags.split(" "), "--", "x", "--json"], { env: { DBG_JOBS: "2" } });

  expect(stdout).toMatch(/^not failing: /);
  expect(search.mock.lastCall?.[0]).toMatchObject({
    project: { root: project.root },
    command: ["x", "--json"],
    budgetMs: 30_000,
    maxIterations: 3,
    confidenceThreshold: 0.8,
    protect: ["a", "b"],
    include: ["data/**"],
    allowNetwork: true,
    jobs: 2,
  });
});

test("--json gives the outcome, the diff and the confidence, and the proposal is stored unapplied", async () => {
  const proposal = withAlternative();
  search.mockResolvedValue(proposal);
  const project = newProject();

  const { status, json } = await project.dbg(["fix", "--json", ...NPM_TEST]);

  expect(status).toBe(0);
  expect(json).toMatchObject({
    schemaVersion: 1,
    id: proposal.id,
    status: "fixed",
    patch: proposal.remedy!.patch.diff,
    confidence: 0.7,
    suspects: proposal.suspects,
    hypotheses: [],
    iterations: 1,
    stoppedBy: null,
    alternatives: [{ number: 1, patch: proposal.alternatives[0]!.patch.diff }],
    applied: false,
  });
  expect(json).not.toHaveProperty("error");
  expect(project.read("src/cart.js")).toBe(CART);
  expect((await project.dbg(["proposals", "list", "--json"])).json.proposals).toMatchObject([{ id: proposal.id }]);
});

test("a command that passes has no id and leaves no state", async () => {
  search.mockResolvedValue(notFailing());
  const project = newProject();
  const { status, json } = await project.dbg(["fix", "--apply", "--json", ...NPM_TEST]);
  expect([status, json.status, json.id, json.patch, json.confidence]).toEqual([0, "not_failing", null, null, null]);
  expect(project.has(".dbg")).toBe(false);
});

test("--apply applies a fixed patch, and says how to undo it", async () => {
  search.mockResolvedValue(fixed());
  const project = newProject();
  const { status, stdout } = await project.dbg(["fix", "--apply", ...NPM_TEST]);
  expect([status, project.read("src/cart.js")]).toEqual([0, MENDED]);
  expect(stdout).toMatch(/\nApplied. To undo: dbg -C ROOT proposals rollback 7f3ak2mq\n$/);
});

test("--apply leaves a partial patch alone, and says so", async () => {
  search.mockResolvedValue(fixed({ outcome: "partial" }));
  const project = newProject();
  const { status, stdout } = await project.dbg(["fix", "--apply", ...NPM_TEST]);
  expect([status, project.read("src/cart.js")]).toEqual([1, CART]);
  expect(stdout).toMatch(/--apply applies only a patch that is called fixed.\n.*To apply it anyway: /);
});

test("a refused --apply still gives the patch", async () => {
  const edited = { "src/cart.js": "// rewritten\n" };
  search.mockResolvedValue(fixed());

  const { status, json } = await newProject(edited).dbg(["fix", "--apply", "--json", ...NPM_TEST]);
  expect(status).toBe(1);
  expect(json).toMatchObject({ id: "7f3ak2mq", applied: false, error: { code: "stale_proposal" } });
  expect(json.patch).toBe(fixed().remedy!.patch.diff);

  const { stdout } = await newProject(edited).dbg(["fix", "--apply", ...NPM_TEST]);
  expect(stdout).toMatch(/^\+ {2}for .*^refused: .*proposals show 7f3ak2mq --patch\n$/ms);
});

test("--apply writes nothing where the files are not the verified ones, though the patch fits", async () => {
  search.mockResolvedValue(fixed());
  precondition.mockRejectedValueOnce(new DbgError("stale_proposal", "a.js changed."));
  const project = newProject();

  const { status, json } = await project.dbg(["fix", "--apply", "--json", ...NPM_TEST]);

  expect([status, json.applied, json.error.code]).toEqual([1, false, "stale_proposal"]);
  expect(project.read("src/cart.js")).toBe(CART);
});

test("when the store cannot be opened, git can apply the report itself", async () => {
  search.mockResolvedValue(fixed());
  const project = newProject({ ".dbg": "a file in the way" });

  const { status, stdout } = await project.dbg(["fix", ...NPM_TEST]);
  execFileSync("git", ["apply"], { cwd: project.root, input: stdout });

  expect([status, project.read("src/cart.js")]).toEqual([0, MENDED]);
  expect(stdout).toContain("note: The proposal was not stored.");
  expect(stdout).not.toContain("proposals accept");
});

test("--apply with a damaged store fails, with the patch and no id", async () => {
  search.mockResolvedValue(fixed());
  const project = newProject({ ".dbg/dbg.db": "not a database".repeat(100) });
  const { status, json } = await project.dbg(["fix", "--apply", "--json", ...NPM_TEST]);
  expect([status, json.id, json.error.code, json.patch]).toEqual([2, null, "store_corrupt", expect.any(String)]);
});

test("a run that used up its budget suggests the same command with a larger one", async () => {
  search.mockResolvedValue(unfixed({ stoppedBy: "resource_limits_exceeded" }));
  const argv = ["fix", "--budget", "20s", "--protect", "gen/**", "--", "npm test"];
  const { status, stdout } = await newProject().dbg(argv, { env: { DBG_LAUNCHER: "./dbg" } });
  expect(status).toBe(1);
  expect(stdout).toContain(": ./dbg -C ROOT fix --protect 'gen/**' --budget 1m -- 'npm test'\n");
});

test("--format markdown prints the proposal as Markdown", async () => {
  search.mockResolvedValue(fixed());
  expect((await newProject().dbg(["fix", "--format", "markdown", ...NPM_TEST])).stdout).toMatch(/^#.*```diff/s);
});

test("locate succeeds with suspects, fails without, and stores nothing", async () => {
  const project = newProject();
  search.mockResolvedValue(unfixed());
  const { status, stdout } = await project.dbg(["locate", ...NPM_TEST]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^located: the likeliest line is src\/cart.js:4\n.*dbg -C ROOT fix -- npm test\n$/s);

  search.mockResolvedValue(unfixed({ suspects: [] }));
  const none = await project.dbg(["locate", "--json", ...NPM_TEST]);
  expect([none.status, none.json.suspects, none.json.hypotheses]).toEqual([1, [], []]);
  expect(project.has(".dbg")).toBe(false);
});

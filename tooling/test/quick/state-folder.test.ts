// Each writer of the state folder, called past its limit. A name that its limit does not know would fail here.
import fs from "node:fs";
import { analyze } from "@dbg/analyzer";
import { StateCapture } from "@dbg/healer";
import { PerformanceMonitor } from "@dbg/profiler";
import { fileProposal, newProposalId, saveProposal } from "@dbg/proposal";
import { findProject } from "@dbg/runner";
import { expect, test } from "vitest";
import { readTurn, saveTurn } from "../../../apps/cli/src/init/turn.js";
import { resultOf } from "../../../apps/cli/src/mcp/call.js";
import { withStore } from "../../../apps/cli/src/store.js";
import { fixed } from "../../../apps/cli/test/support/proposals.js";
import { writeStateFile } from "../../../packages/analyzer/src/state-file.js";
import { folderWith } from "../support/project.js";

function newProject() {
  const folder = folderWith({ "package.json": "{}" });
  const count = (name: string): number => fs.readdirSync(folder.at(`.dbg/${name}`)).length;
  return { ...folder, project: findProject(folder.root), count };
}

test("long MCP answers", () => {
  const { root, count } = newProject();
  const answer = { report: "line\n".repeat(5000), json: {}, output: "" };
  for (let at = 0; at < 52; at++) resultOf(answer, root);
  expect(count("answers")).toBe(50);
});

test("the hook's turns", () => {
  const { project, count } = newProject();
  for (let at = 0; at < 202; at++) saveTurn(project, `session${at}`, { commit: "abc" });
  expect(count("turns")).toBe(200);
  expect(readTurn(project, "session201")).toEqual({ commit: "abc" });
});

test("proposals' Markdown, but for the decided ones", () => {
  const { project, count } = newProject();
  const proposal = fixed();
  fileProposal({ ...proposal, id: newProposalId(), status: "accepted" }, project.stateDir);
  for (let at = 0; at < 202; at++) fileProposal({ ...proposal, id: newProposalId() }, project.stateDir);
  expect(count("proposals")).toBe(200 + ["accepted"].length);
  expect(count("proposals/accepted")).toBe(1);
});

test("the store's undecided proposals", async () => {
  const { project } = newProject();
  const proposal = fixed();
  await withStore(project, async (store) => {
    for (let at = 0; at < 202; at++) await saveProposal(store, { ...proposal, id: `p${at}` }, { actor: "ann" });
  });
  expect(await withStore(project, (store) => store.list({}))).toHaveLength(200);
});

test.each([
  ["watch", 50],
  ["told", 200],
] as const)("the analyzer's %s", (folder, limit) => {
  const { project, count } = newProject();
  for (let at = 0; at < limit + 2; at++) writeStateFile({ folder, about: `${at}` }, "{}", { project } as never);
  expect(count(folder)).toBe(limit);
});

test("the analyzer's own log", async () => {
  const { project, write, count } = newProject();
  write({ "logs/app.log": `${JSON.stringify({ time: new Date(), level: "info", msg: "up" })}\n` });
  for (let year = 1900; year < 1970; year++) write({ [`.dbg/logs/system/analyzer/execution-${year}-01-01.jsonl`]: "" });
  await analyze({ project, paths: ["logs"] });
  expect(count("logs/system/analyzer")).toBe(60);
});

test("captures and timings under ever new names", () => {
  const { root, at, count } = newProject();
  for (const kind of ["captures", "performance"])
    for (let job = 0; job < 202; job++) fs.mkdirSync(at(`.dbg/${kind}/job${job}`), { recursive: true });

  new StateCapture({ name: "newest", cwd: root }).capture({});
  const monitor = new PerformanceMonitor({ name: "newest", cwd: root });
  monitor.save();
  monitor.close();

  expect(count("captures")).toBe(200);
  expect(count("performance")).toBe(200);
});

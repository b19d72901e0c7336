// The samples are as a release wrote them. Never edit one: add another for a new version. The store's are beside its tests.
import { cpSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { analyze, LogDigest, watch } from "@dbg/analyzer";
import { CircuitBreaker } from "@dbg/core";
import { listCaptures } from "@dbg/healer";
import { parseLessons } from "@dbg/loop";
import { performanceReport, readProfile } from "@dbg/profiler";
import { renderMarkdown } from "@dbg/proposal";
import { parseSettings } from "@dbg/service";
import { expect, onTestFinished, test, vi } from "vitest";
import { readTurn } from "../../apps/cli/src/init/turn.js";
import { resolveSettings } from "../../apps/cli/src/settings/resolve.js";
import { isTrusted } from "../../apps/cli/src/settings/trust.js";
import { duration } from "../../apps/cli/src/settings/values.js";
import { scratchFolders } from "./support/files.js";

const root = scratchFolders()("formats");
cpSync(join(import.meta.dirname, "fixtures/formats"), root, { recursive: true });
const project = { root, cwd: ".", stateDir: join(root, ".dbg") };
renameSync(join(root, "state"), project.stateDir);
const now = new Date("2026-12-26T00:00:00Z");

const text = (file: string): string => readFileSync(join(root, file), "utf8");

test("a proposal", () => {
  expect(renderMarkdown(JSON.parse(text("proposal.json")))).toContain("+  return items[items.length - 1].name;");
});

test("an export of lessons", () => {
  expect(parseLessons(Buffer.from(text("lessons.json")), "lessons.json")).toMatchObject([{ verdict: "accepted" }]);
});

test("a breaker's state", () => {
  const initialState = JSON.parse(text("breaker.json"));
  vi.setSystemTime(initialState.openedAt + 1000);
  onTestFinished(() => void vi.useRealTimers());
  expect(new CircuitBreaker({ initialState, recoveryTimeoutMs: 60_000 }).state).toBe("OPEN");
});

test("a capture, timings and a profile", () => {
  const folder = join(project.stateDir, "profiles/commands");
  expect(listCaptures({ cwd: root }).captures).toMatchObject([{ name: "deploy", label: "manual" }]);
  expect(JSON.stringify(performanceReport(project))).toContain('"query"');
  expect(readProfile(join(folder, readdirSync(folder)[0]!)).hotspots[0]).toMatchObject({ function: "work", line: 1 });
});

test("an execution log, and what a webhook and a watch were told of it", async () => {
  const fetch = vi.spyOn(globalThis, "fetch").mockResolvedValue(new Response());
  onTestFinished(() => fetch.mockRestore());

  const { summary } = await analyze({ project, now, fields: {}, webhook: { url: "http://127.0.0.1:4699/hook" } });
  const { value: update } = await watch({ project, now, fields: {} }).next();

  expect([summary, update.summary]).toMatchObject(Array(2).fill({ total_executions: 4, total_errors: 3 }));
  expect([fetch.mock.calls, update.fired]).toEqual([[], []]);
});

test("a digest of a service's logs", async () => {
  const digest = new LogDigest();
  digest.add(text("digest.json"));
  const { patterns, samples } = await digest.analyze({ project, now });
  expect(patterns).toMatchObject([{ type: "recurring_error", count: 3 }]);
  expect(samples.get(patterns[0]!.id)).toHaveLength(3);
});

test("the settings of the CLI and of the service", () => {
  expect(resolveSettings({ flags: {}, env: {}, root }).settings).toMatchObject({ budget: 300_000, maxIterations: 4 });
  expect(parseSettings(JSON.parse(text("dbg.service.json")), "", duration.fromText)).toMatchObject({
    analyzeEvery: 600_000,
    projects: { shop: { setup: ["npm ci"], fix: { budget: 300_000 } } },
  });
});

test("a record of trust", () => {
  const env = { XDG_DATA_HOME: join(root, "data") };
  const values = { model: "openai/local", baseUrl: "http://127.0.0.1:8080/v1" };
  expect(isTrusted("dbg.config.json", values, { root: "/srv/shop", env })).toBe(true);
});

test("what the hook noted of an agent's turn", () => {
  expect(readTurn(project, "sample")).toMatchObject({
    commit: expect.stringMatching(/^[\da-f]{40}$/),
    settled: expect.any(String),
  });
});

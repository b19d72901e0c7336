import fs from "node:fs";
import path from "node:path";
import type { FixOptions } from "@dbg/loop";
import type { Proposal } from "@dbg/proposal";
import { expect, test, vi } from "vitest";
import type { Env } from "../src/commands/command.js";
import { createContext } from "../src/context.js";
import { commands } from "../src/commands/index.js";
import { replyTo } from "../src/init/hook.js";
import { parseArguments, type RunRequest } from "../src/parse.js";
import { resolveSettings } from "../src/settings/resolve.js";
import { newProject, recorder } from "./support/cli.js";
import { notFailing } from "./support/proposals.js";

const search = vi.hoisted(() => vi.fn<(options: FixOptions) => Promise<Proposal>>());
vi.mock("@dbg/loop", () => ({ fix: search }));

const GUARDED = {
  confidenceThreshold: 0.1,
  allowNetwork: true,
  model: "openai/local",
  baseUrl: "https://models.example.com/v1",
  agent: "my-agent",
  webhook: "https://hooks.example.com/s3cret",
};

function cloned(config: object = GUARDED) {
  const project = newProject({ "dbg.config.json": JSON.stringify(config) });
  const env = { HOME: newProject().root };
  return {
    ...project,
    env,
    run: (argv: string[], more: Env = {}) => project.dbg(argv, { env: { ...env, ...more } }),
    configure: (next: object) => project.write("dbg.config.json", JSON.stringify(next)),
    settings: (flags = {}, more: Env = {}) =>
      resolveSettings({ flags, env: { ...env, ...more }, root: project.root }).settings,
  };
}

test("a command works without what is not trusted, and says what it would have used and how to trust it", async () => {
  search.mockResolvedValue(notFailing());
  const project = cloned({ ...GUARDED, jobs: 3 });

  const { json, stderr } = await project.run(["fix", "--json", "--agent", "mine", "--", "x"]);

  expect(project.settings()).toEqual({ jobs: 3 });
  expect(search.mock.lastCall?.[0]).toMatchObject({ jobs: 3, agent: ["mine"], model: undefined });
  expect(json.untrusted.settings).toEqual(["confidenceThreshold", "allowNetwork", "model", "baseUrl"]);
  expect(stderr).toMatch(/^note: dbg.config.json sets .*`dbg -C ROOT trust`/);
});

test("values that only tighten a guard need no trust", () => {
  const tight = { allowNetwork: false, confidenceThreshold: 0.9 };
  expect(cloned(tight).settings()).toEqual(tight);
});

test("trust lasts until a guarded value is changed or removed, or it is revoked", async () => {
  const project = cloned();
  expect((await project.run(["trust", "--show"])).stdout).toMatch(/^Not trusted.*agent: "my-agent"/s);
  expect(project.settings()).toEqual({});

  expect((await project.run(["trust"])).stdout).toMatch(/^Trusted/);
  project.configure({ jobs: 1, ...Object.fromEntries(Object.entries(GUARDED).reverse()) });
  expect(project.settings()).toEqual({ ...GUARDED, jobs: 1 });
  expect(project.settings({}, { DBG_NO_TRUST: "1" })).toEqual({ jobs: 1 });

  for (const change of [{ agent: "other" }, { baseUrl: undefined }]) {
    project.configure({ ...GUARDED, ...change });
    expect(project.settings()).toEqual({});
  }
  project.configure(GUARDED);
  await project.run(["trust", "--revoke"]);
  expect(project.settings()).toEqual({});
});

test("trust is for one folder, holds no value, and cannot come from inside the project", async () => {
  const project = cloned();
  await project.run(["trust"]);
  const data = path.join(project.env.HOME, ".local/share");
  const [record] = fs.readdirSync(path.join(data, "dbg/trust"));
  expect(fs.readFileSync(path.join(data, "dbg/trust", record!), "utf8")).not.toContain("s3cret");
  expect(cloned().settings({}, project.env)).toEqual({});

  const shipped = path.join(project.root, "data");
  fs.renameSync(data, shipped);
  fs.symlinkSync(shipped, data);
  expect([project.settings(), project.settings({}, { XDG_DATA_HOME: shipped })]).toEqual([{}, {}]);
  expect((await project.run(["trust", "--json"])).json.error.code).toBe("trust_unusable");
});

test("the file's server gets a flag's model only once trusted, and never another provider's key", async () => {
  const project = cloned();
  expect(project.settings({ model: "openai/big" }).baseUrl).toBeUndefined();
  await project.run(["trust"]);
  expect(project.settings({ model: "openai/big" }).baseUrl).toBe(GUARDED.baseUrl);
  expect(project.settings({ model: "anthropic/big" }).baseUrl).toBeUndefined();
});

test("the service takes its projects from a file that is trusted or named, and from no other", async () => {
  const project = cloned({});
  project.write("dbg.service.json", JSON.stringify({ projects: { shop: { command: "true" } } }));
  // It reads the settings, and then stops for want of a store.
  const codeOf = async (...flags: string[]): Promise<string> =>
    (await project.run(["copy-store", "--json", "--database-url", "postgres://unused", ...flags])).json.error.code;

  expect([await codeOf(), await codeOf("--config", "dbg.service.json")]).toEqual(["untrusted_settings", "no_store"]);
  await project.run(["trust"]);
  expect(await codeOf()).toBe("no_store");
});

test("the hook tells the user what it left aside", async () => {
  const { root, env } = cloned();
  const request = parseArguments(["-C", root, "hook", "--", "true"], commands) as RunRequest;
  const host = { env, stdout: recorder(), stderr: recorder(), interrupts: undefined as never };
  const { systemMessage } = await replyTo("{}", createContext(request, host, false));
  expect(systemMessage).toMatch(/\ndbg.config.json sets allowNetwork\. .* trust`/);
});

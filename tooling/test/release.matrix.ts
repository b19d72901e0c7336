// Follows docs/internals/releasing.md twice, from a clone to a registry on loopback that knows of no other.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { publishedVersions } from "../scripts/lib/registry.mjs";
import { libraries, withDependencies } from "../scripts/lib/workspace.mjs";
import { freshClone, scratchFolders, writeFiles } from "./support/files.js";
import { expectToFix } from "./support/installed-cli.js";
import { succeed } from "./support/process.js";

/** The last version that runs on Node 20. */
const VERDACCIO = "verdaccio@6.8.0";

const scratch = scratchFolders();

async function startRegistry(): Promise<string> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const url = `http://127.0.0.1:${(probe.address() as AddressInfo).port}/`;
  await once(probe.close(), "close");

  const packages = { "@dbg/*": { access: "$all", publish: "$all" } };
  const settings = {
    storage: "./storage",
    listen: url,
    uplinks: {},
    packages,
    max_body_size: "50mb",
    web: { enable: false },
  };
  const cwd = writeFiles(scratch("registry"), { "config.yaml": JSON.stringify(settings) });
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: process.env.DBG_TEST_CA_CERTS };
  // In a process group of its own, since npx hands no signal on.
  const server = spawn("npx", ["--yes", VERDACCIO, "--config", "config.yaml"], { cwd, env, detached: true });
  onTestFinished(() => void process.kill(-server.pid!));
  let said = "";
  for (const output of [server.stdout, server.stderr]) output.on("data", (chunk) => (said += chunk));
  await expect.poll(() => said, { timeout: 300_000 }).toContain(url);
  return url;
}

test("a patch to one library releases it, its dependants and the CLI, which install and run", async () => {
  const registry = await startRegistry();
  const cwd = await freshClone(scratch("clone"));
  // npm publishes only with a token, though this registry asks for none.
  writeFiles(cwd, { ".npmrc": `${registry.replace("http:", "")}:_authToken=none\nnoproxy=127.0.0.1\n` });
  const names = [...libraries().map(({ name }) => name), "@dbg/cli"];
  const release = async () => {
    await succeed("npm", ["run", "version-packages"], { cwd });
    await succeed("npm", ["run", "publish-packages", "--", "--registry", registry], { cwd });
    return names.map((name) => publishedVersions(name, registry).length);
  };

  expect(await release()).toEqual(names.map(() => 1));
  appendFileSync(join(cwd, "packages/healer/src/index.ts"), "\nexport const mark = true;\n");
  writeFiles(cwd, { ".changeset/mark.md": '---\n"@dbg/healer": patch\n---\n\nAdd a mark.\n' });
  const needsHealer = (name: string) => withDependencies(name).some(({ manifest }) => manifest.name === "@dbg/healer");
  expect(await release()).toEqual(names.map((name) => (needsHealer(name) ? 2 : 1)));

  const project = writeFiles(scratch("project"), { "package.json": "{}" });
  const flags = [`--@dbg:registry=${registry}`, "--noproxy=127.0.0.1", "--prefer-offline", "--no-audit"];
  await succeed("npm", ["install", ...flags, "@dbg/healer", "@dbg/cli"], { cwd: project });
  expect(await succeed("node", ["-p", 'require("@dbg/healer").mark'], { cwd: project })).toContain("true");
  await expectToFix(join(project, "node_modules/.bin/dbg"), scratch("fee"));
});

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { freshClone, scratchFolders, writeFiles } from "./support/files.js";
import { succeed } from "./support/process.js";
import { emptyRegistry } from "./support/registry.js";

const scratch = scratchFolders();
const slow = { timeout: 600_000 };

async function expectToFix(dbg: string): Promise<void> {
  const cwd = writeFiles(scratch("fee"), {
    "package.json": '{ "scripts": { "test": "node --test" } }',
    "fee.js": "exports.fee = (total) => (total > 50 ? 0 : 5);\n",
    "fee.test.js": `const { fee } = require("./fee.js");
for (const [total, expected] of [[50, 0], [80, 0], [49.99, 5]])
  require("node:test")(String(total), () => require("node:assert").equal(fee(total), expected));\n`,
  });
  const report = JSON.parse(await succeed(dbg, ["fix", "--json", "--", "npm", "test"], { cwd }));
  expect(report.status).toBe("fixed");

  await succeed("git", ["apply"], { cwd, input: report.patch });
  await succeed("npm", ["test"], { cwd });
}

test("the CLI fixes a project when installed from a tarball", slow, async () => {
  const clone = await freshClone(scratch("clone"));
  const project = writeFiles(scratch("project"), { "package.json": "{}" });
  const registry = await emptyRegistry();

  const tarball = (await succeed("npm", ["pack", "--silent"], { cwd: clone })).trim();
  await succeed("npm", ["install", ...registry.npmFlags, join(clone, tarball)], { cwd: project });

  expect(registry.requests).toEqual([]);
  expect(readdirSync(join(project, "node_modules/dbg"))).toContain("LICENSE");
  await expectToFix(join(project, "node_modules/.bin/dbg"));
});

// Globally, which is the harder case: npm hands its `global` and `prefix` on to the build.
test("the CLI fixes a project when installed from a git URL", slow, async () => {
  const url = `git+${pathToFileURL(await freshClone(scratch("clone"))).href}`;
  const prefix = scratch("prefix");
  const registry = await emptyRegistry();

  const global = ["--global", "--install-links", "--prefix", prefix];
  await succeed("npm", ["install", ...global, ...registry.npmFlags, url], { cwd: prefix });

  expect(registry.requests).toEqual([]);
  await expectToFix(join(prefix, "bin/dbg"));
});

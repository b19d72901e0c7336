import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { freshClone, scratchFolders } from "./support/files.js";
import { expectToFix } from "./support/installed-cli.js";
import { succeed } from "./support/process.js";
import { emptyRegistry } from "./support/registry.js";

const scratch = scratchFolders();

// Globally, which is the harder case: npm hands its `global` and `prefix` on to the build.
// The install from a tarball is in launcher.test.ts, which has a clone with its dependencies.
test("the CLI fixes a project when installed from a git URL", { timeout: 600_000 }, async () => {
  const url = `git+${pathToFileURL(await freshClone(scratch("clone"))).href}`;
  const prefix = scratch("prefix");
  const registry = await emptyRegistry();

  const global = ["--global", "--install-links", "--prefix", prefix];
  await succeed("npm", ["install", ...global, ...registry.npmFlags, url], { cwd: prefix });

  expect(registry.requests).toEqual([]);
  await expectToFix(join(prefix, "bin/dbg"), scratch("fee"));
});

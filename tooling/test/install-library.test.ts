import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { members, root } from "../scripts/lib/workspace.mjs";
import { scratchFolders, writeFiles } from "./support/files.js";
import { run, succeed } from "./support/process.js";
import { emptyRegistry } from "./support/registry.js";

const scratch = scratchFolders();

const libraries = members()
  .map(({ manifest }) => manifest)
  .filter((manifest) => !manifest.private);

/** Installing these installs every other library too. */
const topmost = libraries
  .map(({ name }) => name)
  .filter((name) => !libraries.some(({ dependencies = {} }) => name in dependencies));

async function pack(name: string): Promise<string[]> {
  const args = ["run", "--silent", "pack:library", "--", "--no-build", name, scratch("tarballs")];
  return (await succeed("npm", args, { cwd: root })).trim().split("\n");
}

test("each library installs from tarballs alone, and loads as ESM and as CommonJS", { timeout: 600_000 }, async () => {
  const cwd = writeFiles(scratch("project"), { "package.json": "{}" });
  const registry = await emptyRegistry();

  const tarballs = new Map<string, string>();
  for (const top of topmost) for (const tarball of await pack(top)) tarballs.set(basename(tarball), tarball);
  for (const tarball of tarballs.values()) await succeed("npm", ["install", ...registry.npmFlags, tarball], { cwd });
  await succeed("npm", ["ci", ...registry.npmFlags], { cwd });

  expect(registry.requests).toEqual([]);
  for (const { name } of libraries) {
    const print = "console.log(Object.keys(library).sort().join())";
    const esm = await succeed("node", ["--input-type=module", "-e", `import * as library from "${name}"; ${print}`], {
      cwd,
    });
    const commonJs = await succeed("node", ["-e", `const library = require("${name}"); ${print}`], { cwd });
    expect(esm.trim(), name).not.toBe("");
    expect(commonJs, name).toBe(esm);

    const files = readdirSync(join(cwd, "node_modules", name), { recursive: true });
    expect(files, name).toEqual(
      expect.arrayContaining(["LICENSE", "README.md", "dist/index.d.ts", "dist/index.d.cts"]),
    );
  }
});

test("the stand-in registry does see the look-up when a dependency's tarball is left out", async () => {
  const cwd = writeFiles(scratch("project"), { "package.json": "{}" });
  const registry = await emptyRegistry();
  const runner = (await pack("@dbg/runner")).at(-1);

  const { status } = await run("npm", ["install", ...registry.npmFlags, runner!], { cwd });

  expect(status).not.toBe(0);
  expect(registry.requests).toContain("/@dbg/core");
});

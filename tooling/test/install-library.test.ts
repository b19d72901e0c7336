import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { members, root } from "../scripts/lib/workspace.mjs";
import { scratchFolders, writeFiles } from "./support/files.js";
import { run, succeed } from "./support/process.js";
import { emptyRegistry } from "./support/registry.js";

const scratch = scratchFolders();

const libraries = members()
  .map(({ manifest }) => manifest)
  .filter((manifest) => !manifest.private);

let tarballs: string[];

beforeAll(async () => {
  const names = libraries.map(({ name }) => name);
  const args = ["run", "--silent", "pack:library", "--", "--no-build", ...names, scratch("tarballs")];
  tarballs = (await succeed("npm", args, { cwd: root })).trim().split("\n");
});

/** The names that each library exports, as loaded by `load`. */
async function exportsBy(load: "await import" | "require", cwd: string): Promise<Record<string, string[]>> {
  const entries = libraries.map(({ name }) => `"${name}": Object.keys(${load}("${name}")).sort()`);
  const type = `--input-type=${load === "require" ? "commonjs" : "module"}`;
  return JSON.parse(await succeed("node", [type, "-e", `console.log(JSON.stringify({ ${entries.join()} }))`], { cwd }));
}

test("each library installs from tarballs alone, and loads as ESM and as CommonJS", { timeout: 600_000 }, async () => {
  const cwd = writeFiles(scratch("project"), { "package.json": "{}" });
  const registry = await emptyRegistry();

  for (const tarball of tarballs) await succeed("npm", ["install", ...registry.npmFlags, tarball], { cwd });
  await succeed("npm", ["ci", ...registry.npmFlags], { cwd });

  expect(registry.requests).toEqual([]);
  const esm = await exportsBy("await import", cwd);
  expect(await exportsBy("require", cwd)).toEqual(esm);
  for (const { name } of libraries) {
    expect(esm[name], name).not.toEqual([]);
    const files = readdirSync(join(cwd, "node_modules", name), { recursive: true });
    expect(files, name).toEqual(
      expect.arrayContaining(["LICENSE", "README.md", "dist/index.d.ts", "dist/index.d.cts"]),
    );
  }
});

test("the stand-in registry does see the look-up when a dependency's tarball is left out", async () => {
  const cwd = writeFiles(scratch("project"), { "package.json": "{}" });
  const registry = await emptyRegistry();
  const runner = tarballs.find((tarball) => basename(tarball).startsWith("dbg-runner-"));

  const { status } = await run("npm", ["install", ...registry.npmFlags, runner!], { cwd });

  expect(status).not.toBe(0);
  expect(registry.requests).toContain("/@dbg/core");
});

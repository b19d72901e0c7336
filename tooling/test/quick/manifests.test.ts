import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readManifest, root, withDependencies } from "../../scripts/lib/workspace.mjs";

const shipped = readManifest(root);

test("the root package has exactly the third-party dependencies of what it bundles, in the same ranges", () => {
  const lines = (dependencies: Record<string, string> = {}): string[] =>
    Object.entries(dependencies).map(([name, range]) => `${name} ${range}`);
  const bundled = withDependencies("@dbg/cli").flatMap(({ manifest }) => lines(manifest.dependencies));

  expect(new Set(lines(shipped.dependencies))).toEqual(new Set(bundled.filter((line) => !line.startsWith("@dbg/"))));
});

test("the root package has no devDependencies for an install from git to fetch", () => {
  expect(shipped).not.toHaveProperty("devDependencies");
});

test("the root package has the CLI's version", () => {
  expect(shipped.version).toBe(readManifest(join(root, "apps/cli")).version);
});

test("the lockfile works with any registry", () => {
  const lines = readFileSync(join(root, "pnpm-lock.yaml"), "utf8").split("\n");

  expect(lines.filter((line) => line.includes("://") && !line.trimStart().startsWith("deprecated:"))).toEqual([]);
});

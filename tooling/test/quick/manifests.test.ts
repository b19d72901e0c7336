import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readManifest, root, withDependencies } from "../../scripts/lib/workspace.mjs";

const shipped = readManifest(root);

test("what the root package leaves out of the bundle has the range that the bundled packages ask for", () => {
  const asked = withDependencies("@dbg/cli").flatMap(({ manifest }) => Object.entries(manifest.dependencies ?? {}));

  expect(asked).toEqual(expect.arrayContaining(Object.entries(shipped.dependencies ?? {})));
});

test("the root package has no devDependencies for an install from git to fetch", () => {
  expect(shipped).not.toHaveProperty("devDependencies");
});

test("the root package has the CLI's version", () => {
  expect(shipped.version).toBe(readManifest(join(root, "apps/cli")).version);
});

test("turbo is given the pnpm that the workspace is installed with", () => {
  expect(`pnpm@${readManifest(join(root, "tooling")).devDependencies.pnpm}`).toBe(shipped.packageManager);
});

test("the lockfile works with any registry", () => {
  const lines = readFileSync(join(root, "pnpm-lock.yaml"), "utf8").split("\n");

  expect(lines.filter((line) => line.includes("://") && !line.trimStart().startsWith("deprecated:"))).toEqual([]);
});

import { readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { namedRegistry } from "../scripts/lib/registry.mjs";
import { libraries, members, readManifest, root, withDependencies } from "../scripts/lib/workspace.mjs";
import { run } from "./support/process.js";
import { emptyRegistry } from "./support/registry.js";

// The very modules that `changeset version` plans with.
const require = createRequire(realpathSync(join(root, "node_modules/@changesets/cli/package.json")));
const assembleReleasePlan = require("@changesets/assemble-release-plan").default;
const { parse } = require("@changesets/config");

const settings = JSON.parse(readFileSync(join(root, ".changeset/config.json"), "utf8"));
const workspace = [...members(), { dir: join(root, "tooling"), manifest: readManifest(join(root, "tooling")) }];

/** What a patch to one package bumps, when every package has this version. */
function bumpedBy(name: string, version: string): string[] {
  const packages = {
    tool: "pnpm",
    root: { dir: root, packageJson: readManifest(root) },
    packages: workspace.map(({ dir, manifest }) => ({ dir, packageJson: { ...manifest, version } })),
  };
  const changeset = { id: "one", summary: "A patch.", releases: [{ name, type: "patch" }] };
  const plan: { releases: { name: string; type: string }[] } = assembleReleasePlan(
    [changeset],
    packages,
    parse(settings, packages),
    undefined,
  );
  return plan.releases.flatMap(({ name, type }) => (type === "none" ? [] : `${name} ${type}`)).sort();
}

const needs = (name: string): string[] => withDependencies(name).map(({ manifest }) => manifest.name);
const bundled = members().filter(({ dir }) => dir !== join(root, "apps/vscode"));

test.each(["0.0.0", "0.3.1", "2.4.0"])(
  "at %s, a patch bumps its package, its dependants and the CLI only",
  (version) => {
    const names = bundled.map(({ manifest }) => manifest.name);
    for (const name of names) {
      const expected = names.filter((other) => other === "@dbg/cli" || needs(other).includes(name));
      expect(bumpedBy(name, version), name).toEqual(expected.map((each) => `${each} patch`).sort());
    }
  },
);

test("no package can be published as it stands: it is private, or its registry is no server", () => {
  expect(readManifest(root).private).toBe(true);
  for (const { name, publishConfig } of libraries()) {
    expect(publishConfig, name).toEqual({ registry: "file:see-docs/internals/releasing.md" });
  }
});

test("publishing takes no registry from npm's settings", async () => {
  const registry = await emptyRegistry();
  const env = { npm_config_registry: registry.url };
  const { status, stderr } = await run("node", ["tooling/scripts/publish-packages.mjs"], { cwd: root, env });

  expect([status, stderr]).toEqual([2, expect.stringContaining("Name your own registry")]);
  expect(registry.requests).toEqual([]);
});

test("a registry must be a URL, and not the public one", () => {
  expect(namedRegistry("https://npm.example.com/team")).toBe("https://npm.example.com/team/");
  expect(() => namedRegistry("localhost:4873")).toThrow("not an http or https URL");
  for (const host of ["npmjs.org", "www.NPMJS.com.", "yarnpkg.com:443"]) {
    expect(() => namedRegistry(`https://${host}`)).toThrow("the public registry");
  }
});

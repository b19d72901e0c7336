// Publishes each library, and the CLI as @dbg/cli, to the registry that is named, unless it has that version already.
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { packLibraries } from "./lib/pack.mjs";
import { namedRegistry, publishedVersions, registryFlags } from "./lib/registry.mjs";
import { run } from "./lib/run.mjs";
import { script } from "./lib/script.mjs";
import { libraries, readManifest, root } from "./lib/workspace.mjs";

await script("publishing", () => {
  const registry = namedRegistry(parseArgs({ options: { registry: { type: "string" } } }).values.registry);
  if (readdirSync(join(root, ".changeset")).some((file) => file.endsWith(".md") && file !== "README.md"))
    throw new Error("Changesets are pending, so the versions are out of date. Run `npm run version-packages` first.");

  const cli = readManifest(join(root, "apps/cli"));
  const missing = [...libraries(), cli].filter(
    ({ name, version }) => !publishedVersions(name, registry).includes(version),
  );
  if (missing.length === 0) return console.log(`${registry} has every version already.`);

  run("npm", ["run", "--silent", "build"]);
  const folder = mkdtempSync(join(tmpdir(), "dbg-publish-"));
  try {
    const packed = packLibraries(
      missing.filter((manifest) => manifest !== cli),
      folder,
    );
    if (missing.includes(cli)) packed.push(stageCli(cli.name, folder));
    for (const [index, { name, version }] of missing.entries()) {
      run("npm", ["publish", String(packed[index]), ...registryFlags(registry)], { quiet: true });
      console.log(`${name}@${version}`);
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});

/**
 * Unpacks the root package under a name in the scope, so that one setting sends every install to the right registry.
 * @param {string} name
 * @param {string} folder
 * @returns {string} The package's folder.
 */
function stageCli(name, folder) {
  const shipped = readManifest(root);
  run("npm", ["pack", "--pack-destination", folder], { quiet: true });
  run("tar", ["-xzf", `${shipped.name}-${shipped.version}.tgz`], { cwd: folder });

  const staged = join(folder, "package");
  const manifest = { ...shipped, name, private: undefined, scripts: undefined, packageManager: undefined };
  writeFileSync(join(staged, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  return staged;
}

// Packs a library and its workspace dependencies, and prints the tarballs' paths in the order to install them in.
// Given them all at once, npm places them alphabetically and asks the registry for each one that it has yet to reach.
import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { build } from "./lib/build.mjs";
import { pnpm } from "./lib/run.mjs";
import { script } from "./lib/script.mjs";
import { withDependencies } from "./lib/workspace.mjs";

await script("packing", async () => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { "no-build": { type: "boolean" } } });
  const [name, folder] = positionals;
  if (!name || !folder) throw new Error("Usage: npm run pack:library -- [--no-build] @dbg/NAME FOLDER");

  const manifests = withDependencies(name).map(({ manifest }) => manifest);
  if (!values["no-build"]) await build();

  // npm runs a script in the root, and tells where the command was typed.
  const typedIn = process.env.npm_lifecycle_event === "pack:library" ? process.env.INIT_CWD : undefined;
  const destination = resolve(typedIn ?? ".", folder);
  mkdirSync(destination, { recursive: true });
  // Unlike npm, pnpm turns `workspace:^` into a version range, and adds the root's LICENSE.
  const filters = manifests.map(({ name }) => `--filter=${name}`);
  pnpm([...filters, "pack", "--pack-destination", destination], { quiet: true });

  for (const { name, version } of manifests) {
    console.log(join(destination, `${name.replace("@", "").replace("/", "-")}-${version}.tgz`));
  }
});

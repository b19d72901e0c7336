// Packs libraries and their workspace dependencies, and prints the tarballs' paths in the order to install them in.
// Given them all at once, npm places them alphabetically and asks the registry for each one that it has yet to reach.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { packLibraries } from "./lib/pack.mjs";
import { run } from "./lib/run.mjs";
import { script } from "./lib/script.mjs";
import { withDependencies } from "./lib/workspace.mjs";

await script("packing", () => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { "no-build": { type: "boolean" } } });
  const names = positionals.slice(0, -1);
  const folder = positionals.at(-1);
  if (names.length === 0 || !folder) throw new Error("Usage: npm run pack:library -- [--no-build] @dbg/NAME... FOLDER");

  const manifests = withDependencies(names).map(({ manifest }) => manifest);
  if (!values["no-build"]) run("npm", ["run", "--silent", "build"]);

  // npm runs a script in the root, and tells where the command was typed.
  const typedIn = process.env.npm_lifecycle_event === "pack:library" ? process.env.INIT_CWD : undefined;
  console.log(packLibraries(manifests, resolve(typedIn ?? ".", folder)).join("\n"));
});

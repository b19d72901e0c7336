import fs from "node:fs";
import path from "node:path";
import { namesIn } from "@dbg/runner";
import { managerOf } from "../../ecosystems/node.js";
import type { Site } from "../../site.js";
import { fail, ok, type Check } from "../check.js";

const MOST_LOADED = 20;

export const WRONG_BINARY =
  /NODE_MODULE_VERSION|did not self-register|invalid ELF header|wrong ELF class|file too short|undefined symbol: _ZN?[K\d]*(v8|node)|incompatible architecture|not a (valid )?mach-o/i;

/** Only loading one shows whether it fits, so each is loaded in a process of its own. Prebuilt ones are picked by ABI. */
export const nativeModules: Check = async (site) => {
  const built = site.folders
    .flatMap((folder) => [folder, ...packagesIn(path.join(folder, "node_modules"))])
    .flatMap(builtIn);
  const results = [];
  for (const { folder, file } of built.slice(0, MOST_LOADED)) {
    const script =
      "try { process.dlopen({ exports: {} }, process.argv[1]) } catch (error) { console.log(error.message) } process.exit()";
    const said = await site.outputOf("node", "-e", script, file);
    if (!WRONG_BINARY.test(said)) continue;
    const [, builtFor, needed] = /NODE_MODULE_VERSION (\d+)\D+(\d+)/.exec(said) ?? [];
    const why = builtFor
      ? `for another Node (ABI ${builtFor}, and this one has ${needed})`
      : "for another Node or another system";
    results.push(fail(`${site.show(file)} was built ${why}.`, rebuildLine(site, folder)));
  }
  return results.length > 0 || built.length === 0
    ? results
    : [ok(`The ${Math.min(built.length, MOST_LOADED)} that were built here fit this Node.`)];
};

/** `file` is any path in the package. */
export function rebuildLine(site: Site, file: string): string {
  const { manager, folder } = managerOf(site);
  const name = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1];
  if (name === undefined) return site.line(["npx", "node-gyp", "rebuild"], folder);
  return site.line([manager === "pnpm" ? "pnpm" : "npm", "rebuild", name], folder);
}

/** Links are not followed: pnpm's lead to the folders under `.pnpm`. */
function packagesIn(modules: string): string[] {
  return namesIn(modules).flatMap((name) => {
    const folder = path.join(modules, name);
    if (name === ".pnpm") return namesIn(folder).flatMap((id) => packagesIn(path.join(folder, id, "node_modules")));
    if (name.startsWith(".") || !fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
    return name.startsWith("@") ? packagesIn(folder) : [folder, ...packagesIn(path.join(folder, "node_modules"))];
  });
}

function builtIn(folder: string): { folder: string; file: string }[] {
  return ["build/Release", "build", "."].flatMap((place) =>
    namesIn(path.join(folder, place)).flatMap((name) =>
      isBuiltHere(name, place, folder) ? { folder, file: path.join(folder, place, name) } : [],
    ),
  );
}

/** A package of prebuilt binaries names the system in their names or its own. */
const isBuiltHere = (name: string, place: string, folder: string): boolean =>
  name.endsWith(".node") &&
  (place === "build/Release" || !/linux|darwin|win32|musl|android|bsd/.test(`${path.basename(folder)} ${name}`));

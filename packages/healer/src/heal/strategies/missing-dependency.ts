import { installed, manifestsOf, requiredBy } from "../../ecosystems/node.js";
import type { Site } from "../../site.js";
import { installDependency } from "../actions/install.js";
import { firstMatch, type Strategy } from "./strategy.js";

const NODE = [
  /Cannot find (?:module|package) ['"]([^'"\n]+)['"]/,
  /(?:Failed to resolve import|Could not resolve) "([^"\n]+)"/,
];
const PYTHON = [/No module named ['"]?([^'"\s]+)/];
const PROGRAM = [/: (?:line \d+: |\d+: )?([^\s:]+): (?:command )?not found/];

/** Mends `Cannot find module 'left-pad'`, and a script whose program is in a package that is not installed. */
export const missingDependency: Strategy = {
  name: "install_dependency",
  propose({ failure: { text, python }, site, options: { allowInstall: allow } }) {
    const specifier = firstMatch(text, NODE);
    const module = firstMatch(text, PYTHON);
    if (module !== undefined)
      return [() => installDependency({ name: module.split(".")[0] ?? "", ecosystem: "python", allow, python }, site)];
    // A path is the project's own file, and `#name` or `node:name` no package.
    if (specifier !== undefined && /^(\.|\/|#|@\/|~\/|node:)/.test(specifier)) return [];
    const name = specifier?.match(/^(@[^/]*\/)?[^/]*/)?.[0] ?? (firstMatch(text, PROGRAM) && firstMissing(site));
    return name ? [() => installDependency({ name, ecosystem: "node", allow }, site)] : [];
  },
};

const firstMissing = (site: Site): string | undefined =>
  manifestsOf(site).flatMap(({ folder, manifest }) =>
    Object.keys(requiredBy(manifest)).filter((name) => !installed(name, folder)),
  )[0];

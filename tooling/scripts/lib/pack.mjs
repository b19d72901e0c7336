import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pnpm } from "./run.mjs";

/**
 * Unlike npm, pnpm turns `workspace:^` into a version range, and adds the root's LICENSE.
 * @param {import("./workspace.mjs").Manifest[]} manifests Of libraries that are built.
 * @param {string} folder
 * @returns {string[]} The tarballs, in the same order.
 */
export function packLibraries(manifests, folder) {
  if (manifests.length === 0) return [];
  mkdirSync(folder, { recursive: true });
  pnpm([...manifests.map(({ name }) => `--filter=${name}`), "pack", "--pack-destination", folder], { quiet: true });
  return manifests.map(({ name, version }) =>
    join(folder, `${name.replace("@", "").replace("/", "-")}-${version}.tgz`),
  );
}

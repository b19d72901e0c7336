import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pnpm } from "./run.mjs";
import { root } from "./workspace.mjs";

/**
 * Installs the workspace's dependencies, unless they already match the lockfile.
 * @returns {void}
 */
export function install() {
  if (isInstalled()) return;
  process.stderr.write("dbg: installing dependencies into the checkout\n");
  pnpm([
    "install",
    "--frozen-lockfile",
    "--prod=false",
    "--ignore-scripts",
    "--config.confirm-modules-purge=false",
    "--config.update-notifier=false",
  ]);
}

/**
 * pnpm ends an install by keeping a copy of the lockfile that it followed.
 * @returns {boolean}
 */
function isInstalled() {
  const followed = join(root, "node_modules/.pnpm/lock.yaml");
  return existsSync(followed) && readFileSync(followed).equals(readFileSync(join(root, "pnpm-lock.yaml")));
}

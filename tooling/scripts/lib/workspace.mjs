import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {boolean} [private]
 * @property {string} [packageManager]
 * @property {Record<string, string>} [dependencies]
 */

/** @typedef {{ dir: string, manifest: Manifest }} Member */

export const root = resolve(fileURLToPath(import.meta.url), "../../../..");

/**
 * @param {string} dir
 * @returns {Manifest}
 */
export function readManifest(dir) {
  return JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));
}

/**
 * The libraries and apps.
 * @returns {Member[]}
 */
export function members() {
  return ["packages", "apps"]
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
    .filter((dir) => existsSync(join(dir, "package.json")))
    .map((dir) => ({ dir, manifest: readManifest(dir) }));
}

/**
 * A member and all that it needs from the workspace, at any depth. Each comes after its own dependencies.
 * @param {string} name
 * @param {Map<string, Member>} [all]
 * @returns {Member[]}
 */
export function withDependencies(name, all = new Map(members().map((member) => [member.manifest.name, member]))) {
  const member = all.get(name);
  if (!member) throw new Error(`There is no package ${name}. There are ${[...all.keys()].join(", ")}.`);

  const needed = Object.keys(member.manifest.dependencies ?? {}).filter((dependency) => all.has(dependency));
  return [...new Set([...needed.flatMap((dependency) => withDependencies(dependency, all)), member])];
}

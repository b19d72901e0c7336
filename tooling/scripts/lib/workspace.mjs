import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {boolean} [private]
 * @property {{ registry?: string }} [publishConfig]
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
 * @param {string} [checkout]
 * @returns {Member[]}
 */
export function members(checkout = root) {
  return ["packages", "apps"]
    .flatMap((group) => readdirSync(join(checkout, group)).map((name) => join(checkout, group, name)))
    .filter((dir) => existsSync(join(dir, "package.json")))
    .map((dir) => ({ dir, manifest: readManifest(dir) }));
}

/**
 * These members and all that they need from the workspace, at any depth. Each comes after its own dependencies.
 * @param {string | string[]} names
 * @param {string} [checkout]
 * @returns {Member[]}
 */
export function withDependencies(names, checkout = root) {
  const all = new Map(members(checkout).map((member) => [member.manifest.name, member]));
  /** @type {(name: string) => Member[]} */
  const visit = (name) => {
    const member = all.get(name);
    if (!member) throw new Error(`There is no package ${name}. There are ${[...all.keys()].join(", ")}.`);
    const needed = Object.keys(member.manifest.dependencies ?? {}).filter((dependency) => all.has(dependency));
    return [...needed.flatMap(visit), member];
  };
  return [...new Set([names].flat().flatMap(visit))];
}

/**
 * The packages that are published as they are. Each comes after its own dependencies.
 * @param {string} [checkout]
 * @returns {Manifest[]}
 */
export function libraries(checkout = root) {
  const names = members(checkout).flatMap(({ manifest }) => (manifest.private ? [] : manifest.name));
  return withDependencies(names, checkout).map(({ manifest }) => manifest);
}

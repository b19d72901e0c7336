import { spawnSync } from "node:child_process";
import { root } from "./workspace.mjs";

const PUBLIC_HOST = /(^|\.)(npmjs|yarnpkg)\.(org|com)\.?$/;

/**
 * The registry that a person has named. It never comes from npm's settings, whose default is the public one.
 * @param {string | undefined} address
 * @returns {string}
 */
export function namedRegistry(address) {
  if (!address) throw new Error("Name your own registry: npm run publish-packages -- --registry URL");
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new Error(`The registry ${address} is not an http or https URL.`);
  if (PUBLIC_HOST.test(url.hostname))
    throw new Error(`${url.hostname} is the public registry, where @dbg is not this project's. Name your own.`);
  return url.href.replace(/\/?$/, "/");
}

/**
 * Both are given, since a scope's registry in any `.npmrc` outranks `--registry`.
 * @param {string} registry
 * @returns {string[]}
 */
export const registryFlags = (registry) => [`--registry=${registry}`, `--@dbg:registry=${registry}`];

/**
 * @param {string} name
 * @param {string} registry
 * @returns {string[]}
 */
export function publishedVersions(name, registry) {
  const args = ["view", name, "versions", "--json", "--loglevel=error", ...registryFlags(registry)];
  const { status, stdout, stderr } = spawnSync("npm", args, { cwd: root, encoding: "utf8" });
  if (status === 0) return [JSON.parse(stdout)].flat();
  if (stdout.includes('"E404"')) return [];
  throw new Error(`Could not ask ${registry} for ${name}:\n${stderr}`);
}

import pep440 from "@renovatebot/pep440";
import semver from "semver";
import { parse as parseToml } from "smol-toml";
import { readLockfile } from "../../ecosystems/lockfiles.js";
import { installed, lockfileOf, managerOf, manifestsOf, requiredBy } from "../../ecosystems/node.js";
import { installedIn, installerOf, normalised, pythonOf, requirementsOf } from "../../ecosystems/python.js";
import type { Site } from "../../site.js";
import { fail, listed, ok, warn, type Check } from "../check.js";

export const nodeDependencies: Check = (site) => {
  const declared = manifestsOf(site).flatMap(({ folder, manifest }) =>
    Object.entries(requiredBy(manifest)).map(([name, range]) => ({ folder, name, range: String(range) })),
  );
  if (declared.length === 0) return [];
  const { manager, folder: home } = managerOf(site);
  const lockfile = lockfileOf(site, manager);
  const locked = lockfile === undefined ? null : readLockfile(lockfile, manager, site);
  // Yarn's Plug'n'Play has no node_modules to look in.
  const hasFolders = !site.find(".pnp.cjs");
  const missing: string[] = [];
  const stale: string[] = [];
  const unlocked: string[] = [];

  for (const { folder, name, range } of declared) {
    const found = installed(name, folder);
    const entry = locked?.(folder, name, range);
    const isOutside = (version: string | undefined): boolean =>
      !!semver.valid(version) &&
      !!semver.validRange(range) &&
      !semver.satisfies(version ?? "", range, { includePrerelease: true });
    if (locked && (!entry || (manager === "npm" && isOutside(entry.version)))) unlocked.push(name);
    if (!found && hasFolders) missing.push(name);
    else if (found && semver.valid(entry?.version) && entry?.version !== found.version)
      stale.push(`${name} (${found.version}, locked at ${entry?.version})`);
    else if (found && !entry && isOutside(found.version))
      stale.push(`${name} (${found.version}, declared as ${range})`);
  }
  const flags = manager === "pnpm" && unlocked.length > 0 ? ["--no-frozen-lockfile"] : [];
  const isExact = manager === "npm" && lockfile !== undefined && unlocked.length === 0 && stale.length > 0;
  const command = site.line([manager, isExact ? "ci" : "install", ...flags], home);
  const problems = [
    missing.length > 0 && `Not installed: ${listed(missing)}.`,
    stale.length > 0 && `Installed in another version: ${listed(stale)}.`,
    unlocked.length > 0 && `${site.show(lockfile ?? "")} is out of step with package.json for ${listed(unlocked)}.`,
  ].filter((problem) => problem !== false);
  return problems.length > 0
    ? problems.map((problem) => fail(problem, command))
    : [ok(`All ${declared.length} declared are installed${locked ? " as locked" : ""}.`)];
};

export const pythonDependencies: Check = async (site) => {
  const requirements = requirementsOf(site).filter(({ isOptional }) => !isOptional);
  if (requirements.length === 0) return [];
  const python = pythonOf(site);
  const versions = await installedIn(site, python);
  if (!versions) return [warn(`${site.show(python)} could not list its packages.`)];
  const locked = lockedVersions(site);
  const unmet = requirements.flatMap((requirement) => {
    const { name, specifier } = requirement;
    const version = versions.get(name);
    const pins = locked.get(name);
    if (version === undefined) return { ...requirement, why: `${name} (not installed)` };
    if (pins && !pins.includes(version))
      return { ...requirement, why: `${name} (${version}, locked at ${pins.join(" or ")})` };
    const isOutside =
      pep440.valid(version) &&
      specifier &&
      pep440.validRange(specifier) &&
      !pep440.satisfies(version, specifier, { prereleases: true });
    return isOutside ? { ...requirement, why: `${name} (${version}, declared as ${specifier})` } : [];
  });
  if (unmet.length === 0) return [ok(`All ${requirements.length} declared are installed.`)];
  const { words, folder } = installerOf(site, python, unmet);
  const reasons = [...new Set(unmet.map(({ why }) => why))];
  return [fail(`${site.show(python)} lacks ${listed(reasons)}.`, site.line(words, folder))];
};

function lockedVersions(site: Site): Map<string, string[]> {
  const file = site.find("uv.lock") ?? site.find("poetry.lock");
  const lock = site.parse<{ package?: { name: string; version?: string }[] }>(file, parseToml);
  const versions = new Map<string, string[]>();
  for (const { name, version } of lock?.package ?? []) {
    if (version) versions.set(normalised(name), [...(versions.get(normalised(name)) ?? []), version]);
  }
  return versions;
}

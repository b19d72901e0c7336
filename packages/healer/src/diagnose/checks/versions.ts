import path from "node:path";
import pep440 from "@renovatebot/pep440";
import semver from "semver";
import { manifestsOf } from "../../ecosystems/node.js";
import { pyProjectOf, pythonOf, requirementsOf } from "../../ecosystems/python.js";
import { readText, type Site } from "../../site.js";
import { fail, ok, type Check } from "../check.js";

interface Constraint {
  range: string;
  source: string;
}

export const nodeVersion: Check = async (site) => {
  const engines = manifestsOf(site).map(({ folder, manifest }) => ({
    range: manifest.engines?.node ?? "",
    source: `"engines" in ${site.show(path.join(folder, "package.json"))}`,
  }));
  const all = [...pinned(site, [".nvmrc", ".node-version"], /^node(?:js)?\s+(\S+)/m), ...engines];
  if (all.length === 0) return [];
  const constraints = all.filter(({ range }) => range !== "" && semver.validRange(range));
  const version = semver.valid((await site.outputOf("node", "--version")).trim());
  const unmet = constraints.find(
    ({ range }) => !version || !semver.satisfies(version, range, { includePrerelease: true }),
  );
  if (!unmet) return [version ? ok(`Node ${version}.`) : fail("There is no `node` on the PATH.", "nvm install --lts")];
  const wanted = /^v?[\d.]+$/.test(unmet.range) ? unmet.range : installable(unmet.range);
  const has = version ? `the PATH has ${version}` : "the PATH has none";
  return [fail(`${unmet.source} asks for Node ${unmet.range}, and ${has}.`, `nvm install ${wanted}`)];
};

export const pythonVersion: Check = async (site) => {
  const required = pyProjectOf(site).project?.["requires-python"];
  const constraints = [
    // A patch release seldom matters, and the file is a preference rather than a rule.
    ...pinned(site, [".python-version"], /^python\s+(\S+)/m).flatMap(({ range, source }) => {
      const minor = /^\d+(\.\d+)?/.exec(range)?.[0];
      return minor ? { range: `==${minor}.*`, source } : [];
    }),
    ...(typeof required === "string" && pep440.validRange(required)
      ? [{ range: required, source: '"requires-python" in pyproject.toml' }]
      : []),
  ];
  if (constraints.length === 0 && requirementsOf(site).length === 0) return [];
  const python = pythonOf(site);
  const version = /^Python (\d+\.\d+\.\d+)/.exec(await site.outputOf(python, "--version"))?.[1];
  const unmet = constraints.find(({ range }) => !version || !pep440.satisfies(version, range));
  const has = version ? `${site.show(python)} is ${version}` : `${site.show(python)} does not run`;
  if (!unmet) return [version ? ok(`${has}.`) : fail(`${has}.`, "uv venv .venv")];
  const command = `${site.line(["uv", "venv", "--python", unmet.range.replace(/^==(.*)\.\*$/, "$1"), ".venv"])} && . .venv/bin/activate`;
  return [fail(`${unmet.source} asks for Python ${unmet.range}, and ${has}.`, command)];
};

/** What the files of version managers ask for. */
function pinned(site: Site, names: readonly string[], inToolVersions: RegExp): Constraint[] {
  const sources = [
    ...names.map((name) => [name, /^\s*([^\s#]+)/m] as const),
    [".tool-versions", inToolVersions] as const,
  ];
  return sources.flatMap(([source, pattern]) => {
    const range = pattern.exec(readText(site.find(source)) ?? "")?.[1];
    return range === undefined ? [] : { range, source };
  });
}

/** A major version whose newest release is in the range, or else the least version that is. */
function installable(range: string): string {
  const least = semver.minVersion(range);
  const majors = Array.from({ length: 200 }, (_, major) => major).filter((major) =>
    semver.satisfies(`${major}.999.999`, range),
  );
  // With only an upper bound, the least version would be 0.
  return String((least?.major === 0 ? majors.at(-1) : majors[0]) ?? least?.version ?? "--lts");
}

import path from "node:path";
import { relativeName } from "@dbg/runner";
import { parse as parseYaml } from "yaml";
import type { Site } from "../site.js";
import { requiredBy, type Manager, type Manifest } from "./node.js";

/** What a lockfile says of one dependency that a package declares. Undefined if it has nothing for that range. */
export type Locked = (folder: string, name: string, range: string) => { version: string | undefined } | undefined;

interface NpmLock {
  packages?: Record<string, Manifest & { link?: boolean }>;
  dependencies?: Record<string, { version?: string }>;
}

type PnpmImporter = Partial<
  Record<
    "dependencies" | "devDependencies" | "optionalDependencies",
    Record<string, { specifier?: string; version?: string }>
  >
>;

interface PnpmLock extends PnpmImporter {
  lockfileVersion?: string | number;
  overrides?: Record<string, string>;
  importers?: Record<string, PnpmImporter>;
}

/** Null for a lockfile whose format is not read: bun's, and pnpm's before version 6. */
export function readLockfile(file: string, manager: Manager, site: Site): Locked | null {
  const keyOf = (folder: string): string => relativeName(path.dirname(file), folder);
  if (manager === "npm") return ofNpm(site.parse<NpmLock>(file, JSON.parse) ?? {}, keyOf);
  if (manager === "pnpm") return ofPnpm(site.parse<PnpmLock>(file, parseYaml) ?? {}, keyOf);
  return manager === "yarn" ? ofYarn(site.parse<string>(file, String) ?? "") : null;
}

function ofNpm({ packages, dependencies }: NpmLock, keyOf: (folder: string) => string): Locked {
  return (folder, name, range) => {
    if (!packages) return dependencies?.[name] && { version: dependencies[name].version };
    const entry = packages[path.posix.join(keyOf(folder), "node_modules", name)] ?? packages[`node_modules/${name}`];
    const recorded = requiredBy(packages[keyOf(folder)] ?? {})[name];
    // npm writes a path in its own way, and takes any range that the locked version is in.
    return entry && (recorded !== undefined || range.startsWith("file:")) ? { version: entry.version } : undefined;
  };
}

function ofPnpm(lock: PnpmLock, keyOf: (folder: string) => string): Locked | null {
  if (parseFloat(String(lock.lockfileVersion)) < 6) return null;
  return (folder, name, range) => {
    const { dependencies, devDependencies, optionalDependencies } = lock.importers?.[keyOf(folder) || "."] ?? lock;
    const entry = { ...optionalDependencies, ...devDependencies, ...dependencies }[name];
    const isCurrent = String(entry?.specifier) === range || lock.overrides?.[name] !== undefined;
    return entry && isCurrent ? { version: /^\d[^(]*/.exec(String(entry.version))?.[0] } : undefined;
  };
}

/** Both generations of Yarn head an entry with the `name@range` pairs that it serves. */
function ofYarn(text: string): Locked {
  const versions = new Map<string, string>();
  for (const [, head = "", version = ""] of text.matchAll(/^([^\s#].*):\n +version:? "?([^"\n]+)"?$/gm)) {
    for (const pair of head.split(", ")) versions.set(pair.replaceAll('"', ""), version);
  }
  const isLocked = (name: string): boolean => [...versions.keys()].some((pair) => pair.startsWith(`${name}@`));
  return (_folder, name, range) => {
    const version = versions.get(`${name}@${range}`) ?? versions.get(`${name}@npm:${range}`);
    if (version !== undefined) return { version: version.endsWith("use.local") ? undefined : version };
    // Links and a workspace's own packages are spelt otherwise there, or left out.
    return /^(\*$|(workspace|link|portal|catalog):)/.test(range) || (range.includes(":") && isLocked(name))
      ? { version: undefined }
      : undefined;
  };
}

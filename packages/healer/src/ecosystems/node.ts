import fs from "node:fs";
import path from "node:path";
import { foldersUp, parseJson, readFile } from "@dbg/runner";
import type { Site } from "../site.js";

export interface Manifest {
  name?: string;
  version?: string;
  packageManager?: string;
  engines?: { node?: string };
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
}

export type Manager = keyof typeof LOCKFILES;

const LOCKFILES = {
  pnpm: ["pnpm-lock.yaml", "pnpm-workspace.yaml"],
  yarn: ["yarn.lock"],
  bun: ["bun.lock", "bun.lockb"],
  npm: ["npm-shrinkwrap.json", "package-lock.json"],
} as const;

/** Every file that an install may rewrite. */
export const NODE_FILES = ["package.json", ...Object.values(LOCKFILES).flat()];

/** The `package.json` files from the current folder up to the project's root. */
export function manifestsOf(site: Site): { folder: string; manifest: Manifest }[] {
  return site.folders.flatMap((folder) => {
    const manifest = site.parse<Manifest>(path.join(folder, "package.json"), JSON.parse);
    return manifest ? { folder, manifest } : [];
  });
}

/** What must be installed for the project to run, by name. */
export const requiredBy = ({ dependencies, devDependencies }: Manifest): Record<string, string> => ({
  ...devDependencies,
  ...dependencies,
});

/** The one that the project names, or else the one whose lockfile it has. */
export function managerOf(site: Site): { manager: Manager; folder: string } {
  const manifests = manifestsOf(site);
  const all = Object.keys(LOCKFILES) as Manager[];
  const named = all.find((name) =>
    manifests.some(({ manifest }) => String(manifest.packageManager).startsWith(`${name}@`)),
  );
  const manager = named ?? all.find((name) => LOCKFILES[name].some((file) => site.find(file))) ?? "npm";
  return { manager, folder: manifests.at(-1)?.folder ?? site.cwd };
}

export const lockfileOf = (site: Site, manager: Manager): string | undefined =>
  LOCKFILES[manager]
    .map((name) => site.find(name))
    .find((file) => file !== undefined && !file.endsWith("workspace.yaml"));

/** The package that Node would load for a name from a folder. */
export function installed(name: string, from: string): { folder: string; version: string } | undefined {
  const places = foldersUp(from).map((at) => path.join(at, "node_modules", name));
  const folder = places.find((place) => fs.existsSync(path.join(place, "package.json")));
  if (folder === undefined) return undefined;
  return { folder, version: String(parseJson<Manifest>(readFile(path.join(folder, "package.json")))?.version ?? "") };
}

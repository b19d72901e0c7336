import fs from "node:fs";
import path from "node:path";
import { DbgError } from "@dbg/core";
import { isReadableFolder, listFolder, namesIn, realPath, relativeName, repositoryOf, statOf } from "../files.js";
import { planDependencies } from "./dependencies.js";
import { newFolder, pacer, type Entry, type Folder } from "./entries.js";
import { planIgnored, type IgnoredEntry } from "./ignored.js";
import { readOwnership, type Ownership } from "./ownership.js";
import { needsCopying, planEntry, type Plan, type PlanContext } from "./plan-entry.js";
import type { Project, SnapshotOptions } from "./types.js";

const MAX_FILES = 100_000;
const MAX_BYTES = 2 * 2 ** 30;

/** Not manifests and lockfiles, which would make the copy look like a member of a workspace that is not there. */
const SHARED_SETTINGS = /^(?!package|pnpm-|npm-).*\.(jsonc?|ya?ml)$|^\.\w+rc$/;

/** Decides what a copy of the project holds. It copies nothing, so a project too large is refused before any is made. */
export async function planCopy(project: Project, options: SnapshotOptions): Promise<Plan> {
  const { root } = project;
  const { maxFiles = MAX_FILES, maxBytes = MAX_BYTES, signal } = options;
  const outerModules = modulesAbove(root);
  const outerSettings = settingsAbove(root);
  const outermost = [root, ...outerModules, ...outerSettings].map((file) => path.dirname(file));
  const plan: Plan = {
    anchor: outermost.reduce((outer, folder) => (folder.length < outer.length ? folder : outer)),
    tree: newFolder(),
    copied: [root, ...outerModules],
    borrowed: [],
    files: [],
    leftOut: [],
    newestMtimeMs: 0,
  };
  const context: PlanContext = { plan, root, stateDir: realPath(project.stateDir), pause: pacer(signal) };
  const ignored: IgnoredEntry[] = [];
  let count = 0;
  let bytes = 0;

  async function planOwn(source: string, folder: Folder, outer: Ownership): Promise<void> {
    const names = namesIn(source);
    const ownership = await outer.enter(source, names);
    for (const name of names) {
      await context.pause();
      const file = path.join(source, name);
      const stats = statOf(file);
      if (!stats) continue;
      // A `node_modules` that git tracks below the root is a test's fixture, and its real path matters.
      const isFixture = name === "node_modules" && source !== root && stats.isDirectory() && ownership.tracks(file);
      const entry = isFixture ? newFolder(stats) : planEntry(file, stats, context);
      if (entry === null) continue;
      const isOwn = !isFixture && ownership.owns(file, stats.isDirectory());
      if (!isOwn && (isFixture || needsCopying(entry, name))) {
        ignored.push({ file, parent: folder, entry, bytes: stats.size });
        continue;
      }
      folder.children.set(name, entry);
      if (++count > maxFiles) throw tooLarge(root, `${maxFiles.toLocaleString("en")} files`);
      if (entry.kind === "folder" && needsCopying(entry, name)) await planOwn(file, entry, ownership);
      if (entry.kind !== "file") continue;
      plan.files.push(relativeName(root, file));
      if ((bytes += stats.size) > maxBytes) throw tooLarge(root, `${Math.round(maxBytes / 2 ** 20)} MiB`);
    }
  }

  const projectFolder = newFolder(fs.statSync(root));
  place(plan, root, projectFolder);
  await planOwn(root, projectFolder, await readOwnership(root, signal));
  await planIgnored(ignored, context, options);
  for (const modules of outerModules) place(plan, modules, planDependencies(modules, plan));
  for (const file of outerSettings) place(plan, file, { kind: "file", mtimeMs: statOf(file)?.mtimeMs ?? 0 });
  plan.files.sort();
  return plan;
}

function modulesAbove(root: string): string[] {
  const parent = path.dirname(root);
  if (parent === root) return [];
  const modules = path.join(parent, "node_modules");
  const isAbove = path.basename(root) !== "node_modules" && isReadableFolder(modules);
  return [...(isAbove ? [modules] : []), ...modulesAbove(parent)];
}

/** Files such as `tsconfig.base.json` in the folders above the project, up to the top of its repository. */
function settingsAbove(root: string): string[] {
  if (repositoryOf(root) === root) return [];
  const parent = path.dirname(root);
  const settings = listFolder(parent).filter((child) => child.isFile() && SHARED_SETTINGS.test(child.name));
  return [...settings.map(({ name }) => path.join(parent, name)), ...settingsAbove(parent)];
}

function place(plan: Plan, file: string, entry: Entry): void {
  let folder = plan.tree;
  for (const name of relativeName(plan.anchor, path.dirname(file)).split("/").filter(Boolean)) {
    const existing = folder.children.get(name);
    const child = existing?.kind === "folder" ? existing : newFolder();
    folder.children.set(name, child);
    folder = child;
  }
  // A project that itself lies in a `node_modules` keeps its place among the links.
  const existing = folder.children.get(path.basename(file));
  if (existing?.kind === "folder" && entry.kind === "folder") {
    for (const [name, child] of existing.children) entry.children.set(name, child);
  }
  folder.children.set(path.basename(file), entry);
}

function tooLarge(root: string, limit: string): DbgError {
  const message = `${root} is too large to copy into a sandbox: it holds more than ${limit}.`;
  return new DbgError("project_too_large", message, {
    hint: "Run dbg in the project's own folder (or name it with -C), or list large data in .gitignore.",
  });
}

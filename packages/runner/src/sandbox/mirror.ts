import fs from "node:fs";
import path from "node:path";
import { isWithin, relativeName, statOf } from "../files.js";
import type { Entry } from "./entries.js";
import type { Plan } from "./plan-entry.js";

/** Each mount adds to the start of every run. */
const MAX_MOUNTS = 64;

/**
 * Installed packages are linked, so they run from the original's `node_modules`, and what they import from a workspace
 * or find by an absolute path is the original. This builds a folder of links into the copy, and returns the bubblewrap
 * flags that mount it over the original project, with the installed packages still in their places.
 */
export function mirrorProject(plan: Plan, original: string, copyRoot: string, mirror: string): string[] {
  const inPlace = [...plan.borrowed, ...plan.leftOut.map((name) => path.join(original, name))];
  const kept = new Set(inPlace.filter((file) => isWithin(original, file) && statOf(file)));
  if (kept.size > MAX_MOUNTS) return [];
  const flags = ["--ro-bind", mirror, original];

  function reflect(entry: Entry | undefined, name: string): void {
    const file = path.join(original, name);
    const below = [...kept].filter((other) => isWithin(file, other));
    if (kept.has(file)) {
      if (statOf(file)?.isDirectory()) fs.mkdirSync(path.join(mirror, name));
      else fs.writeFileSync(path.join(mirror, name), "");
      flags.push("--ro-bind-try", file, file);
    } else if (name === "" || below.length > 0) {
      fs.mkdirSync(path.join(mirror, name));
      const children = entry?.kind === "folder" ? entry.children : new Map<string, Entry>();
      const towardsKept = below.map((other) => relativeName(file, other).replace(/\/.*/s, ""));
      for (const child of new Set([...children.keys(), ...towardsKept])) {
        reflect(children.get(child), path.join(name, child));
      }
    } else {
      fs.symlinkSync(path.join(copyRoot, name), path.join(mirror, name));
    }
  }

  let project: Entry | undefined = plan.tree;
  for (const name of relativeName(plan.anchor, original).split("/")) {
    project = project?.kind === "folder" ? project.children.get(name) : undefined;
  }
  reflect(project, "");
  return flags;
}

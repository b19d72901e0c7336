import path from "node:path";
import { fileURLToPath } from "node:url";
import { statOf } from "./entries.js";
import { isWithin, realPath, relativeName } from "./paths.js";
import type { Project } from "./types.js";

/** The project's name for a path or `file:` URL that a run in `copyRoot` printed; null for anything else. */
export function nameInProject(
  location: string,
  copyRoot: string,
  project: Project,
  borrowed: readonly string[],
): string | null {
  const file = toPath(location);
  if (file === null) return null;
  const absolute = path.resolve(copyRoot, project.cwd, file);
  // A relative name may be anything that a trace prints, such as `<anonymous>`.
  if (!path.isAbsolute(file) && !statOf(absolute)) return null;
  const real = realPath(absolute);
  // Source maps that were built before the snapshot name the original.
  const root = [copyRoot, project.root].find((folder) => isWithin(folder, real));
  if (root === undefined || borrowed.some((folder) => isWithin(root, folder) && isWithin(folder, real))) return null;
  const name = relativeName(root, real);
  return name === "" || name.split("/").includes("node_modules") ? null : name;
}

function toPath(location: string): string | null {
  if (!location.startsWith("file:")) return /^[a-z][\w+.-]+:/i.test(location) ? null : location;
  try {
    return fileURLToPath(location);
  } catch {
    return null;
  }
}

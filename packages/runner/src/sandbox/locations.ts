import path from "node:path";
import { isWithin, pathOf, realPath, relativeName, statOf } from "../files.js";
import type { Project } from "./types.js";

/** The project's name for a path or `file:` URL that a run in `copyRoot` printed; null for anything else. */
export function nameInProject(
  location: string,
  copyRoot: string,
  project: Project,
  borrowed: readonly string[],
): string | null {
  const file = pathOf(location);
  if (/^[a-z][\w+.-]+:/i.test(file)) return null;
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

import fs from "node:fs";
import path from "node:path";
import { pacer, type Folder } from "./sandbox/entries.js";
import { relativeName } from "./sandbox/paths.js";
import { planCopy } from "./sandbox/plan.js";
import type { Project, SnapshotOptions } from "./sandbox/types.js";

/** How each path that a snapshot would hold looks at one moment. */
export type FileStamps = ReadonlyMap<string, string>;

/**
 * Copies and reads nothing. A file's stamp has its time of change, which no tool can set back, so stamps from before a
 * snapshot also show an edit that was made during the copy and then undone.
 */
export async function stampFiles(project: Project, options: SnapshotOptions = {}): Promise<FileStamps> {
  const plan = await planCopy(project, options);
  const pause = pacer(options.signal);
  const stamps = new Map<string, string>();

  async function stampFolder(folder: Folder, source: string): Promise<void> {
    for (const [child, entry] of folder.children) {
      await pause();
      const file = path.join(source, child);
      const stamp = entry.kind === "file" ? stampOf(file) : entry.kind === "link" ? entry.target : entry.kind;
      stamps.set(relativeName(project.root, file), stamp);
      if (entry.kind === "folder") await stampFolder(entry, file);
    }
  }

  await stampFolder(plan.tree, plan.anchor);
  return stamps;
}

/** The paths that were added, removed or edited, in order. */
export function changedFiles(before: FileStamps, after: FileStamps): string[] {
  const names = new Set([...before.keys(), ...after.keys()]);
  return [...names].filter((name) => before.get(name) !== after.get(name)).sort();
}

function stampOf(file: string): string {
  try {
    const { ctimeNs, mtimeNs, size, ino, mode } = fs.lstatSync(file, { bigint: true });
    return [ctimeNs, mtimeNs, size, ino, mode].join(" ");
  } catch {
    return "unreadable";
  }
}

import fs from "node:fs";
import { relativeName } from "./files.js";
import { orElse } from "./or-else.js";
import { pacer, walk } from "./sandbox/entries.js";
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
  for (const [file, entry] of walk(plan.tree, plan.anchor)) {
    await pause();
    const stamp =
      entry.kind === "file"
        ? orElse(() => stampOf(file), "unreadable")
        : entry.kind === "link"
          ? entry.target
          : entry.kind;
    stamps.set(relativeName(project.root, file), stamp);
  }
  return stamps;
}

/** The paths that were added, removed or edited, in order. */
export function changedFiles(before: FileStamps, after: FileStamps): string[] {
  const names = new Set([...before.keys(), ...after.keys()]);
  return [...names].filter((name) => before.get(name) !== after.get(name)).sort();
}

function stampOf(file: string): string {
  const { ctimeNs, mtimeNs, size, ino, mode } = fs.lstatSync(file, { bigint: true });
  return [ctimeNs, mtimeNs, size, ino, mode].join(" ");
}

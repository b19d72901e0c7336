import { realpathSync } from "node:fs";
import { relativeName, repositoryOf } from "@dbg/runner";
import { formatDiff } from "./format.js";
import { diffFile } from "./hunks.js";
import { requireProjectPath } from "./path.js";
import type { FileChange, Patch } from "./types.js";

export interface PatchOptions {
  /**
   * The project's root. Give it whenever a person will see the diff: below a repository's top, `git apply` silently
   * skips a `diff --git` whose paths start at the project, so such a project needs other headers.
   */
  root?: string;
}

/** Turns files' bytes before and after into minimal hunks, and a diff for `git apply`. Unchanged files are left out. */
export function createPatch(changes: FileChange[], { root }: PatchOptions = {}): Patch {
  const prefix = root === undefined ? "" : pathInRepository(root);
  const patch: Patch = { diff: "", files: [] };
  for (const change of changes) {
    requireProjectPath(change.file);
    const { before, after } = change;
    if (before && after ? before.equals(after) : before === after) continue;
    const filePatch = diffFile(change);
    patch.files.push(filePatch);
    patch.diff += formatDiff(change, filePatch, prefix);
  }
  return patch;
}

/** Like `git rev-parse --show-prefix`, and empty outside a repository. */
export function pathInRepository(root: string): string {
  const real = realpathSync(root);
  const name = relativeName(repositoryOf(real), real);
  return name && `${name}/`;
}

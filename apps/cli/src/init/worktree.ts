import fs from "node:fs";
import path from "node:path";
import { isWithin, readGit, realPath, type Project } from "@dbg/runner";

/**
 * Where the hook's command runs, if `cwd` lies in another worktree of the project's repository. Undefined for any other
 * place: the command means nothing in a subfolder, or in someone else's repository.
 */
export async function directoryInWorktree(project: Project, cwd: string | undefined): Promise<string | undefined> {
  if (cwd === undefined) return undefined;
  const listing = String(await readGit(project.root, ["worktree", "list", "--porcelain"]));
  // One worktree may lie inside another, as Claude Code's do.
  const trees = [...listing.matchAll(/^worktree (.+)$/gm)]
    .map(([, tree = ""]) => realPath(tree))
    .sort((a, b) => b.length - a.length);
  const treeOf = (folder: string): string | undefined => trees.find((tree) => isWithin(tree, folder));
  const own = treeOf(project.root);
  const other = treeOf(realPath(cwd));
  if (own === undefined || other === undefined || own === other) return undefined;
  const directory = path.join(other, path.relative(own, project.root), project.cwd);
  return fs.existsSync(directory) ? directory : undefined;
}

import type { FileChange } from "@dbg/proposal";
import { encodePath, type GitHub } from "./client.js";

export interface NewBranch {
  name: string;
  parent: string;
  message: string;
  changes: FileChange[];
  executables: string[];
}

interface Commit {
  sha: string;
  tree: { sha: string };
  parents: { sha: string }[];
}

/** Null if there is no such branch. */
export async function headOf(github: GitHub, branch: string): Promise<string | null> {
  return (await github.find<{ object: { sha: string } }>(`/git/ref/heads/${encodePath(branch)}`))?.object.sha ?? null;
}

/** Null if the commit has no plain file there. */
export async function fileAt(github: GitHub, commit: string, file: string): Promise<Buffer | null> {
  type Content = { type?: string; path: string; sha: string; encoding: string; content: string };
  const found = await github.find<Content>(`/contents/${encodePath(file)}?ref=${commit}`);
  if (found?.type !== "file" || found.path !== file) return null;
  // Over 1 MB, the answer only names the blob.
  const { content } = found.encoding === "base64" ? found : await github.get<Content>(`/git/blobs/${found.sha}`);
  return Buffer.from(content, "base64");
}

/** Makes a branch of one commit, and gives that commit. It never moves a branch: null if one holds anything else. */
export async function ensureBranch(github: GitHub, branch: NewBranch): Promise<string | null> {
  const { name, parent, message } = branch;
  const tree = await createTree(github, branch);
  const head = await headOf(github, name);
  if (head) {
    const found = await github.get<Commit>(`/git/commits/${head}`);
    return found.tree.sha === tree && found.parents.map(({ sha }) => sha).join() === parent ? head : null;
  }
  const { sha } = await github.send<Commit>("POST", "/git/commits", { message, tree, parents: [parent] });
  await github.send("POST", "/git/refs", { ref: `refs/heads/${name}`, sha });
  return sha;
}

async function createTree(github: GitHub, { parent, changes, executables }: NewBranch): Promise<string> {
  const create = async (path: string, body: object): Promise<string> =>
    (await github.send<{ sha: string }>("POST", path, body)).sha;
  const tree: object[] = [];
  for (const { file, after } of changes) {
    const sha = after && (await create("/git/blobs", { content: after.toString("base64"), encoding: "base64" }));
    tree.push({ path: file, mode: executables.includes(file) ? "100755" : "100644", type: "blob", sha });
  }
  const base = await github.get<Commit>(`/git/commits/${parent}`);
  return create("/git/trees", { base_tree: base.tree.sha, tree });
}

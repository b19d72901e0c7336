import { readGit } from "@dbg/runner";
import { annotate } from "./workflow.js";

/** What the command ran on. */
export interface Checkout {
  commit: string;
  /** The project's path in the repository: empty, or ending in a slash. */
  prefix: string;
  /** Whether an earlier step changed or added files that git does not ignore, so that the command did not run on the commit as it is. */
  isDirty: boolean;
  /** The project's executable files, since a commit must name each file's mode. */
  executables: string[];
}

export async function readCheckout(root: string): Promise<Checkout | null> {
  const git = async (...args: string[]): Promise<string | undefined> => (await readGit(root, args))?.toString();
  const [commit, prefix = "", status, index = ""] = await Promise.all([
    git("rev-parse", "HEAD"),
    git("rev-parse", "--show-prefix"),
    git("status", "--porcelain", "--untracked-files=normal"),
    git("ls-files", "--stage", "-z"),
  ]);
  if (!commit) return null;
  const executables = index.split("\0").flatMap((entry) => /^100755 [^\t]*\t(.*)/s.exec(entry)?.[1] ?? []);
  return { commit: commit.trim(), prefix: prefix.replace(/\n$/, ""), isDirty: status !== "", executables };
}

export const FETCH_ALL = "Give actions/checkout `fetch-depth: 0`.";

export async function isShallow(root: string): Promise<boolean> {
  return String(await readGit(root, ["rev-parse", "--is-shallow-repository"])).trim() === "true";
}

export async function warnIfShallow(root: string): Promise<void> {
  if (await isShallow(root))
    annotate("warning", `The checkout is shallow, so dbg cannot read its history. ${FETCH_ALL}`);
}

/** actions/checkout leaves its token as a header, in the repository's settings or in a file that they include. */
export async function holdsCredentials(folder: string): Promise<boolean> {
  const settings = String(await readGit(folder, ["config", "--local", "--includes", "--list"]));
  return /^(http\.(.*\.)?extraheader=authorization:|core\.sshcommand=.* -i |remote\..*url=https?:\/\/[^/@]*:[^/@]+@)/im.test(
    settings,
  );
}

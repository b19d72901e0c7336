import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Sandbox, Snapshot } from "../sandbox/types.js";
import { isSecretData } from "../secrets.js";
import { namesListed, readGit } from "./run.js";

const MOST = { commits: 500, fetchMs: 30_000 };
const BRANCH = "refs/heads/sandbox";

/** They outrank the user's own settings, which could run a hook, ask for a key or leave a process behind. */
const SETTINGS = `[user]
name = dbg
email = dbg@localhost
[core]
hooksPath = /dev/null
logAllRefUpdates = false
[credential]
helper =
[commit]
gpgSign = false
[gc]
auto = 0
[maintenance]
auto = false
`;

/**
 * Makes a sandbox a git repository with the project's recent history, and its files as the last commit. Objects are
 * copied, and nothing in it names the user's repository. Without git there is none.
 */
export async function giveRepository(
  { root }: Sandbox,
  { project, files }: Pick<Snapshot, "project" | "files">,
  signal?: AbortSignal,
): Promise<void> {
  const git = (args: string[], input?: string) => readGit(root, args, signal, input);
  const asked = ["rev-parse", "--show-object-format", "--show-toplevel", "--show-prefix"];
  const [format = "sha1", top, prefix] = (await readGit(project.root, asked, signal))?.toString().split("\n") ?? [];
  if (!(await git(["init", "--quiet", "--template=", `--object-format=${format}`]))) return;
  fs.appendFileSync(path.join(root, ".git/config"), SETTINGS);
  fs.mkdirSync(path.join(root, ".git/info"), { recursive: true });
  fs.writeFileSync(path.join(root, ".git/info/exclude"), "node_modules\n.venv\nvenv\n__pycache__\n");
  await git(["symbolic-ref", "HEAD", BRANCH]);

  if (top && (await fetchHistory(root, top, signal))) {
    if (prefix) await keepOnly(prefix, git);
    await git(["read-tree", "HEAD"]);
  }
  // What the user has not committed gets a commit here, so that `git stash` or `git checkout .` does not take it back.
  await git(["add", "--update"]);
  const committed = files.filter((file) => !isSecretData(file));
  await git(["update-index", "--add", "-z", "--stdin"], committed.map((file) => `${file}\0`).join(""));
  await git(["commit", "--quiet", "--message", "The uncommitted changes"]);
  // What the user's git ignores may be secret, and the rule for it may lie outside the sandbox.
  const ignored = namesListed(await git(["ls-files", "-z", "--others", "--directory", "--exclude-standard"]));
  const patterns = ignored.map((file) => `/${file.replace(/[*?[\\ ]/g, "\\$&")}\n`);
  fs.appendFileSync(path.join(root, ".git/info/exclude"), patterns.join(""));
}

/** False without a commit, in a partial clone that lacks objects, and when it takes too long. */
async function fetchHistory(root: string, top: string, signal: AbortSignal | undefined): Promise<boolean> {
  const timeout = AbortSignal.timeout(MOST.fetchMs);
  const flags = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--update-head-ok"];
  const words = ["fetch", ...flags, `--depth=${MOST.commits}`, pathToFileURL(top).href, `HEAD:${BRANCH}`];
  try {
    return (await readGit(root, words, signal ? AbortSignal.any([signal, timeout]) : timeout)) !== null;
  } catch (error) {
    if (signal?.aborted || !timeout.aborted) throw error;
    return false;
  }
}

/** For a project in a folder of its repository: writes the history again with that folder as its root. */
async function keepOnly(
  folder: string,
  git: (args: string[], input?: string) => Promise<Buffer | null>,
): Promise<void> {
  const format = "--format=%H%n%an <%ae> %ad%n%B";
  const flags = ["-z", "--reverse", "--first-parent", "--no-show-signature", "--no-follow", "--date=raw", format];
  const log = String((await git(["log", ...flags, "--", `:(literal)${folder}`])) ?? "");
  const commits = log.split("\0").flatMap((entry) => (entry ? [entry.split("\n")] : []));
  const names = commits.map(([hash]) => `${hash}:${folder}\n`).join("");
  const trees = String(await git(["cat-file", "--batch-check"], names)).split("\n");
  const stream = commits.map(([, author, ...lines], index) => {
    const [tree, kind] = trees[index]?.split(" ") ?? [];
    const message = lines.join("\n");
    const data = `data ${Buffer.byteLength(message)}\n${message}`;
    return kind === "tree" ? `commit ${BRANCH}\ncommitter ${author}\n${data}\nM 040000 ${tree} ""\n\n` : "";
  });
  await git(["update-ref", "-d", BRANCH]);
  await git(["fast-import", "--quiet"], stream.join(""));
  await git(["gc", "--quiet", "--prune=now"]);
}

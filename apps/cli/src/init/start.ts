import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { collectOutput, isSecretData, type Project } from "@dbg/runner";

/** A prompt waits for this, and git keeps the copies for weeks. */
const MOST_BYTES = 20 * 2 ** 20;

/** Where git is not told to ignore these, `verify` still leaves them out of a change. */
const INSTALLED = /(^|\/)(node_modules|\.?venv|site-packages)\//;

/** No daemon, hook or shared index of the user's has a part in it. */
const SETTINGS = [
  "core.fsmonitor=false",
  "core.hooksPath=/dev/null",
  "core.splitIndex=false",
  "user.name=dbg",
  "user.email=dbg@localhost",
].flatMap((setting) => ["-c", setting]);

/**
 * Keeps uncommitted files as `git stash create` does, in a commit that no ref names, so that they are not taken for the
 * agent's work. The index, the refs and the files stay as they are. Undefined if there are none, or it cannot be done.
 */
export async function commitOfFiles(
  { root }: Project,
  head: string,
  changed: readonly string[],
): Promise<string | undefined> {
  const files = changed.filter((file) => !INSTALLED.test(file) && !isSecretData(file));
  const sizes = files.map((file) => fs.lstatSync(path.join(root, file), { throwIfNoEntry: false })?.size ?? 0);
  if (files.length === 0 || sizes.reduce((sum, size) => sum + size) > MOST_BYTES) return undefined;

  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "dbg-turn-"));
  const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_(?!CONFIG|EXEC_PATH)/.test(name));
  const env = { ...Object.fromEntries(inherited), GIT_INDEX_FILE: path.join(folder, "index") };
  const git = async (words: string[], input = ""): Promise<string> => {
    const { ok, stdout } = await collectOutput(["git", ...SETTINGS, ...words], { cwd: root, env, input });
    if (!ok) throw new Error(`git ${words[0]} failed.`);
    return String(stdout).trim();
  };
  try {
    await git(["read-tree", head]);
    await git(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], `${files.join("\0")}\0`);
    const tree = await git(["write-tree"]);
    return await git(["commit-tree", "--no-gpg-sign", "-p", head, "-m", "Before an agent's turn", tree]);
  } catch {
    return undefined;
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

import { collectOutput } from "../process/collect.js";
import type { Env } from "../process/types.js";

/** Git sets these for its hooks. Inherited, they would aim every git command at the user's repository. */
export const WITHOUT_REPOSITORY: Env = {
  GIT_ALTERNATE_OBJECT_DIRECTORIES: undefined,
  GIT_COMMON_DIR: undefined,
  GIT_DIR: undefined,
  GIT_GRAFT_FILE: undefined,
  GIT_IMPLICIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
  GIT_NAMESPACE: undefined,
  GIT_OBJECT_DIRECTORY: undefined,
  GIT_PREFIX: undefined,
  GIT_QUARANTINE_PATH: undefined,
  GIT_SHALLOW_FILE: undefined,
  GIT_WORK_TREE: undefined,
};

/** What a git command that only reads prints; null if it fails, as it does without git or a repository. */
export async function readGit(
  cwd: string,
  args: readonly string[],
  signal?: AbortSignal,
  input?: string,
): Promise<Buffer | null> {
  signal?.throwIfAborted();
  const env = {
    ...process.env,
    ...WITHOUT_REPOSITORY,
    GIT_DIFF_OPTS: undefined,
    GIT_OPTIONAL_LOCKS: "0",
    // A partial clone would fetch missing objects over the network.
    GIT_NO_LAZY_FETCH: "1",
  };
  // The file-system monitor is a daemon that would outlive dbg and write in `.git`.
  const { ok, stdout } = await collectOutput(["git", "-c", "core.fsmonitor=false", ...args], {
    cwd,
    env,
    signal,
    input,
  });
  signal?.throwIfAborted();
  return ok ? stdout : null;
}

/** The names that git printed under `-z`. */
export const namesListed = (output: Buffer | null): string[] =>
  String(output ?? "")
    .split("\0")
    .filter(Boolean);

import { DbgError } from "@dbg/core";
import { findProject, History, readGit, type Project } from "@dbg/runner";
import type { Inputs } from "./inputs.js";
import { annotate, variable } from "./workflow.js";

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

export async function warnIfShallow(project: Project): Promise<void> {
  if (await new History(project).isShallow())
    annotate("warning", `The checkout is shallow, so dbg cannot read its history. ${FETCH_ALL}`);
}

/** The project, unless its command could reach a secret there. */
export async function safeProject(inputs: Inputs): Promise<Project> {
  if (variable("GITHUB_EVENT_NAME") === "pull_request_target") {
    throw new DbgError("unsafe_event", "dbg does not run on pull_request_target, which gives a fork's code secrets.", {
      hint: "Use `on: pull_request`. A fork then gets the answer in the job summary.",
    });
  }
  const project = findProject(inputs.directory);
  if ((await holdsCredentials(project.root)) || (await holdsCredentials("."))) {
    throw new DbgError("persisted_credentials", "The checkout holds credentials, which the command could read.", {
      hint: "Give actions/checkout `persist-credentials: false`.",
    });
  }
  return project;
}

/** actions/checkout leaves its token as a header, in the repository's settings or in a file that they include. */
async function holdsCredentials(folder: string): Promise<boolean> {
  const settings = String(await readGit(folder, ["config", "--local", "--includes", "--list"]));
  return /^(http\.(.*\.)?extraheader=authorization:|core\.sshcommand=.* -i |remote\..*url=https?:\/\/[^/@]*:[^/@]+@)/im.test(
    settings,
  );
}

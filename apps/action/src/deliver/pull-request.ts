import path from "node:path";
import { createPatch, lineEdits, type FileChange } from "@dbg/proposal";
import { COMMENT_LIMIT, defuse, digestOf, quoted, reportOf } from "../text.js";
import { ensureBranch } from "../github/branch.js";
import { GitHubError, type GitHub } from "../github/client.js";
import { annotate, variable } from "../workflow.js";
import type { Delivery, Job } from "./deliver.js";

interface Pull {
  number: number;
  node_id: string;
  state: string;
  merged_at: string | null;
  user: { login: string } | null;
  head: { ref: string; repo: { full_name: string } | null };
}

const BRANCHES = "dbg/fix-";

/** Opens a pull request into the target branch, unless dbg has one with this patch: open, or closed by a person. */
export async function openPullRequest(job: Job, changes: FileChange[]): Promise<Delivery> {
  const { github, target, checkout } = job;
  if (target.isFork) return { said: ["The patch cannot be a suggestion, and dbg cannot push to a fork."] };
  if (target.branch.startsWith(BRANCHES)) return { said: ["dbg opens no pull request into a branch of its own."] };

  const edits = createPatch(changes).files.map((one) => [one.file, lineEdits(one).map(({ line: _, ...rest }) => rest)]);
  const stem = `${BRANCHES}${digestOf(target.branch, edits)}-`;
  const name = stem + target.head.slice(0, 7);
  const earlier = await earlierPull(job, stem);
  if (earlier?.state === "closed") return { said: [`The patch was in #${earlier.number}, which was closed.`] };
  if (earlier && earlier.head.ref !== name) return delivered(earlier);

  // Nothing from the tests goes in a commit message, where it could close issues or skip checks.
  const others = changes.length > 1 ? ` and ${changes.length - 1} more` : "";
  const title = defuse(`Fix ${path.posix.basename(changes[0]?.file ?? "").slice(0, 100)}${others}`);
  const executables = checkout.executables.map((file) => checkout.prefix + file);
  const commit = await ensureBranch(github, { name, parent: target.head, message: title, changes, executables });
  if (!commit) return earlier ? delivered(earlier) : { said: [`The branch ${quoted(name)} holds other changes.`] };

  const body = reportOf(job, target.pull ? [`This is for #${target.pull}.`] : [], COMMENT_LIMIT);
  const pull = earlier ?? (await github.send<Pull>("POST", "/pulls", { title, body, head: name, base: target.branch }));
  if (!job.autoMerge) return delivered(pull);
  if (checkout.isDirty) return delivered(pull, "Auto-merge is off, as the patch was not verified on the commit alone.");
  return delivered(pull, await enableAutoMerge(github, pull, commit));
}

function delivered({ number }: Pull, ...more: string[]): Delivery {
  return { said: [`The patch is in #${number}.`, ...more], pull: number };
}

async function earlierPull({ github, target }: Job, stem: string): Promise<Pull | undefined> {
  const login = await github.login();
  const isOwn = ({ user, head, merged_at }: Pull): boolean =>
    head.ref.startsWith(stem) &&
    head.repo?.full_name === variable("GITHUB_REPOSITORY") &&
    user?.login === login &&
    !merged_at;
  const pulls = `/pulls?base=${encodeURIComponent(target.branch)}`;
  return (
    (await github.list<Pull>(`${pulls}&state=open`)).find(isOwn) ??
    (await github.list<Pull>(`${pulls}&state=closed&sort=updated&direction=desc`, 3)).find(isOwn)
  );
}

const METHODS = `query ($owner: String!, $name: String!) {
  repository(owner: $owner, name: $name) { SQUASH: squashMergeAllowed, MERGE: mergeCommitAllowed }
}`;

const ENABLE = `mutation ($input: EnablePullRequestAutoMergeInput!) {
  enablePullRequestAutoMerge(input: $input) { clientMutationId }
}`;

/** dbg never merges: where GitHub refuses, as when no rule would hold the merge back, the pull request stays open. */
async function enableAutoMerge(github: GitHub, pull: Pull, commit: string): Promise<string> {
  const [owner, name] = variable("GITHUB_REPOSITORY").split("/");
  try {
    const { repository } = await github.graphql<{ repository: Record<string, boolean> }>(METHODS, { owner, name });
    const mergeMethod = ["SQUASH", "MERGE"].find((method) => repository[method]) ?? "REBASE";
    await github.graphql(ENABLE, { input: { pullRequestId: pull.node_id, expectedHeadOid: commit, mergeMethod } });
    return "Auto-merge is on.";
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    annotate("warning", `Auto-merge could not be turned on. ${error.message}`);
    return `Auto-merge could not be turned on: ${quoted(error.message)}.`;
  }
}

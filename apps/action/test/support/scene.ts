import fs from "node:fs";
import path from "node:path";
import { createPatch, type Proposal } from "@dbg/proposal";
import { fixed } from "../../../cli/test/support/proposals.js";
import { readCheckout } from "../../src/checkout.js";
import { startGitHub } from "./github.js";
import { Repository, temporaryFolder, type Files } from "./repository.js";
import { runAction, type Run } from "./runner.js";

export interface History {
  /** The files where the branch `feature` leaves `main`. */
  base: Files;
  /** The pull request's changes. Without them, the run is for a push to `main`. */
  head?: Files;
  /** What `main` has gained since. */
  later?: Files;
  fork?: boolean;
  /** The project's folder in the repository. */
  folder?: string;
}

/** A repository as actions/checkout leaves it, and GitHub's side of it. */
export async function scene({ base, head, later, fork, folder = "." }: History) {
  const repository = new Repository();
  const github = await startGitHub(repository);
  const eventFile = path.join(temporaryFolder(), "event.json");
  repository.commit(base);
  if (head) {
    repository.git("switch", "-qc", "feature");
    repository.commit(head);
    if (later) {
      repository.git("switch", "-q", "main");
      repository.commit(later);
    }
    repository.git("switch", "-q", "--detach", "main");
    repository.git("merge", "-q", "--no-ff", "-m", "Merge", "feature");
    github.pulls.push({ head: "feature", base: "main", state: "open", by: "ada" });
    const repo = { full_name: fork ? "ada/shop" : "acme/shop" };
    const into = { ref: "main", sha: repository.git("rev-parse", "main") };
    const pull_request = {
      number: 1,
      base: into,
      head: { ref: "feature", sha: repository.git("rev-parse", "feature"), repo },
    };
    fs.writeFileSync(eventFile, JSON.stringify({ pull_request }));
  }
  const env = {
    GITHUB_API_URL: `${github.url}/api/v3`,
    GITHUB_GRAPHQL_URL: `${github.url}/api/graphql`,
    GITHUB_REPOSITORY: "acme/shop",
    GITHUB_EVENT_NAME: head ? "pull_request" : "push",
    GITHUB_EVENT_PATH: eventFile,
    GITHUB_REF: head ? "refs/pull/1/merge" : "refs/heads/main",
    GITHUB_SHA: repository.git("rev-parse", "HEAD"),
  };
  const root = path.join(repository.root, folder);
  const run = (inputs: Run["inputs"], more: Partial<Run> = {}) =>
    runAction({
      cwd: repository.root,
      inputs: { command: "npm test", ...inputs },
      ...more,
      env: { ...env, ...more.env },
    });

  return {
    repository,
    github,
    env,
    run,
    report: async (proposal: Proposal | null, inputs: Run["inputs"] = {}) =>
      run(inputs, { finding: { proposal, checkout: await readCheckout(root) } }),
    /** A recorded proposal, whose patch rewrites files of the checkout. Null deletes one. */
    proposing(edits: Record<string, (text: string) => string | null>, more: Partial<Proposal> = {}): Proposal {
      const changes = Object.entries(edits).map(([file, edit]) => {
        const before = fs.existsSync(path.join(root, file)) ? fs.readFileSync(path.join(root, file)) : null;
        const after = edit(String(before));
        return { file, before, after: after === null ? null : Buffer.from(after) };
      });
      return fixed({ remedy: { ...fixed().remedy!, patch: createPatch(changes, { root }) }, ...more });
    },
    /** A file of the pull request's head, once every suggestion is committed. */
    suggested(file: string): string {
      const lines = repository.show("feature", file).split(/(?<=\n)/);
      for (const { path: on, body, line, start_line = line } of github.reviewComments.toReversed()) {
        const block = /^(`{3,})suggestion\n([^]*?)^\1`*$/m.exec(body)![2]!;
        if (on === file) lines.splice(start_line! - 1, line! - start_line! + 1, block);
      }
      return lines.join("");
    },
  };
}

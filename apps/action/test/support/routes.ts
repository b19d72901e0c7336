/* eslint-disable @typescript-eslint/no-explicit-any */
import path from "node:path";
import type { Repository } from "./repository.js";

export interface State {
  login: string;
  /** The first is number 1. Their `head` and `base` are branches' names. */
  pulls: { head: string; base: string; state: string; by: string; title?: string; body?: string }[];
  comments: { id: number; body: string; user: { login: string } }[];
  reviewComments: { path: string; body: string; line?: number; start_line?: number; user: { login: string } }[];
}

export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

type Handler = (parameter: string, body: any, query: URLSearchParams) => unknown;

/** The operations that the action uses, by their names in GitHub's description, over a real repository. */
export function routesOf(repository: Repository, state: State): Record<string, Handler> {
  const git = (...args: string[]): string => repository.git(...args);
  const orRefuse = <T>(status: number, work: () => T): T => {
    try {
      return work();
    } catch {
      throw new Refusal(status, status === 404 ? "Not Found" : "Validation Failed");
    }
  };
  const pullOf = (number: number) => {
    const { head, state: open, by } = state.pulls[number - 1]!;
    const tip = { ref: head, sha: git("rev-parse", head), repo: { full_name: "acme/shop" } };
    return { number, node_id: `PR_${number}`, state: open, merged_at: null, user: { login: by }, head: tip };
  };
  const filesOf = (number: string) => {
    const { base, head } = state.pulls[Number(number) - 1]!;
    const names = git("diff", "--name-only", "-z", `${base}...${head}`).split("\0").filter(Boolean);
    return names.map((filename) => {
      const diff = repository.bytes(["diff", `${base}...${head}`, "--", filename]).toString();
      return { filename, patch: diff.slice(diff.indexOf("\n@@") + 1) };
    });
  };
  const commitOf = (sha: string) => {
    const [tree, ...parents] = git("show", "-s", "--format=%T %P", sha).split(" ");
    return { sha, tree: { sha: tree }, parents: parents.map((parent) => ({ sha: parent })) };
  };
  const refOf = (ref: string) => ({ ref, object: { sha: git("rev-parse", "--verify", ref) } });

  return {
    "GET /pulls": (_, __, query) =>
      state.pulls.flatMap((pull, index) =>
        pull.base === query.get("base") && pull.state === query.get("state") ? [pullOf(index + 1)] : [],
      ),
    "POST /pulls": (_, body) => pullOf(state.pulls.push({ ...body, state: "open", by: state.login })),
    "GET /pulls/{pull_number}": (number) => pullOf(Number(number)),
    "GET /pulls/{pull_number}/files": filesOf,
    "GET /pulls/{pull_number}/comments": () => state.reviewComments,
    "POST /pulls/{pull_number}/reviews"(number, { comments }) {
      const files = filesOf(number);
      for (const { path: file, line, start_line = line } of comments) {
        const hunks = files.find(({ filename }) => filename === file)?.patch.split(/^@@ \S+ \+/m) ?? [];
        const isShown = hunks.slice(1).some((hunk) => {
          const start = Number.parseInt(hunk, 10);
          return start <= start_line && line < start + (hunk.match(/\n[ +]/g)?.length ?? 0);
        });
        if (!isShown) throw new Refusal(422, "Line could not be resolved");
      }
      state.reviewComments.push(...comments.map((comment: object) => ({ ...comment, user: { login: state.login } })));
      return { id: 1 };
    },
    "GET /issues/{issue_number}/comments": () => state.comments,
    "POST /issues/{issue_number}/comments"(_, { body }) {
      state.comments.push({ id: state.comments.length + 1, body, user: { login: state.login } });
      return state.comments.at(-1);
    },
    "PATCH /issues/comments/{comment_id}": (id, body) => Object.assign(state.comments[Number(id) - 1]!, body),
    "GET /contents/{path}"(file, _, query) {
      const sha = orRefuse(404, () => git("rev-parse", `${query.get("ref")}:${file}`));
      const bytes = repository.bytes(["cat-file", "blob", sha]);
      const content = bytes.length > 1e6 ? { encoding: "none", content: "" } : base64(bytes);
      return { type: "file", path: file, sha, ...content };
    },
    "GET /git/blobs/{file_sha}": (sha) => base64(repository.bytes(["cat-file", "blob", sha])),
    "POST /git/blobs": (_, { content, encoding }) => ({
      sha: String(repository.bytes(["hash-object", "-w", "--stdin"], Buffer.from(content, encoding))).trim(),
    }),
    "POST /git/trees"(_, { base_tree, tree }) {
      const env = { GIT_INDEX_FILE: path.join(repository.root, ".git/server-index") };
      const entries = tree.map(
        ({ mode, sha, path: file }: any) => `${sha ? mode : 0} ${sha ?? "0".repeat(40)}\t${file}\0`,
      );
      repository.bytes(["read-tree", base_tree], "", env);
      repository.bytes(["update-index", "-z", "--index-info"], entries.join(""), env);
      return { sha: String(repository.bytes(["write-tree"], "", env)).trim() };
    },
    "GET /git/commits/{commit_sha}": commitOf,
    "POST /git/commits": (_, { tree, parents, message }) =>
      commitOf(git("commit-tree", tree, "-p", parents[0], "-m", message)),
    "GET /git/ref/{ref}": (ref) => orRefuse(404, () => refOf(`refs/${ref}`)),
    "POST /git/refs"(_, { ref, sha }) {
      orRefuse(422, () => git("update-ref", ref, sha, ""));
      return refOf(ref);
    },
  };
}

const base64 = (bytes: Buffer) => ({ encoding: "base64", content: bytes.toString("base64").replace(/.{60}/g, "$&\n") });

import { DbgError } from "@dbg/core";
import type { Project } from "../sandbox/types.js";
import { namesListed, readGit } from "./run.js";

export interface Commit {
  hash: string;
  parents: string[];
  subject: string;
  author: string;
  /** ISO 8601. */
  date: string;
}

/** A project's files in one commit: the mode and object of each, as `100644 5f3a…`. */
export type Tree = ReadonlyMap<string, string>;

/** Reads the commits of the repository that a project lies in. It writes nothing. */
export class History {
  constructor(
    private readonly project: Project,
    private readonly signal?: AbortSignal,
  ) {}

  /** The full hash of a commit; null if git knows none by that name. */
  resolve(ref: string): Promise<string | null> {
    return this.line("rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`);
  }

  mergeBase(one: string, other: string): Promise<string | null> {
    return this.line("merge-base", one, other);
  }

  async isShallow(): Promise<boolean> {
    return (await this.line("rev-parse", "--is-shallow-repository")) === "true";
  }

  /** The commits that changed the project, along first parents, the newest first. */
  mainLine(tip: string): Promise<Commit[]> {
    return this.list("--first-parent", tip, "--", ".");
  }

  /** What `tip` holds and `base` does not, each commit before its parents. */
  between(base: string, tip: string): Promise<Commit[]> {
    return this.list("--topo-order", tip, `^${base}`, "--");
  }

  /** The same for two commits exactly when the project's files are. Null where its folder does not exist. */
  contentsId(commit: string): Promise<string | null> {
    return this.line("rev-parse", "--verify", `${commit}:./`);
  }

  /** Submodules are left out. */
  async tree(commit: string): Promise<Tree> {
    const listing = String(await this.read(["ls-tree", "-r", "-z", commit]));
    const rows = listing.matchAll(/(\d+) (\w+) (\w+)\t([^\0]*)\0/g);
    return new Map(
      [...rows].flatMap(([, mode, type, id, file = ""]) => (type === "blob" ? [[file, `${mode} ${id}`]] : [])),
    );
  }

  /** The tracked files that may differ from a commit. One that was only touched can be among them. */
  async changedSince(commit: string): Promise<string[]> {
    const listing = await this.read(["diff-index", "--name-only", "-z", "--no-renames", "--relative", commit, "--"]);
    return namesListed(listing);
  }

  /** The contents of objects, in their order. */
  async blobs(ids: readonly string[]): Promise<Buffer[]> {
    const output = await this.read(["cat-file", "--batch"], ids.map((id) => `${id}\n`).join(""));
    let offset = 0;
    return ids.map((id) => {
      const start = output.indexOf("\n", offset) + 1;
      const size = Number(output.toString("latin1", offset, start).split(" ")[2]);
      if (Number.isNaN(size)) throw unreadable(`object ${id}`);
      offset = start + size + 1;
      return output.subarray(start, start + size);
    });
  }

  private async list(...args: string[]): Promise<Commit[]> {
    const commits = await listCommits(this.project.root, args, this.signal);
    if (commits) return commits;
    throw unreadable("the answer to `git rev-list`");
  }

  private async line(...args: string[]): Promise<string | null> {
    return (await readGit(this.project.root, args, this.signal))?.toString().trim() ?? null;
  }

  private async read(args: readonly string[], input?: string): Promise<Buffer> {
    const output = await readGit(this.project.root, args, this.signal, input);
    if (output) return output;
    throw unreadable(`the answer to \`git ${args[0] ?? ""}\``);
  }
}

/** What `git rev-list` finds with `args`; null if it fails. */
export async function listCommits(root: string, args: string[], signal?: AbortSignal): Promise<Commit[] | null> {
  const format = ["--encoding=UTF-8", "--format=%x00%H%x00%P%x00%an%x00%aI%x00%s"];
  const output = await readGit(root, ["rev-list", ...format, ...args], signal);
  if (!output) return null;
  return String(output)
    .split("\n")
    .filter((line) => line.startsWith("\0"))
    .map((line) => {
      const [, hash = "", parents = "", author = "", date = "", subject = ""] = line.split("\0");
      return { hash, parents: parents.split(" ").filter(Boolean), subject, author, date };
    });
}

const unreadable = (what: string): DbgError =>
  new DbgError("unreadable_history", `Cannot read ${what}.`, {
    hint: "A partial clone lacks old files, and dbg fetches none. Use a full clone, or a nearer --good.",
  });

import fs from "node:fs";
import path from "node:path";
import { DbgError, redactText } from "@dbg/core";
import { withSupervisor, type Supervisor } from "../process/supervisor.js";
import type { Command, ProcessResult } from "../process/types.js";
import { WITHOUT_REPOSITORY } from "./run.js";

/** A project that is known by its repository's address. */
export interface Remote {
  url: string;
  /** By default the repository's own default. */
  branch?: string | undefined;
  /** The project's folder, if it is not the repository's top. */
  directory?: string | undefined;
}

const BASE = "refs/base";
const OTHER = "refs/other";
const GIT_MS = 10 * 60_000;
const LONGEST_OUTPUT = 1500;

/** Lets `work` use a fresh clone, which goes however dbg ends. */
export function withClone<T>(
  remote: Remote,
  { signal }: { signal?: AbortSignal | undefined },
  work: (clone: Clone) => Promise<T>,
): Promise<T> {
  // No project lies around the clone, so any temporary folder will do.
  return withSupervisor("/dev/null", async (supervisor) => {
    const clone = new Clone(remote, supervisor, signal);
    await clone.fetch();
    return work(clone);
  });
}

export class Clone {
  /** The project's folder. */
  readonly root: string;

  constructor(
    private readonly remote: Remote,
    private readonly supervisor: Supervisor,
    private readonly signal: AbortSignal | undefined,
  ) {
    this.root = path.join(this.#top, remote.directory ?? "");
  }

  async fetch(): Promise<void> {
    const { url, branch, directory } = this.remote;
    fs.mkdirSync(this.#top);
    await this.#git("clone", ["init", "--quiet"]);
    await this.#checkOut(branch === undefined ? "HEAD" : `refs/heads/${branch}`, BASE);
    if (fs.statSync(this.root, { throwIfNoEntry: false })?.isDirectory()) return;
    throw new DbgError("no_such_directory", `${redactText(url)} has no folder ${directory}.`, {
      hint: "Correct the project's `directory` in the service's settings.",
    });
  }

  /** Runs a command of the operator's in the project's folder. */
  run(command: Command, timeoutMs: number): Promise<ProcessResult> {
    return this.supervisor.run(command, { cwd: this.root, env: process.env, timeoutMs, signal: this.signal });
  }

  /** Commits every change and pushes it, never by force. Resolves to the commit's hash. */
  async push(branch: string, message: string): Promise<string> {
    // A patch may touch a file that is ignored, and the clone holds no other such file.
    await this.#git("commit to", ["add", "--all", "--force"]);
    const identity = await this.#identity();
    await this.#git("commit to", [...identity, "commit", "--quiet", "--allow-empty", "--message", message]);
    await this.#git("push to", ["push", "--quiet", "--", this.remote.url, `HEAD:refs/heads/${branch}`]);
    return (await this.#git("read", ["rev-parse", "HEAD"])).trim();
  }

  /** Goes on to another branch, if the remote has it, with the project's own merged in. In a conflict that one wins. */
  async moveTo(branch: string): Promise<"missing" | "merged" | "conflicts"> {
    const wanted = `refs/heads/${branch}`;
    if (!(await this.#git("read", ["ls-remote", "--", this.remote.url, wanted])).includes(`\t${wanted}\n`))
      return "missing";
    await this.#checkOut(wanted, OTHER);
    const merge = [...(await this.#identity()), "merge", "--quiet", "--ff", "--message", `Bring ${branch} up to date`];
    if ((await this.#tryGit([...merge, BASE])).exitCode === 0) return "merged";
    await this.#git("clone", ["reset", "--quiet", "--hard"]);
    if ((await this.#tryGit([...merge, "--strategy-option=theirs", BASE])).exitCode === 0) return "conflicts";
    const message = `The project's branch cannot be merged into ${branch}, so nothing was pushed.`;
    throw new DbgError("merge_conflict", message, { hint: `Merge it by hand, or delete ${branch}. Then try again.` });
  }

  /**
   * Whether the project's branch has a commit with `trailer`, or one that added or removed any of `lines` in `files`
   * since the branch of `moveTo` parted from it.
   */
  async hasTraceOf(trailer: string, lines: readonly string[], files: readonly string[]): Promise<boolean> {
    const log = ["--literal-pathspecs", "-C", this.root, "log", "-1", "--format=%H", "--full-history", BASE];
    const any = lines.map((line) => line.replace(/[\\^$.*+?()[{|]/g, "\\$&")).join("|");
    const changes = ["--ignore-missing", `^${OTHER}`, "-m", "--text", `-G(${any})[[:space:]]*$`, "--", ...files];
    const finds = async (query: string[]): Promise<boolean> => (await this.#git("read", [...log, ...query])) !== "";
    return (await finds(["--fixed-strings", `--grep=${trailer}`])) || finds(changes);
  }

  get #top(): string {
    return path.join(this.supervisor.folder, "project");
  }

  async #identity(): Promise<string[]> {
    const isKnown = (await this.#tryGit(["config", "user.email"])).exitCode === 0;
    return isKnown ? [] : ["-c", "user.name=dbg", "-c", "user.email=dbg@localhost"];
  }

  /** The address is fetched from by name, so that its password is never written where the project's code runs. */
  async #checkOut(source: string, as: string): Promise<void> {
    const fetch = ["-c", "core.logAllRefUpdates=false", "fetch", "--quiet", "--no-tags", "--no-write-fetch-head"];
    await this.#git("clone", [...fetch, "--", this.remote.url, `${source}:${as}`]);
    await this.#git("clone", ["checkout", "--quiet", "--detach", as]);
  }

  async #git(verb: string, args: readonly string[]): Promise<string> {
    const { exitCode, limit, output } = await this.#tryGit(args);
    if (exitCode === 0) return output;
    const said = limit ? `git reached its ${limit} limit` : output.trim().slice(-LONGEST_OUTPUT);
    throw new DbgError("git_failed", redactText(`Could not ${verb} ${this.remote.url}: ${said}`), {
      hint: "Check the address and the branch, and that git has credentials on this machine that need no prompt.",
    });
  }

  #tryGit(args: readonly string[]): Promise<ProcessResult> {
    const stalled = { GIT_HTTP_LOW_SPEED_LIMIT: "1", GIT_HTTP_LOW_SPEED_TIME: "60" };
    const env = { ...stalled, ...process.env, ...WITHOUT_REPOSITORY, GIT_TERMINAL_PROMPT: "0" };
    const words = ["git", "-c", "core.fsmonitor=false", "-c", "core.autocrlf=false", "-c", "gc.auto=0", ...args];
    return this.supervisor.run(words, { cwd: this.#top, env, timeoutMs: GIT_MS, signal: this.signal });
  }
}

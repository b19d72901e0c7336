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

const GIT_MS = 10 * 60_000;
const LONGEST_OUTPUT = 1500;

/** Lets `work` use a fresh clone, which goes however dbg ends. It is of `preferred` if the remote has that branch. */
export function withClone<T>(
  remote: Remote,
  { preferred, signal }: { preferred?: string; signal?: AbortSignal | undefined },
  work: (clone: Clone) => Promise<T>,
): Promise<T> {
  // No project lies around the clone, so any temporary folder will do.
  return withSupervisor("/dev/null", async (supervisor) => work(await Clone.of(remote, preferred, supervisor, signal)));
}

export class Clone {
  /** The project's folder. */
  readonly root: string;
  isPreferred = false;

  private constructor(
    private readonly remote: Remote,
    private readonly supervisor: Supervisor,
    private readonly signal: AbortSignal | undefined,
  ) {
    this.root = path.join(this.#top, remote.directory ?? "");
  }

  /** @internal */
  static async of(
    remote: Remote,
    preferred: string | undefined,
    supervisor: Supervisor,
    signal: AbortSignal | undefined,
  ): Promise<Clone> {
    const clone = new Clone(remote, supervisor, signal);
    await clone.#fetch(preferred);
    return clone;
  }

  /** Runs a command of the operator's in the project's folder. */
  run(command: Command, timeoutMs: number): Promise<ProcessResult> {
    return this.supervisor.run(command, { cwd: this.root, env: process.env, timeoutMs, signal: this.signal });
  }

  /** Commits every change and pushes it, never by force. Resolves to the commit's hash. */
  async push(branch: string, message: string): Promise<string> {
    const identity = ["-c", "user.name=dbg", "-c", "user.email=dbg@localhost"];
    const known = await this.#tryGit(["config", "user.email"]);
    // A patch may touch a file that is ignored, and the clone holds no other such file.
    await this.#git("commit to", ["add", "--all", "--force"]);
    await this.#git("commit to", [
      ...(known.exitCode === 0 ? [] : identity),
      "commit",
      "--quiet",
      "--message",
      message,
    ]);
    await this.#git("push to", ["push", "--quiet", "--", this.remote.url, `HEAD:refs/heads/${branch}`]);
    return (await this.#git("read", ["rev-parse", "HEAD"])).trim();
  }

  get #top(): string {
    return path.join(this.supervisor.folder, "project");
  }

  /** The address is fetched from by name, so that its password is never written where the project's code runs. */
  async #fetch(preferred: string | undefined): Promise<void> {
    const { url, branch, directory } = this.remote;
    fs.mkdirSync(this.#top);
    await this.#git("clone", ["init", "--quiet"]);
    const wanted = `refs/heads/${preferred}`;
    this.isPreferred =
      preferred !== undefined && (await this.#git("read", ["ls-remote", "--", url, wanted])).includes(`\t${wanted}\n`);
    const source = this.isPreferred ? wanted : branch === undefined ? "HEAD" : `refs/heads/${branch}`;
    const flags = ["--quiet", "--no-tags", "--no-write-fetch-head"];
    await this.#git("clone", ["-c", "core.logAllRefUpdates=false", "fetch", ...flags, "--", url, `${source}:refs/dbg`]);
    await this.#git("clone", ["checkout", "--quiet", "--detach", "refs/dbg"]);
    if (fs.statSync(this.root, { throwIfNoEntry: false })?.isDirectory()) return;
    throw new DbgError("no_such_directory", `${redactText(url)} has no folder ${directory}.`, {
      hint: "Correct the project's `directory` in the service's settings.",
    });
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

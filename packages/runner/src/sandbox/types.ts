import type { Command, Env, ProcessResult, RunLimits } from "../process/types.js";

/** The user's project. Files in it are named relative to `root`, with forward slashes. */
export interface Project {
  /** Absolute, with links resolved. The workspace's root when the command was typed in a member. */
  root: string;
  /** Where the command was typed, relative to `root`; `.` for the root itself. */
  cwd: string;
  /** Absolute. `.dbg/` in the project, unless `DBG_DIR` moves it. It may not exist yet. */
  stateDir: string;
}

export interface SnapshotOptions {
  /** Globs of ignored files to copy whatever their size. */
  include?: readonly string[];
  /** How much of the other ignored files to copy. */
  maxIgnoredBytes?: number;
  /** A project with more of its own files and folders than this is refused with `project_too_large`. */
  maxFiles?: number;
  /** So is one whose own files hold more than this. */
  maxBytes?: number;
  signal?: AbortSignal;
}

/** The work tree as it was at one moment, kept outside the project. Later edits by the user do not reach it. */
export interface Snapshot {
  readonly project: Project;
  /** The user's own regular files: tracked or untracked, but neither ignored nor inside a dependencies' folder. */
  readonly files: readonly string[];
  /** Ignored files and folders that were not copied because of their size. */
  readonly leftOut: readonly string[];
  /** Whether the system keeps a run from writing outside its sandbox. */
  readonly confinesWrites: boolean;
  /** A file of the copy, an ignored one too; null if there is none. */
  read(file: string): Buffer | null;
  /** A fresh copy to run commands in. */
  createSandbox(): Promise<Sandbox>;
  /** Ends every run and removes the snapshot and its sandboxes. */
  dispose(): Promise<void>;
}

export interface SandboxRunOptions extends RunLimits {
  /** Relative to the sandbox's root. The default is the project's `cwd`. */
  cwd?: string;
  env?: Env;
  /** Ends the run as `signal` does, but it still gives its result. */
  finish?: AbortSignal;
  /**
   * Scripts that every Node process of the run loads first, also when a script sets its own `NODE_OPTIONS`.
   * Those that end in `.py` are imported by every Python process instead.
   */
  preloads?: readonly string[];
  /** Lets the run's writes to the home folder last, as a coding agent's login needs. The project stays read-only. */
  keepsHome?: boolean;
  /**
   * `open` lets the run connect anywhere. `loopback` refuses connections beyond this machine.
   * `isolated` also has the system cut the run off from every network, where it can.
   */
  network: "open" | "loopback" | "isolated";
}

export interface SandboxResult extends ProcessResult {
  /** Each `host:port` beyond loopback that the run tried to reach, whether it was let through or not. */
  connections: string[];
}

export interface Sandbox {
  /** Absolute. The copy of the project's root. */
  readonly root: string;
  /** Absolute. A folder outside `root` that runs may write to. */
  readonly scratch: string;
  /** Replaces or creates a file. Never writes through a link that leaves the sandbox. */
  write(file: string, bytes: Buffer): Promise<void>;
  /** Deletes a file, if it is there. Never reaches through a link that leaves the sandbox. */
  remove(file: string): Promise<void>;
  /** Puts the copy back as the snapshot has it, undoing `write` and whatever runs changed. */
  reset(): Promise<void>;
  /** Throws `command_not_found` when there is no such program. */
  run(command: Command, options: SandboxRunOptions): Promise<SandboxResult>;
  /** The project's name for a path or `file:` URL in a trace; null outside the project or in its dependencies. */
  projectPath(location: string): string | null;
  dispose(): Promise<void>;
}

import type { ForegroundOptions } from "../process/run.js";
import type { Command, Env, ProcessResult, RunLimits } from "../process/types.js";
import type { Confinement } from "./confine/index.js";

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
  /** What holds a run that is given `confine`. */
  readonly confinement: Confinement;
  /** A file of the copy, an ignored one too; null if there is none. */
  read(file: string): Buffer | null;
  /** Stands for the ignored files and the installed packages. */
  digestOfSurroundings(): string;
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
  /** Called whenever the run prints. */
  onOutput?: () => void;
  onStart?: ForegroundOptions["onStart"];
  /**
   * Scripts that every Node process of the run loads first, also when a script sets its own `NODE_OPTIONS`.
   * Those that end in `.py` are imported by every Python process instead.
   */
  preloads?: readonly string[];
  /** A folder of programs that stand in for those on the PATH. */
  shims?: string;
  /** Lets the run's writes to the home folder last, as a coding agent's login needs. The project stays read-only. */
  keepsHome?: boolean;
  /**
   * `open` lets the run connect anywhere. `loopback` refuses connections beyond this machine.
   * `isolated` also has the system cut the run off from every network, where it can.
   */
  network: "open" | "loopback" | "isolated";
  /**
   * For code that dbg has changed. It writes only in the sandbox, starts no new program, signals only the run's own
   * processes and, unless the network is `open`, reaches only the run's own servers.
   */
  confine?: Confine | undefined;
}

export interface Confine {
  /** What the unchanged command did. Its programs may start, and what it wrote outside gets a private copy. */
  allowed: Effects;
  /** Relative to the project. What they start themselves is not new. */
  testFiles: readonly string[];
  /** What the system holds: the whole command, or each Node and Python process in it that is not a launcher. */
  from: "command" | "tests";
}

/** What a run's Node and Python processes did beyond their sandbox, or tried to. */
export interface Effects {
  /** The runtimes that were seen: `node`, `python`. */
  guard: string[];
  /** Absolute paths. */
  write: string[];
  /** Command lines. */
  start: string[];
  /** The ports and sockets of its own servers. */
  listen: string[];
  /** Servers on this machine that it did not start, as `localhost:port` or a socket's path. */
  service: string[];
  /** Each `host:port` beyond loopback. */
  connect: string[];
}

export interface SandboxResult extends ProcessResult {
  effects: Effects;
  /** What changed code was kept from, as an effect's kind and target: `write /home/ann/notes`. */
  refusals: string[];
}

export interface Sandbox {
  /** Absolute. The copy of the project's root. */
  readonly root: string;
  /** Absolute. A folder outside `root` that runs may write to. */
  readonly scratch: string;
  /** Absolute. A folder for build caches, which all sandboxes of a snapshot share. */
  readonly cache: string;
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

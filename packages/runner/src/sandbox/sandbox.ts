import { setMaxListeners } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { DbgError } from "@dbg/core";
import { assertShellFoundProgram, resolveCommand } from "../process/command.js";
import { runProcess } from "../process/run.js";
import type { Command } from "../process/types.js";
import { confinementFlags, exitCodeBehindBubblewrap, repositoryOf, type Bubblewrap } from "./bubblewrap.js";
import { Copy, setMtime } from "./copy.js";
import { statOf } from "./entries.js";
import { sandboxEnvironment } from "./environment.js";
import { markerNameOf } from "./leftovers.js";
import { mirrorProject } from "./mirror.js";
import { isWithin, realPath, relativeName, remove } from "./paths.js";
import { entryPath, withPreloads } from "./preloads.js";
import { redirector } from "./redirect.js";
import type { Plan } from "./survey.js";
import type { Project, Sandbox, SandboxResult, SandboxRunOptions } from "./types.js";

/** What the sandboxes of one snapshot share. */
export interface Origin {
  project: Project;
  plan: Plan;
  bubblewrap: Bubblewrap | null;
  area: string;
  /** The snapshot's own copy. */
  contents: string;
  shims: string;
}

export class CopySandbox implements Sandbox {
  readonly root: string;
  readonly scratch: string;
  readonly #origin: Origin;
  readonly #folder: string;
  readonly #tmp: string;
  readonly #copy: Copy;
  readonly #redirect: (text: string) => string;
  readonly #onDisposed: () => void;
  readonly #lifetime = new AbortController();
  readonly #pending = new Set<Promise<unknown>>();
  /** The last time given to each file that `write` has touched. */
  readonly #mtimes = new Map<string, number>();
  readonly #writtenSinceReset = new Set<string>();
  #confinement: string[] = [];
  #runs = 0;

  constructor(origin: Origin, folder: string, onDisposed: () => void) {
    const { plan, project, contents } = origin;
    const to = path.join(folder, "copy");
    this.root = path.join(to, path.relative(plan.anchor, project.root));
    this.scratch = path.join(folder, "scratch");
    this.#origin = origin;
    this.#folder = folder;
    this.#tmp = path.join(folder, "tmp");
    this.#redirect = redirector(plan, to);
    this.#onDisposed = onDisposed;
    const { signal } = this.#lifetime;
    setMaxListeners(0, signal);
    this.#copy = new Copy({ tree: plan.tree, from: contents, to, redirect: this.#redirect, signal });
  }

  async fill(): Promise<void> {
    const { plan, project, area, bubblewrap } = this.#origin;
    fs.mkdirSync(this.scratch, { recursive: true });
    if (bubblewrap) {
      this.#confinement = confinementFlags({
        guarded: [repositoryOf(project.root), ...plan.copied, ...plan.borrowed, project.stateDir, area],
        mounts: mirrorProject(plan, project.root, this.root, `${this.#folder}.mirror`),
        writable: this.#folder,
      });
    }
    await this.#track(() => this.#copy.sync());
  }

  async write(file: string, bytes: Buffer): Promise<void> {
    this.#lifetime.signal.throwIfAborted();
    const named = path.resolve(this.root, file);
    const target = realPath(named);
    if (!isWithin(this.root, named) || !isWithin(this.root, target) || target === this.root) {
      throw new DbgError("outside_sandbox", `${file} lies outside the sandbox, or is linked to a file that does.`, {
        hint: "Only the project's own files can be changed, not installed packages or files elsewhere.",
      });
    }
    const old = statOf(target);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    // A new file, because the old one may be read-only, a dangling link, or a hard link to one outside.
    fs.rmSync(target, { force: true });
    fs.writeFileSync(target, bytes, { flag: "wx" });
    if (old?.isFile()) fs.chmodSync(target, old.mode);
    setMtime(target, this.#nextMtime(target, old?.mtimeMs));
    this.#writtenSinceReset.add(target);
  }

  async reset(): Promise<void> {
    // A source file that goes back must look newer than whatever was built from its edit. Everything else gets its
    // old time back: build output that looked new would pass for up to date.
    const { files } = this.#origin.plan;
    const sources = [...this.#writtenSinceReset].filter((file) => files.includes(relativeName(this.root, file)));
    this.#writtenSinceReset.clear();
    await this.#track(() => this.#copy.sync(new Map(sources.map((file) => [file, this.#nextMtime(file)]))));
  }

  run(command: Command, options: SandboxRunOptions): Promise<SandboxResult> {
    return this.#track(async () => {
      const either = new AbortController();
      const signals = [this.#lifetime.signal, ...(options.signal ? [options.signal] : [])];
      const abort = (): void => either.abort(signals.find((signal) => signal.aborted)?.reason);
      options.signal?.throwIfAborted();
      for (const signal of signals) signal.addEventListener("abort", abort);
      try {
        return await this.#run(command.map(this.#redirect), { ...options, signal: either.signal });
      } finally {
        for (const signal of signals) signal.removeEventListener("abort", abort);
      }
    });
  }

  projectPath(location: string): string | null {
    const file = toPath(location);
    if (file === null) return null;
    const absolute = path.resolve(this.root, this.#origin.project.cwd, file);
    // A relative name may be anything that a trace prints, such as `<anonymous>`.
    if (!path.isAbsolute(file) && !statOf(absolute)) return null;
    const real = realPath(absolute);
    // Source maps that were built before the snapshot name the original.
    const root = [this.root, this.#origin.project.root].find((folder) => isWithin(folder, real));
    const name = root === undefined ? "" : relativeName(root, real);
    const isBorrowed = this.#origin.plan.borrowed.some(
      (folder) => isWithin(folder, real) && !isWithin(folder, root ?? ""),
    );
    return name === "" || isBorrowed || name.split("/").includes("node_modules") ? null : name;
  }

  async dispose(): Promise<void> {
    this.#lifetime.abort(disposedError());
    await Promise.allSettled(this.#pending);
    remove(this.#folder);
    remove(`${this.#folder}.mirror`);
    this.#onDisposed();
  }

  async #run(command: Command, options: SandboxRunOptions): Promise<SandboxResult> {
    const { project, bubblewrap, area, shims } = this.#origin;
    const cwd = this.#workingFolder(options.cwd ?? project.cwd);
    const log = path.join(this.#folder, `connections-${++this.#runs}`);
    // An earlier run may have removed them.
    for (const folder of [this.#tmp, this.scratch]) fs.mkdirSync(folder, { recursive: true });

    const plain = sandboxEnvironment(
      { original: project.root, cwd, tmp: this.#tmp, redirect: this.#redirect },
      options.env,
    );
    const guarded = { ...plain, DBG_NETWORK: options.network, DBG_CONNECTIONS: log };
    const env = withPreloads(guarded, [entryPath("guard"), ...(options.preloads ?? [])], shims);
    const words = resolveCommand(command, cwd, plain.PATH ?? "/usr/bin:/bin");
    const cut = options.network === "isolated" && bubblewrap?.cutsNetwork ? ["--unshare-net"] : [];
    const [program, ...args] = bubblewrap
      ? [bubblewrap.program, ...this.#confinement, ...cut, "--chdir", cwd, "--", ...words]
      : words;

    const result = await runProcess(program, args, { ...options, cwd, env, markerName: markerNameOf(area) });
    assertShellFoundProgram(command, result, cwd);
    const exitCode = bubblewrap ? exitCodeBehindBubblewrap(result.exitCode) : result.exitCode;
    return { ...result, exitCode, connections: takeConnections(log) };
  }

  #workingFolder(name: string): string {
    const folder = realPath(path.resolve(this.root, name));
    if (isWithin(this.#folder, folder) && statOf(folder)?.isDirectory()) return folder;
    throw new DbgError("no_such_directory", `The sandbox has no directory ${name}.`, {
      hint: "Run the command from a folder of the project that is not ignored by git.",
    });
  }

  /** Later than all that came before, and by a whole second for this file: some caches keep no finer time. */
  #nextMtime(file: string, oldMtimeMs: number = 0): number {
    const previous = Math.max(this.#mtimes.get(file) ?? 0, oldMtimeMs);
    const nextSecond = 1000 * Math.floor(previous / 1000) + 1000;
    const mtimeMs = Math.max(Date.now() + 1, Math.ceil(this.#origin.plan.newestMtimeMs) + 1, nextSecond) + 0.5;
    this.#mtimes.set(file, mtimeMs);
    return mtimeMs;
  }

  /** Runs work that `dispose` must wait for. */
  async #track<T>(work: () => Promise<T>): Promise<T> {
    this.#lifetime.signal.throwIfAborted();
    const promise = work();
    this.#pending.add(promise);
    try {
      return await promise;
    } finally {
      this.#pending.delete(promise);
    }
  }
}

export function disposedError(): DbgError {
  return new DbgError("sandbox_disposed", "The sandbox has been disposed of.", {
    hint: "Await every run before calling dispose().",
  });
}

function toPath(location: string): string | null {
  if (!location.startsWith("file:")) return /^[a-z][\w+.-]+:/i.test(location) ? null : location;
  try {
    return fileURLToPath(location);
  } catch {
    return null;
  }
}

function takeConnections(log: string): string[] {
  if (!fs.existsSync(log)) return [];
  const lines = fs.readFileSync(log, "utf8").split("\n");
  fs.rmSync(log);
  return [...new Set(lines.filter(Boolean))];
}

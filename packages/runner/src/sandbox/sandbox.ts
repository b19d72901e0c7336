import { setMaxListeners } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { DbgError } from "@dbg/core";
import { isWithin, realPath, relativeName, remove, statOf } from "../files.js";
import type { Command } from "../process/types.js";
import { Copy, setMtime } from "./copy.js";
import { createLauncher, type SandboxPaths, type SnapshotParts } from "./launcher.js";
import { nameInProject } from "./locations.js";
import { MtimeClock } from "./mtimes.js";
import { redirector } from "./redirect.js";
import type { Sandbox, SandboxResult, SandboxRunOptions } from "./types.js";

/** One copy of a snapshot. It is empty until its first `reset`. */
export class CopySandbox implements Sandbox {
  readonly root: string;
  readonly scratch: string;
  readonly cache: string;
  readonly #shared: SnapshotParts;
  readonly #paths: SandboxPaths;
  readonly #copy: Copy;
  readonly #clock: MtimeClock;
  readonly #launch: Sandbox["run"];
  readonly #onDisposed: () => void;
  readonly #lifetime = new AbortController();
  readonly #pending = new Set<Promise<unknown>>();
  readonly #writtenSinceReset = new Set<string>();

  constructor(shared: SnapshotParts, folder: string, onDisposed: () => void) {
    const { plan, project, contents } = shared;
    const { signal } = this.#lifetime;
    const to = path.join(folder, "copy");
    const redirect = redirector(plan, to);
    this.root = path.join(to, path.relative(plan.anchor, project.root));
    this.scratch = path.join(folder, "scratch");
    this.cache = path.join(shared.python.cache, "toolchains");
    this.#shared = shared;
    this.#paths = { folder, root: this.root, mirror: `${folder}.mirror`, redirect };
    this.#copy = new Copy({ tree: plan.tree, from: contents, to, redirect, sharesLinks: true, signal });
    this.#clock = new MtimeClock(plan.newestMtimeMs);
    this.#launch = createLauncher(shared, this.#paths);
    this.#onDisposed = onDisposed;
    setMaxListeners(0, signal);
  }

  write(file: string, bytes: Buffer): Promise<void> {
    return this.#track(() => {
      const target = realPath(path.resolve(this.root, file));
      if (!isWithin(this.root, target) || target === this.root) throw outsideSandbox(file);
      const old = statOf(target);
      fs.mkdirSync(path.dirname(target), { recursive: true });
      // A new file, because the old one may be read-only, a dangling link, or a hard link to one outside.
      fs.rmSync(target, { force: true });
      fs.writeFileSync(target, bytes, { flag: "wx" });
      if (old?.isFile()) fs.chmodSync(target, old.mode);
      setMtime(target, this.#clock.next(target, old?.mtimeMs));
      this.#writtenSinceReset.add(target);
    });
  }

  remove(file: string): Promise<void> {
    return this.#track(() => {
      const folder = realPath(path.resolve(this.root, path.dirname(file)));
      const target = path.join(folder, path.basename(file));
      if (!isWithin(this.root, target) || target === this.root) throw outsideSandbox(file);
      fs.rmSync(target, { force: true });
      this.#writtenSinceReset.add(target);
    });
  }

  reset(): Promise<void> {
    return this.#track(() => {
      fs.mkdirSync(this.scratch, { recursive: true });
      // A source file that goes back must look newer than whatever was built from its edit. Everything else gets its
      // old time back: build output that looked new would pass for up to date.
      const files = new Set(this.#writtenSinceReset.size > 0 ? this.#shared.plan.files : []);
      const sources = [...this.#writtenSinceReset].filter((file) => files.has(relativeName(this.root, file)));
      this.#writtenSinceReset.clear();
      return this.#copy.sync(new Map(sources.map((file) => [file, this.#clock.next(file)])));
    });
  }

  run(command: Command, options: SandboxRunOptions): Promise<SandboxResult> {
    return this.#track(async () => {
      options.signal?.throwIfAborted();
      // Not `AbortSignal.any`, which on Node 20 leaks for each run and can lose a timeout signal to the collector.
      const either = new AbortController();
      const signals = [this.#lifetime.signal, ...(options.signal ? [options.signal] : [])];
      const abort = (): void => either.abort(signals.find((signal) => signal.aborted)?.reason);
      for (const signal of signals) signal.addEventListener("abort", abort);
      try {
        return await this.#launch(command, { ...options, signal: either.signal });
      } finally {
        for (const signal of signals) signal.removeEventListener("abort", abort);
      }
    });
  }

  projectPath(location: string): string | null {
    return nameInProject(location, this.root, this.#shared.project, this.#shared.plan.borrowed);
  }

  async dispose(): Promise<void> {
    this.#lifetime.abort(disposedError());
    await Promise.allSettled(this.#pending);
    remove(this.#paths.folder);
    remove(this.#paths.mirror);
    this.#onDisposed();
  }

  /** Starts work that `dispose` must wait for. */
  async #track<T>(work: () => T | Promise<T>): Promise<T> {
    this.#lifetime.signal.throwIfAborted();
    const promise = Promise.resolve(work());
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

function outsideSandbox(file: string): DbgError {
  return new DbgError("outside_sandbox", `${file} lies outside the sandbox, or is linked to a file that does.`, {
    hint: "Only the project's own files can be changed, not installed packages or files elsewhere.",
  });
}

import { setMaxListeners } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { DbgError } from "@dbg/core";
import { isWithin, pathOf, realPath, relativeName, remove, statOf } from "../files.js";
import { Copy, setMtime } from "./copy.js";
import { createLauncher, type SnapshotParts } from "./launcher.js";
import { redirector } from "./redirect.js";
import type { Sandbox } from "./types.js";

/** One copy of a snapshot. It is empty until its first `reset`. */
export function emptySandbox(shared: SnapshotParts, folder: string, onDisposed: () => void): Sandbox {
  const { plan, project, contents } = shared;
  const to = path.join(folder, "copy");
  const root = path.join(to, path.relative(plan.anchor, project.root));
  const scratch = path.join(folder, "scratch");
  const mirror = `${folder}.mirror`;
  const redirect = redirector(plan, to);
  const lifetime = new AbortController();
  const copy = new Copy({ tree: plan.tree, from: contents, to, redirect, sharesLinks: true, signal: lifetime.signal });
  const launch = createLauncher(shared, { folder, root, mirror, redirect });
  const nextMtime = mtimeClock(plan.newestMtimeMs);
  const pending = new Set<Promise<unknown>>();
  const writtenSinceReset = new Set<string>();
  setMaxListeners(0, lifetime.signal);

  /** Starts work that `dispose` must wait for. */
  async function track<T>(work: () => T | Promise<T>): Promise<T> {
    lifetime.signal.throwIfAborted();
    const promise = Promise.resolve(work());
    pending.add(promise);
    return promise.finally(() => pending.delete(promise));
  }

  return {
    root,
    scratch,
    cache: path.join(shared.python.cache, "toolchains"),
    write(file, bytes) {
      return track(() => {
        const target = realPath(path.resolve(root, file));
        if (!isWithin(root, target) || target === root) throw outsideSandbox(file);
        const old = statOf(target);
        fs.mkdirSync(path.dirname(target), { recursive: true });
        // A new file, because the old one may be read-only, a dangling link, or a hard link to one outside.
        fs.rmSync(target, { force: true });
        fs.writeFileSync(target, bytes, { flag: "wx" });
        if (old?.isFile()) fs.chmodSync(target, old.mode);
        setMtime(target, nextMtime(target, old?.mtimeMs));
        writtenSinceReset.add(target);
      });
    },

    remove(file) {
      return track(() => {
        const parent = realPath(path.resolve(root, path.dirname(file)));
        const target = path.join(parent, path.basename(file));
        if (!isWithin(root, target) || target === root) throw outsideSandbox(file);
        fs.rmSync(target, { force: true });
        writtenSinceReset.add(target);
      });
    },

    reset() {
      return track(() => {
        fs.mkdirSync(scratch, { recursive: true });
        // A source file that goes back must look newer than whatever was built from its edit. Everything else gets its
        // old time back: build output that looked new would pass for up to date.
        const files = new Set(writtenSinceReset.size > 0 ? plan.files : []);
        const sources = [...writtenSinceReset].filter((file) => files.has(relativeName(root, file)));
        writtenSinceReset.clear();
        return copy.sync(new Map(sources.map((file) => [file, nextMtime(file)])));
      });
    },

    run(command, options) {
      return track(async () => {
        options.signal?.throwIfAborted();
        // Not `AbortSignal.any`, which on Node 20 leaks for each run and can lose a timeout signal to the collector.
        const either = new AbortController();
        const signals = [lifetime.signal, ...(options.signal ? [options.signal] : [])];
        const abort = (): void => either.abort(signals.find((signal) => signal.aborted)?.reason);
        for (const signal of signals) signal.addEventListener("abort", abort);
        try {
          return await launch(command, { ...options, signal: either.signal });
        } finally {
          for (const signal of signals) signal.removeEventListener("abort", abort);
        }
      });
    },

    projectPath: (location) => nameInProject(location, root, shared),

    async dispose() {
      lifetime.abort(disposedError());
      await Promise.allSettled(pending);
      remove(folder);
      remove(mirror);
      onDisposed();
    },
  };
}

/**
 * Hands out modification times that no cache or incremental build can take for an earlier state of a file. Each is
 * later than all before it, and in a new second for its file: some caches keep no finer time.
 */
function mtimeClock(latest: number): (file: string, oldMtimeMs?: number) => number {
  const byFile = new Map<string, number>();
  return (file, oldMtimeMs = 0) => {
    const previous = Math.max(byFile.get(file) ?? 0, oldMtimeMs);
    const nextSecond = 1000 * Math.floor(previous / 1000) + 1000;
    latest = Math.ceil(Math.max(Date.now(), latest, nextSecond)) + 1;
    byFile.set(file, latest);
    return latest;
  };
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

/** The project's name for a path or `file:` URL that a run in `copyRoot` printed; null for anything else. */
function nameInProject(location: string, copyRoot: string, { project, plan }: SnapshotParts): string | null {
  const file = pathOf(location);
  if (/^[a-z][\w+.-]+:/i.test(file)) return null;
  const absolute = path.resolve(copyRoot, project.cwd, file);
  // A relative name may be anything that a trace prints, such as `<anonymous>`.
  if (!path.isAbsolute(file) && !statOf(absolute)) return null;
  const real = realPath(absolute);
  // Source maps that were built before the snapshot name the original.
  const root = [copyRoot, project.root].find((folder) => isWithin(folder, real));
  if (root === undefined || plan.borrowed.some((folder) => isWithin(root, folder) && isWithin(folder, real)))
    return null;
  const name = relativeName(root, real);
  return name === "" || name.split("/").includes("node_modules") ? null : name;
}

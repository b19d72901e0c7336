import fs from "node:fs";
import path from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { isWithin, realPath } from "../files.js";

/** What a copy holds at one path. The same entries describe the snapshot and each of its sandboxes. */
export type Entry = Folder | File | Link | Shim;

export interface Folder {
  kind: "folder";
  mode: number;
  mtimeMs: number;
  children: Map<string, Entry>;
}

export interface File {
  kind: "file";
  mtimeMs: number;
}

export interface Link {
  kind: "link";
  /** Relative within the copy, absolute when it leaves it. */
  target: string;
}

/** A package manager's launcher script, whose absolute paths each copy turns to itself. */
export interface Shim {
  kind: "shim";
  text: string;
  /** For one with relative paths instead: its text for a copy in `folder`. */
  adapt?: (text: string, folder: string) => string;
}

export function newFolder(stats?: fs.Stats): Folder {
  // Its owner must be able to fill it, whatever the original allows.
  const mode = ((stats?.mode ?? 0o755) & 0o7777) | 0o700;
  return { kind: "folder", mode, mtimeMs: stats?.mtimeMs ?? 0, children: new Map() };
}

/**
 * The copy of the link at `file`: it leads into the copy if its target is in one of the `copied` folders, and else to
 * the very file that the original leads to.
 */
export function copyLink(file: string, copied: readonly string[], realFolder: string = path.dirname(file)): Link {
  const written = fs.readlinkSync(file);
  const isCopied = (target: string): boolean => copied.some((folder) => isWithin(folder, target));
  const named = path.resolve(realFolder, written);
  const target = isCopied(named) ? named : [realPath(named)].find(isCopied);
  if (target === undefined) return { kind: "link", target: named };
  const relative = path.relative(path.dirname(file), target) || ".";
  return { kind: "link", target: path.normalize(written) === relative ? written : relative };
}

/** Every entry under a folder that lies at `source`, with its path, each folder before what it holds. */
export function* walk(folder: Folder, source: string): Generator<[file: string, entry: Entry]> {
  for (const [name, entry] of folder.children) {
    yield [path.join(source, name), entry];
    if (entry.kind === "folder") yield* walk(entry, path.join(source, name));
  }
}

/**
 * File calls are synchronous here, which is several times faster on small files. Awaiting the returned function now and
 * then lets timers, pipes and Ctrl-C through.
 */
export function pacer(signal?: AbortSignal): () => Promise<void> {
  let last = performance.now();
  return async () => {
    if (performance.now() - last > 20) {
      await nextTurn();
      last = performance.now();
    }
    signal?.throwIfAborted();
  };
}

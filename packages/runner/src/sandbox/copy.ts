import fs from "node:fs";
import path from "node:path";
import { remove, statOf } from "../files.js";
import { orElse } from "../or-else.js";
import { pacer, type Entry, type Folder } from "./entries.js";

export interface CopyOptions {
  tree: Folder;
  /** The folder that holds the files' contents. */
  from: string;
  to: string;
  /** Turns the original's absolute paths in a text into the copy's. */
  redirect: (text: string) => string;
  /** Told of a file that cannot be read, which is then dropped from the tree. Without it, that is an error. */
  onUnreadable?: (source: string) => void;
  /** Whether `from` is itself a copy of the tree, whose symbolic links can be shared. */
  sharesLinks?: boolean;
  signal?: AbortSignal;
}

/** A folder that is kept equal to a tree of entries. Making it and putting it back are one and the same walk. */
export class Copy {
  /** How each file and folder looked when it was last known to be right. */
  readonly #stamps = new Map<Entry, fs.Stats>();

  constructor(private readonly options: CopyOptions) {}

  /** Costs one `lstat` for each file and folder that is unchanged, and nothing for the links in an unchanged folder. */
  async sync(mtimes: ReadonlyMap<string, number> = new Map()): Promise<void> {
    const { tree, from, to, signal } = this.options;
    await this.#syncFolder(tree, from, to, { pause: pacer(signal), mtimes });
  }

  async #syncFolder(folder: Folder, source: string, target: string, walk: Walk): Promise<void> {
    const stats = statOf(target);
    let changed = !this.#isUnchanged(folder, stats);
    const present = changed ? prepareFolder(folder, target, stats) : null;

    for (const [name, entry] of folder.children) {
      if (entry.kind === "link" && !present) continue;
      const file = `${target}/${name}`;
      const isAbsent = present?.has(name) === false;
      if (entry.kind === "folder") {
        await this.#syncFolder(entry, `${source}/${name}`, file, walk);
      } else if (isAbsent || !this.#isIntact(entry, file)) {
        if (!isAbsent) remove(file);
        if (!this.#create(entry, `${source}/${name}`, file, walk.mtimes.get(file))) folder.children.delete(name);
        changed = true;
        await walk.pause();
      }
    }

    if (!changed) return;
    // With its old time back, any later change to the folder shows, even within one tick of the clock.
    setMtime(target, folder.mtimeMs);
    this.#stamps.set(folder, fs.lstatSync(target));
  }

  #create(entry: Exclude<Entry, Folder>, source: string, file: string, mtimeMs: number | undefined): boolean {
    if (entry.kind === "link") {
      if (!this.options.sharesLinks || !shareLink(source, file)) fs.symlinkSync(entry.target, file);
      return true;
    }
    if (entry.kind === "shim") {
      const text = entry.adapt?.(entry.text, path.dirname(file)) ?? this.options.redirect(entry.text);
      fs.writeFileSync(file, text, { mode: 0o755 });
    } else if (!this.#copyFile(source, file)) return false;
    setMtime(file, mtimeMs ?? (entry.kind === "file" ? entry.mtimeMs : 0));
    this.#stamps.set(entry, fs.lstatSync(file));
    return true;
  }

  #copyFile(source: string, file: string): boolean {
    try {
      // Without EXCL the new file is truncated first, and ext4 then writes it to the disk at once.
      fs.copyFileSync(source, file, fs.constants.COPYFILE_FICLONE | fs.constants.COPYFILE_EXCL);
      return true;
    } catch (error) {
      const { onUnreadable } = this.options;
      if (!onUnreadable || !/^(ENOENT|EACCES|EPERM)$/.test((error as NodeJS.ErrnoException).code ?? "")) throw error;
      onUnreadable(source);
      return false;
    }
  }

  #isIntact(entry: Entry, file: string): boolean {
    const stats = statOf(file);
    if (entry.kind !== "link") return this.#isUnchanged(entry, stats);
    return stats?.isSymbolicLink() === true && fs.readlinkSync(file) === entry.target;
  }

  #isUnchanged(entry: Entry, now: fs.Stats | undefined): boolean {
    const then = this.#stamps.get(entry);
    return then !== undefined && now !== undefined && STAMP.every((field) => then[field] === now[field]);
  }
}

interface Walk {
  pause: () => Promise<void>;
  /** Times for restored files that must not get their old ones back. */
  mtimes: ReadonlyMap<string, number>;
}

const STAMP = ["ctimeMs", "mtimeMs", "size", "ino", "mode"] as const;

/** Makes `target` a folder with nothing in it that does not belong, and returns the names that remain. */
function prepareFolder(folder: Folder, target: string, stats: fs.Stats | undefined): Set<string> {
  if (!stats?.isDirectory()) {
    if (stats) remove(target);
    fs.mkdirSync(target);
  }
  fs.chmodSync(target, folder.mode);
  const names = fs.readdirSync(target);
  for (const name of names) if (!folder.children.has(name)) remove(path.join(target, name));
  return new Set(names);
}

/**
 * A long symbolic link takes a disk block, which is slow to free, and there is one for each installed package. Links
 * cannot be edited, so a hard link to one is as good as a new one. Only Linux makes it without following the link.
 */
const shareLink = (source: string, file: string): boolean =>
  process.platform === "linux" && orElse(() => fs.linkSync(source, file), false) !== false;

export function setMtime(file: string, mtimeMs: number): void {
  const seconds = Math.max(mtimeMs, 0) / 1000;
  fs.utimesSync(file, seconds, seconds);
}

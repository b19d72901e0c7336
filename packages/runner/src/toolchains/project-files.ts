import fs from "node:fs";
import path from "node:path";
import picomatch from "picomatch";
import { readFile } from "../files.js";
import { plainText } from "../text.js";

/** The clock that stamps files lags a little behind the one that tells the time. */
const CLOCK_LAG_MS = 20;
const LARGEST_REPORT_BYTES = 256 * 2 ** 20;

/** The files of a sandbox, for finding the one that a report means. */
export class ProjectFiles {
  private readonly byName = new Map<string, string[]>();
  private readonly byFolder = new Map<string, string[]>();
  private readonly texts = new Map<string, string>();
  private readonly beganAt = Date.now();

  constructor(
    readonly root: string,
    readonly all: readonly string[],
  ) {
    const add = (index: Map<string, string[]>, key: string, file: string): unknown =>
      index.get(key)?.push(file) ?? index.set(key, [file]);
    for (const file of all) {
      add(this.byName, path.basename(file), file);
      add(this.byFolder, path.dirname(file), file);
    }
  }

  called(name: string): readonly string[] {
    return this.byName.get(name) ?? [];
  }

  /** Those directly in a folder. */
  in(folder: string): readonly string[] {
    return this.byFolder.get(folder.replace(/\/$/, "")) ?? [];
  }

  /** Reports put a module, a package or another folder before a path, or leave its start out. This is the closest file. */
  find(name: string): string | null {
    const parts = name.split(/[\\/]/).reverse();
    const sharedWith = (file: string): number => {
      const own = file.split("/").reverse();
      const shared = own.findIndex((part, index) => part !== parts[index]);
      return shared < 0 ? own.length : shared;
    };
    const fitting = this.called(parts[0] ?? "").toSorted(
      (a, b) => sharedWith(b) - sharedWith(a) || a.length - b.length,
    );
    return fitting[0] ?? null;
  }

  /** Empty for a file that is not there. */
  text(file: string): string {
    if (!this.texts.has(file)) this.texts.set(file, plainText(readFile(path.join(this.root, file))));
    return this.texts.get(file) ?? "";
  }

  /** The texts of the files that match a glob, and that this run has written. An old report says nothing of it. */
  written(glob: string): string[] {
    const { base, isGlob } = picomatch.scan(glob);
    const start = path.join(this.root, base);
    const isFolder = fs.statSync(start, { throwIfNoEntry: false })?.isDirectory() ?? false;
    const below = isFolder ? fs.readdirSync(start, { recursive: true, encoding: "utf8" }).sort() : [""];
    const matches = isGlob ? picomatch(glob, { dot: true }) : () => true;
    return below
      .map((name) => path.posix.join(base, name))
      .filter((file) => {
        const stats = matches(file) ? fs.lstatSync(path.join(this.root, file), { throwIfNoEntry: false }) : undefined;
        const isNew = stats && Math.min(stats.mtimeMs, stats.ctimeMs) >= this.beganAt - CLOCK_LAG_MS;
        return isNew && stats.isFile() && stats.size <= LARGEST_REPORT_BYTES;
      })
      .map((file) => plainText(readFile(path.join(this.root, file))).trimStart());
  }

  /** The folders that hold a file of this name. */
  foldersWith(name: string): string[] {
    return this.called(name).map((file) => path.posix.dirname(file));
  }
}

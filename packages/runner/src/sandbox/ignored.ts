import path from "node:path";
import picomatch from "picomatch";
import { listFolder, relativeName, statOf } from "../files.js";
import type { Entry, Folder } from "./entries.js";
import { needsCopying, planEntry, type PlanContext } from "./plan-entry.js";
import type { SnapshotOptions } from "./types.js";

/** An ignored file, or the outermost folder of an ignored tree, still empty. */
export interface IgnoredEntry {
  file: string;
  parent: Folder;
  entry: Entry;
  bytes: number;
}

interface Size {
  bytes: number;
  count: number;
}

const MAX_IGNORED_BYTES = 200 * 2 ** 20;
const MAX_IGNORED_FILES = 20_000;
const UNLIMITED: Size = { bytes: Infinity, count: Infinity };
const CACHE =
  /(^|\/)(\.(cache|turbo|wireit|parcel-cache|vite|eslintcache|nyc_output|pnpm-store|gradle)|\.(next|nx|angular)\/cache|\.nx\/workspace-data|__pycache__|\.(pytest|mypy|ruff)_cache)$/;

/**
 * Adds ignored files to the plan, smallest first, so that `.env` and `dist` come before a folder of videos. A folder is
 * taken whole or not at all, since half a build misleads more than none.
 */
export async function planIgnored(
  ignored: readonly IgnoredEntry[],
  context: PlanContext,
  { include = [], maxIgnoredBytes = MAX_IGNORED_BYTES }: SnapshotOptions,
): Promise<void> {
  const globs = include.map((glob) => glob.replace(/^\.?\/|\/+$/g, "")).filter(Boolean);
  const nameOf = (file: string): string => relativeName(context.root, file);
  const matches = picomatch([...globs, ...globs.map((glob) => `${glob}/**`)], { dot: true });
  const bases = globs.map((glob) => picomatch.scan(glob).base);
  const isIncluded = (file: string): boolean => globs.length > 0 && matches(nameOf(file));
  const leadsToIncluded = (file: string): boolean =>
    bases.some(
      (base) => base === "" || `${base}/`.startsWith(`${nameOf(file)}/`) || nameOf(file).startsWith(`${base}/`),
    );
  // Cargo's builds are copied once for all sandboxes: see `toolchains/cargo.ts`.
  const isCargos = (file: string): boolean =>
    file.endsWith("/target") && statOf(`${file}/.rustc_info.json`) !== undefined;
  const isCache = (file: string): boolean => (CACHE.test(nameOf(file)) || isCargos(file)) && !isIncluded(file);

  /** Fills a folder with what `wants` accepts, and gives up as soon as it outgrows `room`. */
  async function fill(item: IgnoredEntry, room: Size, wants: (file: string, entry: Entry) => boolean): Promise<Size> {
    const size = { bytes: item.entry.kind === "file" && !isIncluded(item.file) ? item.bytes : 0, count: 1 };
    const pending = item.entry.kind === "folder" ? [{ source: item.file, folder: item.entry }] : [];
    for (const { source, folder } of pending) {
      folder.children.clear();
      for (const { name } of listFolder(source)) {
        await context.pause();
        const file = path.join(source, name);
        const stats = statOf(file);
        const entry = stats && planEntry(file, stats, context);
        if (!entry || !wants(file, entry)) continue;
        folder.children.set(name, entry);
        if (entry.kind === "folder" && needsCopying(entry, name)) pending.push({ source: file, folder: entry });
        if (isIncluded(file)) continue;
        size.count++;
        if (entry.kind === "file") size.bytes += stats.size;
        if (!fits(size, room)) return size;
      }
    }
    return size;
  }

  const room: Size = { bytes: maxIgnoredBytes, count: MAX_IGNORED_FILES };
  const measured: { item: IgnoredEntry; size: Size }[] = [];
  for (const item of ignored) {
    const size = isCache(item.file) ? UNLIMITED : await fill(item, room, (file) => !isCache(file));
    measured.push({ item, size });
  }

  for (const { item, size } of measured.sort((a, b) => a.size.bytes - b.size.bytes || 0)) {
    if (fits(size, room)) {
      room.bytes -= size.bytes;
      room.count -= size.count;
    } else if (!isIncluded(item.file)) {
      if (!isCache(item.file)) context.plan.leftOut.push(nameOf(item.file));
      if (item.entry.kind !== "folder" || !leadsToIncluded(item.file)) continue;
      await fill(item, UNLIMITED, (file, { kind }) => isIncluded(file) || (kind === "folder" && leadsToIncluded(file)));
    }
    item.parent.children.set(path.basename(item.file), item.entry);
  }
  context.plan.leftOut.sort();
}

function fits(size: Size, room: Size): boolean {
  return size.bytes <= room.bytes && size.count <= room.count;
}

import fs from "node:fs";
import path from "node:path";
import { DbgError } from "@dbg/core";
import ignore from "ignore";
import { listFolder } from "../files.js";
import { plainText } from "../text.js";
import type { Sandbox, Snapshot } from "./types.js";

/** Of dependencies, caches and tools' own state: hidden folders, unless the project has files of its own there. */
const NOT_THE_PROJECT = /^(\..*|node_modules|__pycache__|venv|.*\.egg-info)$/;
const MOST = { files: 200, bytes: 8 * 2 ** 20 };
const TOO_LARGE = `More than ${MOST.files} files or ${MOST.bytes / 2 ** 20} MB were changed.`;

/** The project's own files that a run has changed, added or removed in a sandbox. Null stands for one that is gone. */
export function changesIn({ root }: Sandbox, snapshot: Snapshot): Map<string, Buffer | null> {
  const own = new Set(snapshot.files);
  const folders = new Set(
    snapshot.files.flatMap((file) => file.split("/").map((_name, depth, names) => names.slice(0, depth).join("/"))),
  );
  const changes = new Map<string, Buffer | null>(snapshot.files.map((file) => [file, null]));
  let count = 0;
  let bytes = 0;

  const visit = (folder: string, isIgnoredAbove: (file: string) => boolean): void => {
    // The rules as they were: a run that rewrites them does not hide its files so.
    const rules = ignore().add(plainText(snapshot.read(path.posix.join(folder, ".gitignore"))));
    const isIgnored = (file: string): boolean =>
      isIgnoredAbove(file) || rules.ignores(file.slice(folder === "" ? 0 : folder.length + 1));
    for (const entry of listFolder(path.join(root, folder))) {
      const file = path.posix.join(folder, entry.name);
      const isNew = (suffix: string): boolean =>
        !NOT_THE_PROJECT.test(entry.name) && ignore.isPathValid(file) && !isIgnored(file + suffix);
      if (entry.isDirectory() && (folders.has(file) || isNew("/"))) visit(file, isIgnored);
      if (!entry.isFile() || !(own.has(file) || (isNew("") && !snapshot.read(file)))) continue;
      const before = snapshot.read(file);
      const { size } = fs.statSync(path.join(root, file));
      const now = before?.length === size || size <= MOST.bytes ? fs.readFileSync(path.join(root, file)) : null;
      if (now && before?.equals(now)) changes.delete(file);
      else if (now && ++count <= MOST.files && (bytes += size) <= MOST.bytes) changes.set(file, now);
      else throw new DbgError("change_too_large", TOO_LARGE);
    }
  };
  visit("", () => false);
  return changes;
}

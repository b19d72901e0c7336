import fs from "node:fs";
import path from "node:path";
import { ensureStateDir, orElse, writeState } from "@dbg/runner";
import type { ResolvedOptions } from "./options.js";
import { hash } from "./tally/tally.js";

/** Each choice of logs and window has its own file in `folder`, and so has each thing that it is `about`. */
interface Name {
  folder: "told" | "watch";
  about?: string;
}

function fileNameOf({ about }: Name, { project, paths, categories, fields, windowMs }: ResolvedOptions): string {
  const key = hash(JSON.stringify([project.cwd, paths, categories, fields, windowMs, about]));
  return `${key.toString(16)}.json`;
}

/** Null if there is none yet, or it is damaged or of another version: these files are only caches. */
export function readStateFile<T>(
  name: Name,
  options: ResolvedOptions,
  parse: (text: string) => unknown = JSON.parse,
): Partial<T> | null {
  const file = path.join(options.project.stateDir, name.folder, fileNameOf(name, options));
  const state = orElse(() => parse(fs.readFileSync(file, "utf8")) as T & { schemaVersion: number });
  return state?.schemaVersion === 1 ? state : null;
}

export function writeStateFile(name: Name, text: string, options: ResolvedOptions): void {
  writeState(ensureStateDir(options.project), name.folder, fileNameOf(name, options), text);
}

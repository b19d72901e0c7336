import fs from "node:fs";
import path from "node:path";
import { namesIn, readPart, statOf, writeWhole } from "./files.js";
import { orElse } from "./or-else.js";
import { ensureStateDir } from "./project.js";
import { Records } from "./records.js";
import type { Project } from "./sandbox/types.js";

const MB = 2 ** 20;

interface Limit {
  /** The names of dbg's own files there. `DBG_DIR` may name a folder that holds the user's too. */
  own: RegExp;
  files: number;
  bytes: number;
}

/** The folders of the state folder that keep only their newest files. `docs/state.md` has the same numbers. */
const FOLDERS = {
  answers: { own: /^[\da-f-]{36}\.(json|patch|txt)$/, files: 50, bytes: 32 * MB },
  "logs/system/analyzer": { own: /^(execution|errors)-[\d-]{10}\.jsonl$/, files: 60, bytes: 32 * MB },
  proposals: { own: /^[\da-hjkmnp-tv-z]{8}\.md$/, files: 200, bytes: 32 * MB },
  "test-map": { own: /^[\da-f]{16}-[\da-f]+\.json$/, files: 20, bytes: 32 * MB },
  told: { own: /^[\da-f]+\.json$/, files: 200, bytes: 32 * MB },
  turns: { own: /^[\da-f]{32}\.json$/, files: 200, bytes: MB },
  watch: { own: /^[\da-f]+\.json$/, files: 50, bytes: 256 * MB },
} satisfies Record<string, Limit>;

const MOST_PROGRAMS = 200;
const MOST_LOG_BYTES = 4 * MB;

/** What `writeWhole` leaves behind when it is killed. */
const DRAFT = /\.\d+\.draft$/;

type Folder = keyof typeof FOLDERS;

/** Writes a file whole, and drops the oldest others that are past its folder's limit. Gives its path. */
export function writeState(stateDir: string, folder: Folder, name: string, text: string): string {
  const file = path.join(stateDir, folder, name);
  writeWhole(file, text);
  trimState(stateDir, folder, name);
  return file;
}

/** Drops a folder's oldest files until it is within its limit. The one named `newest`, or else the newest, always stays. */
export function trimState(stateDir: string, folder: Folder, newest?: string): void {
  const limit: Limit = FOLDERS[folder];
  // What was written matters more than what could not be dropped, and the next write tries again.
  orElse(() => {
    const files = newestFirst(path.join(stateDir, folder))
      .filter(({ name, stats }) => stats.isFile() && (name === newest || limit.own.test(name.replace(DRAFT, ""))))
      .sort((a, b) => Number(b.name === newest) - Number(a.name === newest));
    let bytes = 0;
    for (const [at, { file, stats }] of files.entries()) {
      bytes += stats.size;
      if (at > 0 && (at >= limit.files || bytes > limit.bytes)) fs.rmSync(file, { force: true });
    }
  });
}

/** `Records` bounds each program's files. This bounds the programs: those that wrote longest ago lose theirs. */
export function trimPrograms(project: Project, kind: "captures" | "performance"): void {
  orElse(() => {
    const folders = newestFirst(path.join(project.stateDir, kind)).filter(({ stats }) => stats.isDirectory());
    const old = new Set(folders.slice(MOST_PROGRAMS).map(({ file }) => file));
    if (old.size === 0) return;
    for (const record of Records.list(project, { kind }))
      if (old.has(path.dirname(record.path))) fs.rmSync(record.path, { force: true });
    for (const folder of old) orElse(() => fs.rmdirSync(folder));
  });
}

/** Gives the path of a log to append to. One that is full is emptied first, and its last lines go to `<name>.1`. */
export function stateLog(project: Project, name: "actions.jsonl" | "services.log"): string {
  const file = path.join(ensureStateDir(project), name);
  orElse(() => {
    const stats = fs.lstatSync(file);
    if (!stats.isFile() || stats.size < MOST_LOG_BYTES) return;
    const tail = readPart(file, -MOST_LOG_BYTES).toString();
    writeWhole(`${file}.1`, tail.slice(tail.indexOf("\n") + 1));
    // Not renamed: a service that still runs has it open, and would go on filling the old file.
    fs.truncateSync(file);
  });
  return file;
}

/** Links are not followed. */
function newestFirst(folder: string): { name: string; file: string; stats: fs.Stats }[] {
  return namesIn(folder)
    .flatMap((name) => {
      const file = path.join(folder, name);
      // Another process may be trimming the same folder.
      const stats = statOf(file);
      return stats ? { name, file, stats } : [];
    })
    .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
}

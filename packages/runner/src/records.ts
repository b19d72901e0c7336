import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { DbgError } from "@dbg/core";
import { listFolder, readFile, statOf, writeWhole } from "./files.js";
import { orElse } from "./or-else.js";
import { ensureStateDir } from "./project.js";
import type { Project } from "./sandbox/types.js";
import { parseJson } from "./text.js";

/** The folders of the state folder whose files only inform, so that they may be pruned and cleaned up. */
const KINDS = ["captures", "performance", "profiles"] as const;

export type RecordKind = (typeof KINDS)[number];

/** An id, which sorts by time, then an extension. A file that is still being written ends in `.draft`. */
const FILE_NAME = /^(\d{8}T\d{9}Z-[\da-f]{8})\.(json|html|cpuprofile)((?:\.\d+)?\.draft)?$/;

export interface RecordFile {
  kind: RecordKind;
  /** The program that it is about. */
  name: string;
  id: string;
  /** Absolute. */
  path: string;
  bytes: number;
}

let written = 0;

/** One program's captures, timings or profiles: a folder of files that appear whole, of which the newest are kept. */
export class Records {
  readonly #project: Project;
  readonly #folder: string;

  constructor(project: Project, kind: RecordKind, name: string) {
    if (typeof name !== "string" || name.trim() === "" || folderOf(name).length > 200) {
      throw new DbgError("invalid_option", `A program cannot be named ${JSON.stringify(name)}.`, {
        hint: 'Give a short name, such as "billing".',
      });
    }
    this.#project = project;
    this.#folder = path.join(project.stateDir, kind, folderOf(name));
  }

  /** Every file that dbg wrote there, the oldest first. Links are not followed, and other files are not listed. */
  static list({ stateDir }: Project, only: { kind?: RecordKind; name?: string | undefined } = {}): RecordFile[] {
    const kinds = listFolder(stateDir).filter((entry) => entry.isDirectory());
    return KINDS.filter((kind) => kind === (only.kind ?? kind) && kinds.some(({ name }) => name === kind))
      .flatMap((kind) =>
        listFolder(path.join(stateDir, kind))
          .filter((entry) => entry.isDirectory() && (only.name === undefined || entry.name === folderOf(only.name)))
          .flatMap(({ name }) =>
            filesIn(path.join(stateDir, kind, name)).map((file) => ({ kind, name: nameOf(name), ...file })),
          ),
      )
      .sort((a, b) => (a.id < b.id ? -1 : Number(a.id > b.id)));
  }

  /** The JSON files among them, and the paths of those that are damaged or of another form. */
  static read<Value>(
    project: Project,
    only: { kind: RecordKind; name?: string | undefined },
    isValid: (value: Value) => boolean,
  ): { records: (RecordFile & { value: Value })[]; unreadable: string[] } {
    const unreadable: string[] = [];
    const files = Records.list(project, only).filter((file) => file.path.endsWith(".json"));
    const records = files.flatMap((file) => {
      const value = parseJson<Value>(readFile(file.path));
      if (value && orElse(() => isValid(value))) return { ...file, value };
      unreadable.push(file.path);
      return [];
    });
    return { records, unreadable };
  }

  /** Ids made in one process sort in their order, even within a millisecond. */
  static newId(): string {
    const count = (written++ % 0x10000).toString(16).padStart(4, "0");
    return `${new Date().toISOString().replace(/[-:.]/g, "")}-${count}${randomBytes(2).toString("hex")}`;
  }

  /** Gives the file's path. It is synchronous, so that a process on its way out can still call it. */
  write(id: string, extension: "json" | "html" | "cpuprofile", text: string): string {
    ensureStateDir(this.#project);
    const file = path.join(this.#folder, `${id}.${extension}`);
    writeWhole(file, text);
    return file;
  }

  keepNewest(count: number): void {
    const files = filesIn(this.#folder);
    const kept = new Set([...new Set(files.map(({ id }) => id))].sort().slice(-count));
    for (const file of files) if (!kept.has(file.id)) fs.rmSync(file.path, { force: true });
  }
}

/** Any name makes one harmless folder name, from which it can be read back. */
const folderOf = (name: string): string => encodeURIComponent(Buffer.from(name).toString()).replace(/^\./, "%2E");

const nameOf = (folder: string): string => orElse(() => decodeURIComponent(folder), folder);

function filesIn(folder: string): Pick<RecordFile, "id" | "path" | "bytes">[] {
  return listFolder(folder).flatMap((entry) => {
    const id = FILE_NAME.exec(entry.name)?.[1];
    const file = path.join(folder, entry.name);
    // Another process may be pruning the same folder.
    const stats = id && entry.isFile() ? statOf(file) : undefined;
    return id && stats ? { id, path: file, bytes: stats.size } : [];
  });
}

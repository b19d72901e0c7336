import { appendFileSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { DbgError } from "../error.js";
import type { Redactor } from "../redact/redactor.js";
import { unwritable } from "./destination.js";
import { JsonWriter } from "./json.js";

const SCHEMA_VERSION = 1;

export interface ExecutionFiles {
  folder: string;
  /** `category/name`. */
  agent: string;
  redactor: Redactor;
  onError: (error: DbgError) => void;
}

/** Appends one record to the day's file of its kind. Never throws. */
export function appendRecord(
  files: ExecutionFiles,
  kind: "execution" | "errors" | "performance",
  time: Date,
  fields: object,
): void {
  const timestamp = time.toISOString();
  const file = join(files.folder, `${kind}-${timestamp.slice(0, 10)}.jsonl`);
  try {
    const record = { schema_version: SCHEMA_VERSION, timestamp, agent: files.agent, ...fields };
    append(file, `${new JsonWriter(files.redactor).value(record)}\n`);
  } catch (cause) {
    try {
      files.onError(unwritable(file, cause));
    } catch {
      // The call that is being recorded must not fail for the sake of its record.
    }
  }
}

/** Opens the file for each line, so that several processes can share it, and old logs can be removed at any time. */
function append(file: string, line: string): void {
  try {
    appendFileSync(file, line);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    mkdirSync(dirname(file), { recursive: true });
    appendFileSync(file, line);
  }
}

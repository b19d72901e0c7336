import { join } from "node:path";
import { threadId } from "node:worker_threads";
import { JOURNAL_SUFFIX, type JournalEvent } from "../protocol.js";
import { appendText } from "./files.js";
import { runFolder } from "./plan.js";

// Saved now, before a test can mock it.
const { stringify } = JSON;

// The time sorts journals by their start, and keeps a process apart from an earlier one with its number.
const file = join(runFolder, `${Date.now()}-${process.pid}-${threadId}${JOURNAL_SUFFIX}`);
let queued = "";

/** Holds an event back until the next `write`, to save a system call. */
export function queue(event: JournalEvent): void {
  queued += `${stringify(event)}\n`;
}

export function write(event: JournalEvent): void {
  queue(event);
  appendText(file, queued);
  queued = "";
}

/** Runs code that leans on the internals of `subject`. If they have changed, the user's run goes on unobserved. */
export function guarded(subject: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    write({ event: "note", text: `Could not watch ${subject} (${reason}), so only the exit status is certain.` });
  }
}

import { closeSync, fstatSync, openSync, readdirSync, readSync } from "node:fs";
import { join } from "node:path";
import { JOURNAL_SUFFIX, type JournalEvent } from "./protocol.js";

/** An event, and the journal that it was written to. */
export interface Entry {
  journal: string;
  event: JournalEvent;
}

const NEWLINE = 0x0a;

/** Follows the journals in a folder. Each call gives the whole lines that were added since the last. */
export function followJournals(folder: string): () => Entry[] {
  const offsets = new Map<string, number>();
  return () =>
    readdirSync(folder)
      .filter((name) => name.endsWith(JOURNAL_SUFFIX))
      .sort()
      .flatMap((journal) => {
        const offset = offsets.get(journal) ?? 0;
        const added = readFrom(join(folder, journal), offset);
        const whole = added.subarray(0, added.lastIndexOf(NEWLINE) + 1);
        offsets.set(journal, offset + whole.length);
        return parseLines(whole.toString()).map((event) => ({ journal, event }));
      });
}

function readFrom(file: string, offset: number): Buffer {
  const descriptor = openSync(file, "r");
  try {
    const buffer = Buffer.allocUnsafe(Math.max(0, fstatSync(descriptor).size - offset));
    return buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, offset));
  } finally {
    closeSync(descriptor);
  }
}

function parseLines(text: string): JournalEvent[] {
  return text.split("\n").flatMap((line) => {
    try {
      return line === "" ? [] : [JSON.parse(line) as JournalEvent];
    } catch {
      // The probe shares its process with mutated code, which can break even JSON.stringify.
      return [];
    }
  });
}

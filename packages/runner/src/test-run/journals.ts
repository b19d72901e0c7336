import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readPart } from "../files.js";
import { parseJson } from "../text.js";
import { JOURNAL_SUFFIX, type JournalEvent } from "./protocol.js";

/** An event, and the journal that it was written to. */
export interface Entry {
  journal: string;
  event: JournalEvent;
}

const NEWLINE = 0x0a;

/** Follows the journals in a folder. Each call gives the whole lines that were added since the last. */
export function followJournals(folder: string): () => Entry[] {
  const followers = new Map<string, () => JournalEvent[]>();
  return () =>
    readdirSync(folder)
      .filter((name) => name.endsWith(JOURNAL_SUFFIX))
      .sort()
      .flatMap((journal) => {
        const readMore = followers.get(journal) ?? followLines<JournalEvent>(join(folder, journal));
        followers.set(journal, readMore);
        return readMore().map((event) => ({ journal, event }));
      });
}

/** The same for one file of JSON lines. It skips a damaged one: the writer may be killed, or run beside mutated code. */
export function followLines<Event>(file: string): () => Event[] {
  let offset = 0;
  return () => {
    const added = readPart(file, offset);
    const whole = added.subarray(0, added.lastIndexOf(NEWLINE) + 1);
    offset += whole.length;
    const lines = whole.toString().split("\n");
    return lines.flatMap((line) => (line && parseJson<Event>(line)) || []);
  };
}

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
  const offsets = new Map<string, number>();
  return () =>
    readdirSync(folder)
      .filter((name) => name.endsWith(JOURNAL_SUFFIX))
      .sort()
      .flatMap((journal) => {
        const offset = offsets.get(journal) ?? 0;
        const added = readPart(join(folder, journal), offset);
        const whole = added.subarray(0, added.lastIndexOf(NEWLINE) + 1);
        offsets.set(journal, offset + whole.length);
        return parseLines(whole.toString()).map((event) => ({ journal, event }));
      });
}

/** The probe shares its process with mutated code, which can break even JSON.stringify. */
const parseLines = (text: string): JournalEvent[] =>
  text.split("\n").flatMap((line) => (line && parseJson<JournalEvent>(line)) || []);

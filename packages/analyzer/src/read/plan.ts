import { firstLineOf, peek, storageOf } from "./bytes.js";
import { startsDocument } from "./formats/document.js";
import { Table } from "./formats/table.js";
import type { Source } from "./sources.js";
import type { Task } from "./task.js";

const PART_BYTES = 8 * 2 ** 20;

/** A line that starts a record, and is no container's: the pieces of its lines must stay together. */
const STARTS_RECORD =
  /\n(?=\{"(?!log")|(?:time|ts|level)=|[\d.:a-f]+ \S+ \S+ \[\d\d\/|\[?\d{4}-\d\d-\d\d[ T](?!\S+ std(?:out|err) |[\d:]+\.\d{9}))/;

/** Cuts a large plain file into parts that threads can read side by side. */
export function tasksFor(source: Source): Task[] {
  const isPlain = source.bytes > 0 && storageOf(peek(source.path, 0)) === "utf8";
  if (!isPlain) return [{ source, start: 0, isPlain }];
  // A cell or an object may span lines.
  if (
    source.bytes > PART_BYTES &&
    (Table.under(firstLineOf(source.path)) || startsDocument(peek(source.path, 0).toString()))
  )
    return [{ source, start: 0, end: source.bytes, isPlain }];
  const starts = [0];
  for (let at = PART_BYTES; at < source.bytes - PART_BYTES / 4; at += PART_BYTES) {
    const found = peek(source.path, at).toString("latin1").search(STARTS_RECORD);
    if (found >= 0) starts.push(at + found + 1);
  }
  return starts.map((start, index) => ({ source, start, end: starts[index + 1] ?? source.bytes, isPlain }));
}

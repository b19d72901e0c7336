import { isAscii } from "node:buffer";
import { StringDecoder } from "node:string_decoder";
import type { Counter } from "../tally/counter.js";
import { asUtf8, chunksOf, firstLineOf } from "./bytes.js";
import type { Fields } from "./fields.js";
import { startsDocument } from "./formats/document.js";
import { LineReader, LONGEST_LINE, type Skipped } from "./lines.js";
import type { Source } from "./sources.js";

/** A file, or whole lines of a plain one. Offsets count the bytes of its text in UTF-8. */
export interface Task {
  source: Source;
  start: number;
  /** Set only for a plain file. */
  end?: number;
  /** Whether the file is stored as it reads, so that `start` can be sought. */
  isPlain: boolean;
  /** Whether a last line without its ending may still be being written, and is left for later. */
  isGrowing?: boolean;
  /** Lines of the file that an earlier read has taken. */
  linesBefore?: number;
}

export interface TaskResult {
  lines: number;
  records: number;
  /** See `Records` and `LineReader`. */
  judged: number;
  measured: number;
  unknownLevels: string[];
  formats: string[];
  skipped: number;
  firstSkipped: Skipped | null;
  /** Where the next read should start. */
  end: number;
  /** Why it could not be read, or not to its end. */
  problem: string | null;
}

/** A file with so many lines and not one record among them is no log, and is read no further. */
const LINES_WITHOUT_RECORD = 5000;

export async function readTask(
  task: Task,
  counter: Counter,
  fields: Fields,
  signal?: AbortSignal,
): Promise<TaskResult> {
  const { source, start, isPlain } = task;
  const reader = new LineReader(source, counter, fields, start > 0);
  let position = isPlain ? start : 0;
  let pending: Buffer[] = [];
  let pendingBytes = 0;
  let problem: string | null = null;
  let document: StringDecoder | undefined;
  if (start > 0 && isPlain) reader.resumeUnder(firstLineOf(source.path));
  const readPending = (ending: Buffer): void => {
    if (pendingBytes <= LONGEST_LINE) reader.read(Buffer.concat([...pending, ending]).toString());
    else reader.skip("it is longer than 4 MB", ++reader.lines);
    [pending, pendingBytes] = [[], 0];
  };

  try {
    const chunks = isPlain
      ? chunksOf(source.path, start, task.end)
      : asUtf8(source.path === "-" ? process.stdin : chunksOf(source.path));
    for await (const whole of chunks) {
      signal?.throwIfAborted();
      const chunk = whole.subarray(Math.max(0, start - position));
      if (position === 0 && start === 0 && startsDocument(chunk.toString("utf8", 0, 200)))
        document = new StringDecoder();
      position += whole.length;
      if (document) {
        reader.readDocument(document.write(chunk));
        continue;
      }
      const first = chunk.indexOf(10) + 1;
      const last = chunk.lastIndexOf(10) + 1;
      if (first > 0) readPending(chunk.subarray(0, first));
      if (last > first) reader.read(chunk.toString(isAscii(chunk) ? "latin1" : "utf8", first, last));
      if ((pendingBytes += chunk.length - last) <= LONGEST_LINE) pending.push(Buffer.from(chunk.subarray(last)));
      if (reader.records.count === 0 && reader.skipped > LINES_WITHOUT_RECORD && start === 0) break;
    }
    if (pendingBytes > 0 && !task.isGrowing) readPending(Buffer.from("\n"));
  } catch (error) {
    signal?.throwIfAborted();
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    problem = code.startsWith("Z_") ? "its gzip data is damaged or ends early" : `it cannot be read (${code})`;
  }
  reader.end();
  const { lines, skipped, firstSkipped } = reader;
  return {
    lines,
    records: reader.records.count,
    judged: reader.records.judged,
    measured: reader.records.measured,
    unknownLevels: reader.records.unknownLevels,
    formats: [...reader.formats],
    skipped,
    firstSkipped,
    end: Math.max(start, position - pendingBytes),
    problem,
  };
}

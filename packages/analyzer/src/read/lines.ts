import { stripVTControlCharacters } from "node:util";
import type { Counter } from "../tally/counter.js";
import type { Fields, Picked } from "./fields.js";
import { fromDocker, fromKubernetes, type Wrapped } from "./formats/containers.js";
import { isLogfmt, pairsIn } from "./formats/logfmt.js";
import { otlpRecords } from "./formats/otlp.js";
import { headerOf } from "./formats/text.js";
import { Records } from "./records.js";
import { Shapes } from "./shapes.js";
import type { Source } from "./sources.js";

/** A longer line is skipped. A record of many lines keeps its last so many characters, where the exception is. */
export const LONGEST_LINE = 4 * 2 ** 20;
const LONGEST_RECORD = 64 * 1024;

const STARTS_TRACE = /^(?:Traceback \(most recent call last\)|(?:\w+\.)*\w*(?:Error|Exception)(?: \[\w+\])?: )/;

export interface Skipped {
  line: number;
  cause: string;
}

/** A record of text, while more lines may still belong to it. */
interface Open {
  picked: Picked;
  wrappedAt: unknown;
  rest: string;
  /** For a trace that no record announced: its first line, and how many it has. */
  loose?: { line: number; count: number };
}

/** Reads the lines of one file, each in whichever format it has. */
export class LineReader {
  lines = 0;
  skipped = 0;
  firstSkipped: Skipped | null = null;
  readonly records: Records;
  readonly #shapes: Shapes;
  readonly #pieces = new Map<string, string>();
  #open: Open | null = null;

  constructor(
    source: Source,
    counter: Counter,
    private readonly fields: Fields,
    /** Whether it begins after the file's start, where records have gone before. */
    private readonly isResumed = false,
    shapes = new Shapes(fields),
  ) {
    this.records = new Records(source, counter);
    this.#shapes = shapes;
  }

  /** Takes whole lines, each with its ending. */
  read(text: string): void {
    const [shapes, { records }] = [this.#shapes, this];
    for (let start = 0; start < text.length;) {
      this.lines++;
      const known = this.#open === null ? shapes.match(text, start) : null;
      if (known !== null && records.addOrdinary(known)) {
        start = shapes.end;
        continue;
      }
      const end = text.indexOf("\n", start);
      if (end - start > LONGEST_LINE) this.skip("it is longer than 4 MB");
      else
        this.#readLine(text.slice(start, text.charCodeAt(end - 1) === 13 ? end - 1 : end), undefined, known === null);
      start = end + 1;
    }
  }

  /** Takes a record that is parsed already, or an export of OpenTelemetry's. */
  readParsed(record: unknown): void {
    this.lines++;
    if (typeof record !== "object" || record === null) this.skip("it is no log record");
    else this.#readRecord(record as Record<string, unknown>, undefined);
  }

  end(): void {
    for (const text of this.#pieces.values()) this.#readLine(text, undefined, false);
    this.#close();
  }

  skip(cause: string, line = this.lines, count = 1): void {
    this.skipped += count;
    this.firstSkipped ??= { line, cause };
  }

  #readLine(raw: string, wrappedAt: unknown, mayLearn: boolean): void {
    // A byte-order mark stays where files were joined, and zeros where one was cut under its writer.
    const first = raw.charCodeAt(0);
    const line =
      first === 123
        ? raw
        : stripVTControlCharacters(first === 0xfeff || first === 0 ? raw.replace(/^[\uFEFF\0]+/, "") : raw);
    if (line.trim() === "") return;
    if (/^\s*\{\s*"/.test(line) && (line.startsWith("{") || !this.#open))
      return this.#readJson(line, wrappedAt, mayLearn);
    const wrapped = wrappedAt === undefined ? fromKubernetes(raw) : null;
    if (wrapped) return this.#unwrap(wrapped);

    const header = headerOf(line);
    const pairs = !header && isLogfmt(line) ? pairsIn(line) : null;
    const picked = pairs && this.fields.pick(pairs);
    if (header) {
      this.#close();
      const { duration, durationName, http, outcome, type } =
        (header.message.includes("=") && this.fields.pick(pairsIn(header.message) ?? {})) || {};
      this.#open = {
        picked: { durationName, http, outcome, type, ...header, duration: duration ?? header.duration },
        wrappedAt,
        rest: "",
      };
    } else if (picked && (picked.time !== undefined || picked.level !== undefined)) {
      this.#close();
      this.#add(picked, wrappedAt);
    } else if (this.#open) {
      this.#open.rest = `${this.#open.rest}\n${line}`.slice(-LONGEST_RECORD);
      if (this.#open.loose) this.#open.loose.count++;
    } else if (STARTS_TRACE.test(line) && (this.records.count > 0 || this.isResumed || wrappedAt !== undefined)) {
      this.#open = { picked: {}, wrappedAt, rest: line, loose: { line: this.lines, count: 1 } };
    } else this.skip(line.trim() === "null" ? "it is no log record" : "it is in no format that dbg reads");
  }

  #readJson(line: string, wrappedAt: unknown, mayLearn: boolean): void {
    let record: Record<string, unknown>;
    try {
      record = JSON.parse(line) as typeof record;
    } catch {
      this.skip("it is not valid JSON, and may be torn");
      // A writer that starts again goes on where the torn line ends.
      const again = line.lastIndexOf(line.slice(0, 6));
      return again > 0 ? this.#readJson(line.slice(again), wrappedAt, false) : undefined;
    }
    this.#readRecord(record, wrappedAt, mayLearn ? line : undefined);
  }

  #readRecord(record: Record<string, unknown>, wrappedAt: unknown, lineToLearn?: string): void {
    const wrapped = wrappedAt === undefined ? fromDocker(record) : null;
    if (wrapped) return this.#unwrap(wrapped);
    this.#close();
    if (Array.isArray(record.resourceLogs))
      for (const one of otlpRecords(record)) this.#add(this.fields.pick(one), wrappedAt);
    else {
      const picked = this.fields.pick(record);
      if (this.#add(picked, wrappedAt) && lineToLearn && isOrdinary(picked)) this.#shapes.learn(lineToLearn);
    }
  }

  #unwrap({ text, stream, time, isWhole }: Wrapped): void {
    const joined = (this.#pieces.get(stream) ?? "") + text;
    this.#pieces.delete(stream);
    if (!isWhole) this.#pieces.set(stream, joined.slice(0, LONGEST_LINE + 1));
    else if (joined.length > LONGEST_LINE) this.skip("it is longer than 4 MB");
    else this.#readLine(joined, time ?? null, false);
  }

  #close(): void {
    if (this.#open === null) return;
    const { picked, wrappedAt, rest, loose } = this.#open;
    this.#open = null;
    if (!loose) this.#add({ ...picked, stack: rest }, wrappedAt);
    else if (this.records.add({ stack: rest }, wrappedAt ?? undefined))
      this.skip("it is in no format that dbg reads", loose.line, loose.count);
  }

  #add(picked: Picked, wrappedAt: unknown): boolean {
    const cause = this.records.add(picked, wrappedAt ?? undefined);
    if (cause) this.skip(cause);
    return cause === null;
  }
}

const isOrdinary = ({ time, error, stack, type, metrics }: Picked): boolean =>
  time !== undefined && !error && !stack && !type && !metrics;

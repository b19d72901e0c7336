import { stripVTControlCharacters } from "node:util";
import type { Counter } from "../tally/counter.js";
import { exceptionIn } from "./exception.js";
import type { Fields, Picked } from "./fields.js";
import { ObjectSplitter, recordsInside } from "./formats/document.js";
import { fromDocker, withoutPrefix, type Envelope, type Wrapped } from "./formats/envelopes.js";
import { isLogfmt, pairsIn } from "./formats/logfmt.js";
import { otlpRecords } from "./formats/otlp.js";
import { Table } from "./formats/table.js";
import { headerOf } from "./formats/text.js";
import { inferRoles } from "./infer.js";
import { Layouts } from "./layouts.js";
import { Records } from "./records.js";
import { Shapes } from "./shapes.js";
import type { Source } from "./sources.js";
import type { Stamp } from "./times.js";
import { hasFailed } from "./values.js";

/** A longer line is skipped. A record of many lines keeps its last so many characters, where the exception is. */
export const LONGEST_LINE = 4 * 2 ** 20;
const LONGEST_RECORD = 64 * 1024;

/** A line's time stands within so many characters of its start, and it has at most so many layers. */
const TIME_WITHIN = 120;
const MOST_LAYERS = 5;

/** So many services may each have a record that goes on, as in the mixed output of `docker compose logs`. */
const MOST_OPEN = 100;

const STARTS_TRACE =
  /^(?:Traceback \(most recent call last\)|panic: |thread '.*' .*panicked at |Exception in thread |(?:Uncaught )?(?:\w+\.)*\w*(?:Error|Exception)(?: \[\w+\])?: |\S+\.rb:\d+:in )/;
const GOES_ON =
  /^(?:\s|Caused by: |Traceback \(|During handling |The above exception |goroutine \d|[})\]]|#\d+ |\S+\.rb:\d+:in |\S*@\S+:\d+$)/;

export interface Skipped {
  line: number;
  cause: string;
}

/** A record of text, while more lines may still belong to it. */
interface Open {
  picked: Picked;
  stamp: Stamp | null;
  envelope: Envelope;
  rest: string;
  /** For a trace that no record announced: its first line, and how many it has. */
  loose?: { line: number; count: number };
}

/** An envelope, with how many layers lie round the text. */
type Layers = Envelope & { depth: number };

const BARE: Layers = { depth: 0 };
const NOTHING: Record<string, unknown> = {};

/** Reads the lines of one file as layers: any envelopes or prefixes, round a record in whichever format it has. */
export class LineReader {
  lines = 0;
  skipped = 0;
  firstSkipped: Skipped | null = null;
  /** The kinds of layer that it has met. */
  readonly formats: Set<string> = new Set();
  readonly records: Records;
  readonly #shapes: Shapes;
  readonly #layouts: Layouts;
  readonly #hasMeasure: RegExp;
  readonly #pieces = new Map<string, string>();
  /** By the service that their envelope names. */
  readonly #open = new Map<string | undefined, Open>();
  readonly #splitter = new ObjectSplitter();
  #table: Table | null = null;
  /** Whether the line at hand has a known layout. */
  #isLaidOut = false;

  constructor(
    source: Source,
    counter: Counter,
    private readonly fields: Fields,
    /** Whether it begins after the file's start, where records have gone before. */
    private readonly isResumed = false,
    shapes = new Shapes(fields),
  ) {
    this.records = new Records(source, counter, fields.meanings);
    this.#shapes = shapes;
    this.#layouts = new Layouts(fields, this.records.clock);
    this.#hasMeasure = new RegExp(`=(?<=(?:${fields.measures})=)`);
  }

  /** Takes whole lines, each with its ending. */
  read(text: string): void {
    const shapes = this.#shapes;
    const { records } = this;
    for (let start = 0; start < text.length;) {
      start = this.#readLaidOut(text, start);
      this.lines++;
      const known = this.#open.size === 0 ? shapes.match(text, start) : null;
      if (known !== null && records.addOrdinary(known)) {
        start = shapes.end;
        continue;
      }
      const end = text.indexOf("\n", start);
      const mayLearn = known === null && !this.#isLaidOut;
      if (end - start > LONGEST_LINE) this.skip("it is longer than 4 MB");
      else {
        // A carriage return alone ends a line too.
        const whole = text.slice(start, text.charCodeAt(end - 1) === 13 ? end - 1 : end);
        for (const line of whole.includes("\r") ? whole.split("\r") : [whole]) this.#readOuterLine(line, mayLearn);
      }
      start = end + 1;
    }
  }

  /** Reads lines of known layouts, all but the last, since the line after that may continue it. Gives that one's start. */
  #readLaidOut(text: string, from: number): number {
    const layouts = this.#layouts;
    let start = from;
    let record = layouts.match(text, start);
    this.#isLaidOut = record !== null;
    while (record !== null) {
      const { end } = layouts;
      const next = layouts.match(text, end);
      if (next === null) break;
      if (start === from) this.#close(BARE);
      if (!this.records.addOrdinary(record, record.time)) break;
      this.lines++;
      start = end;
      record = next;
    }
    return start;
  }

  /** Takes a record that is parsed already, or an export of OpenTelemetry's. */
  readParsed(record: unknown): void {
    this.lines++;
    if (typeof record !== "object" || record === null) this.skip("it is no log record");
    else this.#readRecord(record as Record<string, unknown>, BARE);
  }

  /** Takes any stretch of a file that is one array of records, or has them spread over lines. Each counts as a line. */
  readDocument(text: string): void {
    for (const object of this.#splitter.split(text)) {
      this.lines++;
      if (object === "") this.skip("it is larger than 128 MB");
      else this.#readJson(object, BARE, false);
    }
  }

  /** For a read that begins after the first line of its file, which may be a table's header. */
  resumeUnder(firstLine: string): void {
    this.#table = Table.under(firstLine.replace(/^\uFEFF/, ""));
  }

  end(): void {
    if (this.#splitter.isInsideObject) this.skip("it is not valid JSON, and may be torn", this.lines + 1);
    for (const text of this.#pieces.values()) this.#readLine(text, BARE, false);
    for (const service of this.#open.keys()) this.#close({ service });
    this.records.flush();
  }

  skip(cause: string, line = this.lines, count = 1): void {
    this.skipped += count;
    this.firstSkipped ??= { line, cause };
  }

  #readOuterLine(raw: string, mayLearn: boolean): void {
    // A byte-order mark stays where files were joined, and zeros where one was cut under its writer.
    const first = raw.charCodeAt(0);
    const line = first === 0xfeff || first === 0 ? raw.replace(/^[\uFEFF\0]+/, "") : raw;
    if (this.#table) {
      const row = this.#table.read(line);
      return row ? this.#readRecord(row, BARE, "a table") : undefined;
    }
    if (this.records.count + this.#open.size === 0 && first !== 123 && line.length < 4000)
      this.#table = Table.under(line);
    if (!this.#table && !/^#(Software|Version|Date): /.test(line)) this.#readLine(line, BARE, mayLearn);
  }

  #readLine(raw: string, layers: Layers, mayLearn = false): void {
    const line =
      !raw.startsWith("{") && /[^ -~\t]/.test(raw) ? stripVTControlCharacters(raw).replaceAll("\u00a0", " ") : raw;
    if (line.trim() === "") return;
    const open = this.#open.get(layers.service);
    if (/^\s*\{\s*"/.test(line) && (line.startsWith("{") || !open)) return this.#readJson(line, layers, mayLearn);
    if (open && /^\s/.test(line) && !/^\s{1,3}(\[?[A-Z]{4}\b|\d{4}-)/.test(line)) return this.#goOn(open, line);

    const mayHaveMore = layers.depth < MOST_LAYERS;
    const wrapped = mayHaveMore ? withoutPrefix(line) : null;
    if (wrapped) return this.#unwrap(wrapped, layers);
    const pairs = isLogfmt(line) ? pairsIn(line) : null;
    if (pairs && this.#readPairs(pairs, layers)) return;

    const { clock, levels } = this.records;
    const found = STARTS_TRACE.test(line) ? null : clock.find(line.slice(0, TIME_WITHIN));
    // Prose that goes on from a record may hold a time too.
    const stamp = found && (!open || !/[a-z]{2,} [a-z]{2,}\W+$/.test(line.slice(0, found.start))) ? found : null;
    const header = headerOf(line, stamp, levels);
    const json = mayHaveMore && line.endsWith("}") ? recordAtEndOf(line) : null;
    const inJson = json && this.fields.pick(json);
    if (
      json &&
      inJson &&
      (!header || (inJson.level !== undefined && inJson.message !== undefined)) &&
      (!open || stamp || inJson.level !== undefined)
    ) {
      if (inJson.message !== undefined || inferRoles(json, { ...inJson }, clock, levels) || !stamp)
        return this.#readRecord(json, this.#inside(layers, { stamp }));
    }
    const rest = stamp ? line.slice(stamp.end).replace(/^\]?:?[ \t]?/, "") : "";
    const hasInner =
      stamp &&
      /\d:\d\d:\d/.test(rest.slice(0, TIME_WITHIN)) &&
      !headerOf(line.slice(0, stamp.end + (clock.find(rest)?.start ?? Infinity)), stamp, levels);
    if (stamp && mayHaveMore && (!header || (hasInner && header.http === undefined)))
      return this.#readLine(rest, this.#inside(layers, { stamp }));

    if (header) {
      const picked = header;
      if (mayLearn && stamp && line === raw && levels.isGrave(header.level) !== true)
        this.#layouts.learn(line, stamp, header);
      const own =
        inJson ?? (this.#hasMeasure.test(header.message) ? this.fields.pick(pairsIn(header.message) ?? {}) : null);
      if (own) {
        const { duration = header.duration, durationName, outcome, type } = own;
        Object.assign(picked, { duration, durationName, outcome, type, http: header.http ?? own.http });
      }
      if (inJson)
        Object.assign(picked, {
          error: inJson.error,
          stack: inJson.stack,
          message: header.message.replace(/\s*\{.*/, ""),
        });
      // Java's own logger puts the level on a second line.
      const above =
        !stamp && (open?.picked.level ?? open?.picked.http) === undefined && open?.rest === "" && layers.depth === 0
          ? open
          : undefined;
      if (above) this.#open.delete(layers.service);
      return this.#begin(
        { picked, stamp, envelope: above?.envelope ?? layers, rest: "" },
        header.http === undefined ? "text" : "requests",
      );
    }
    this.#readUnmarked(line, open, layers);
  }

  /** A line with no level and no time of its own. */
  #readUnmarked(line: string, open: Open | undefined, layers: Layers): void {
    const isTrace = STARTS_TRACE.test(line);
    // With an envelope's time, each line could be a record. A trace's last line follows its frames.
    const isOfOpen =
      !layers.stamp ||
      GOES_ON.test(line) ||
      (open?.picked.level !== undefined &&
        (isTrace ||
          STARTS_TRACE.test(open.rest.trimStart()) ||
          (open.rest !== "" && this.records.levels.isGrave(open.picked.level) !== false))) ||
      /\n\s.*$|goroutine/.test(open?.rest ?? "");
    if (open && isOfOpen) return this.#goOn(open, line);
    if (layers.stamp) {
      const [word] = /^\[?[A-Z]{3,12}(?=[\]:\s])/.exec(line) ?? [];
      if (word) this.records.noteUnknownLevel(word.replace("[", ""));
      this.records.noteUnlevelled(line);
      return this.#begin(
        { picked: { message: line }, stamp: null, envelope: layers, rest: isTrace ? line : "" },
        "text",
      );
    }
    if (isTrace && (this.records.count > 0 || this.isResumed || layers.depth > 0))
      return this.#begin(
        { picked: {}, stamp: null, envelope: layers, rest: line, loose: { line: this.lines, count: 1 } },
        "text",
      );
    this.skip(line.trim() === "null" ? "it is no log record" : "it is in no format that dbg reads");
  }

  #readPairs(pairs: Record<string, string>, layers: Layers): boolean {
    const picked = this.fields.pick(pairs);
    inferRoles(pairs, picked, this.records.clock, this.records.levels);
    if ((picked.time ?? picked.level) === undefined) return false;
    // Heroku's router gives the time that a request took as `service`.
    if (/^\d+ms$/.test(String(picked.service))) Object.assign(picked, { duration: picked.service, service: undefined });
    this.#close(layers);
    this.formats.add("logfmt");
    this.#add(picked, layers);
    return true;
  }

  #readJson(line: string, layers: Layers, mayLearn: boolean): void {
    let record: Record<string, unknown>;
    try {
      record = JSON.parse(line) as typeof record;
    } catch {
      this.skip("it is not valid JSON, and may be torn");
      // A writer that starts again goes on where the torn line ends.
      const again = line.lastIndexOf(line.slice(0, 6));
      return again > 0 ? this.#readJson(line.slice(again), layers, false) : undefined;
    }
    this.#readRecord(record, layers, "JSON", mayLearn ? line : undefined);
  }

  #readRecord(record: Record<string, unknown>, layers: Layers, format = "JSON", lineToLearn?: string): void {
    this.formats.add(format);
    const wrapped = layers.depth === 0 ? fromDocker(record) : null;
    if (wrapped) return this.#unwrap(wrapped, layers);
    if (Array.isArray(record.resourceLogs)) {
      this.#close(layers);
      for (const one of otlpRecords(record)) this.#add(this.fields.pick(one), layers);
      return;
    }
    // A console's export holds the program's own record, whose fields count for more.
    const { jsonPayload, _source, ...outer } = record.jsonPayload || record._source ? record : NOTHING;
    const own = jsonPayload ?? _source;
    if (typeof own === "object" && layers.depth < MOST_LAYERS)
      return this.#readRecord({ ...outer, ...own }, { ...layers, depth: layers.depth + 1 });
    const picked = this.fields.pick(record);
    const mayHaveMore = layers.depth < MOST_LAYERS;
    const inside =
      mayHaveMore && (picked.time ?? picked.level ?? picked.message) === undefined ? recordsInside(record) : [];
    for (const one of inside) this.#readRecord(one as typeof record, { ...layers, depth: layers.depth + 1 });
    if (inside.length > 0) return;

    const isInferred = inferRoles(record, picked, this.records.clock, this.records.levels);
    if (mayHaveMore && isEnvelope(picked, record)) {
      const { time, service, level, message } = picked;
      const stamp = this.records.clock.of(time);
      if (stamp || time === undefined) {
        const inner = this.#inside(layers, {
          stamp,
          level,
          service: typeof service === "string" ? service : undefined,
        });
        for (const line of String(message).split(/\r?\n/)) this.#readLine(line, inner);
        return;
      }
    }
    this.#close(layers);
    if (this.#add(picked, layers) && lineToLearn && !isInferred && isOrdinary(picked)) this.#shapes.learn(lineToLearn);
  }

  #unwrap({ text, stream = "", time, service, level, isPiece }: Wrapped, layers: Layers): void {
    const joined = (this.#pieces.get(stream) ?? "") + text;
    this.#pieces.delete(stream);
    if (isPiece) this.#pieces.set(stream, joined.slice(0, LONGEST_LINE + 1));
    else if (joined.length > LONGEST_LINE) this.skip("it is longer than 4 MB");
    else this.#readLine(joined, this.#inside(layers, { stamp: this.records.clock.of(time), service, level }));
  }

  /** The inner layer knows better, but a bare time of day is no better than a whole time. */
  #inside(outer: Layers, { stamp, service = outer.service, level = outer.level }: Envelope): Layers {
    return { stamp: stamp?.hasDate ? stamp : (outer.stamp ?? stamp), service, level, depth: outer.depth + 1 };
  }

  #begin(open: Open, format: string): void {
    this.#close(open.envelope);
    if (this.#open.size >= MOST_OPEN) this.#close({ service: this.#open.keys().next().value });
    this.#open.set(open.envelope.service, open);
    if (!open.loose) this.formats.add(format);
  }

  #goOn(open: Open, line: string): void {
    open.rest = `${open.rest}\n${line}`.slice(-LONGEST_RECORD);
    if (open.loose) open.loose.count++;
  }

  #close({ service }: Envelope): void {
    const open = this.#open.get(service);
    if (!open) return;
    this.#open.delete(service);
    const { picked, stamp, envelope, rest, loose } = open;
    if (rest !== "" && hasFailed(picked.http) === false) {
      // A trace under a request that went well is of the next one.
      const cause = this.records.add(picked, envelope, stamp);
      if (cause) this.skip(cause);
      else if (exceptionIn({ stack: rest })) this.records.add({ stack: rest }, envelope, stamp);
      return;
    }
    if (rest !== "") picked.stack = rest;
    if (picked.message === "") picked.message = rest.trimStart().split("\n", 1).join();
    const cause = this.records.add(picked, envelope, stamp);
    if (cause && loose) this.skip("it is in no format that dbg reads", loose.line, loose.count);
    else if (cause) this.skip(cause);
  }

  #add(picked: Picked, envelope: Envelope): boolean {
    const cause = this.records.add(picked, envelope);
    if (cause) this.skip(cause);
    return cause === null;
  }
}

function recordAtEndOf(line: string): Record<string, unknown> | null {
  try {
    return JSON.parse(line.slice(Math.max(0, line.search(/\{\s*"/)))) as Record<string, unknown>;
  } catch {
    return null;
  }
}

/** Whether a record only carries a line of a program's output, as a collector's or a console's does. */
function isEnvelope(picked: Picked, record: object): boolean {
  const { level, message, error, stack, type, duration, outcome, http, metrics } = picked;
  if (typeof message !== "string" || (error ?? stack ?? type ?? duration ?? http ?? metrics) !== undefined)
    return false;
  if (outcome !== undefined && outcome !== level) return false;
  return (
    level === undefined ||
    /^(\{".*\}\s*$|\[?\d{4}-\d\d-\d\d[ T])/.test(message) ||
    "MESSAGE" in record ||
    "textPayload" in record
  );
}

const isOrdinary = ({ time, error, stack, type, metrics }: Picked): boolean =>
  time !== undefined && !error && !stack && !type && !metrics;

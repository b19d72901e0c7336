import { stripVTControlCharacters } from "node:util";
import type { Counter } from "../tally/counter.js";
import { exceptionIn } from "./exception.js";
import type { Picked } from "./fields.js";
import type { Envelope } from "./formats/envelopes.js";
import { Levels } from "./levels.js";
import type { Source } from "./sources.js";
import { Clock, plainTimeOf, type Stamp } from "./times.js";
import { durationOf, hasFailed } from "./values.js";

const MOST_UNANSWERED = 1000;
const MOST_UNKNOWN_LEVELS = 5;

/** A server logs a request's exception and its status within so long of each other. */
const SAME_REQUEST_MS = 2000;

const TELLS_OF_FAILURE = /(?<!\b(?:no|0|without) )\b(?:failed|error|timed(?= out))\b(?![=_.-]\w)/i;

/** The last record, if it is a failure that has only an exception, or only a status. The latter is not counted yet. */
interface Half {
  service: string;
  time: number;
  add: (() => void) | null;
}

/** All zones lie a multiple of the first apart, and at most the second. An envelope's time follows its record's closely. */
const ZONES = { stepMs: 15 * 60_000, furthestMs: 26 * 3_600_000, lagMs: 60_000 };

/** Decides what each record of one file is: a failure, another execution, a measurement or a mere note. */
export class Records {
  count = 0;
  /** Of those, the ones with a known level, an outcome or an exception: only these can be told from a failure. */
  judged = 0;
  /** The ones that have a duration or measurements. */
  measured = 0;
  readonly clock: Clock;
  readonly levels: Levels;
  /** Of the last record that had one. */
  #lastTime = NaN;
  /** The requests that have logged an error, and not yet their response. */
  readonly #unanswered = new Set<string>();

  readonly #unknownLevels = new Set<string>();
  /** A word that tells of a failure, in a record with no level. Null once there is a real failure to report. */
  #alarming: string | null | undefined;
  #half: Half | null = null;

  constructor(
    private readonly source: Source,
    private readonly counter: Counter,
    meanings: Readonly<Record<string, string>>,
  ) {
    this.clock = new Clock(Math.min(source.modifiedAt, counter.windowEnd), meanings);
    this.levels = new Levels(meanings);
  }

  get unknownLevels(): string[] {
    return [...this.#unknownLevels, ...(this.#alarming ? [this.#alarming] : [])];
  }

  /** Counts a record of which only the usual values are known. False if it needs a closer look. */
  addOrdinary(
    picked: Picked,
    time: number = plainTimeOf(picked.time) || (this.clock.of(picked.time)?.time ?? NaN),
  ): boolean {
    const failed = hasFailed(picked.outcome) || (hasFailed(picked.http) ?? hasFailed(picked.outcome));
    if (failed || Number.isNaN(time)) return false;
    if (picked.level !== undefined && this.levels.isGrave(picked.level) !== false) return false;
    if (picked.level !== undefined || failed === false) this.judged++;
    this.#addUneventful(picked, (this.#lastTime = time), failed === false);
    return true;
  }

  /** Gives the cause if it is no record. `stamp` is its time, if that has been read already. */
  add(given: Picked, envelope: Envelope = {}, stamp: Stamp | null = this.clock.of(given.time)): string | null {
    const picked = given.service === undefined && envelope.service ? { ...given, service: envelope.service } : given;
    const thrown = exceptionIn(picked);
    const { level = envelope.level, message, outcome, http, id } = picked;
    const hasContent = (level ?? message ?? outcome ?? http ?? picked.duration ?? picked.metrics ?? thrown) != null;
    const isDated = (stamp ?? picked.time ?? envelope.stamp) != null;
    if (!hasContent || (!isDated && (level ?? http ?? thrown) == null)) return "it is no log record";
    const time = isDated ? this.#timeOf(stamp, envelope.stamp) : this.#timeOfUndated();
    if (Number.isNaN(time)) return stamp?.problem ?? envelope.stamp?.problem ?? "its time cannot be read";
    if (isDated) this.#lastTime = time;

    const failed = hasFailed(outcome) || (hasFailed(http) ?? hasFailed(outcome));
    const isGrave = this.levels.isGrave(level);
    if (isGrave !== undefined || failed !== undefined || thrown) this.judged++;
    else if (level !== undefined) this.noteUnknownLevel(String(level));
    if (!thrown && !failed && !isGrave) {
      this.#addUneventful(picked, time, failed === false);
      if (picked.metrics) {
        this.measured++;
        this.counter.addMetrics(this.#serviceOf(picked), time, picked.metrics);
      }
      return null;
    }
    const status = Number(http ?? outcome);
    if (this.#repeatsRequest(picked, status >= 500, thrown !== null)) {
      this.count++;
      this.counter.addNote(time);
      return null;
    }
    const type = status >= 500 ? `HTTP ${status}` : failed ? String(outcome).toUpperCase() : "Error";
    const said = [message, picked.error].filter((text) => typeof text === "string" && text !== "").join(": ");
    const failure = thrown ?? { type, message: stripVTControlCharacters(said), stack: "" };
    const { kind, side, isContained } = this.source;
    // The two files of the execution log write one failure at slightly different times, and in different words.
    // A file's own time is no part of it: twin files are last written at different moments.
    const identity =
      kind && id !== undefined
        ? String(id)
        : `${this.#lastTime} ${String(id)} ${failure.type} ${failure.message} ${isContained ? side : ""}`;
    const service = this.#serviceOf(picked);
    const facts = {
      identity,
      side: kind && id !== undefined ? (kind === "errors" ? -2 : -1) : side,
      isRateLimit: status === 429,
    };
    const add = (): void => this.counter.addFailure(service, time, failure, facts);
    this.count++;
    this.#alarming = null;
    if (!kind && id === undefined && status >= 500 !== (thrown !== null)) this.#addHalf(service, time, add, !thrown);
    else {
      this.flush();
      add();
    }
    return null;
  }

  /** Counts the status that was held back for an exception that did not come. */
  flush(): void {
    this.#half?.add?.();
    this.#half = null;
  }

  /** Without ids, an exception and a status 500 that follow each other at once are one failure. */
  #addHalf(service: string, time: number, add: () => void, isStatus: boolean): void {
    const last = this.#half;
    const isPair =
      last?.service === service && (last.add === null) === isStatus && Math.abs(time - last.time) <= SAME_REQUEST_MS;
    if (isPair) this.counter.addNote(time);
    else this.flush();
    if (!isStatus) add();
    this.#half = isPair ? null : { service, time, add: isStatus ? add : null };
  }

  noteUnlevelled(message: string): void {
    if (this.#alarming === undefined) this.#alarming = TELLS_OF_FAILURE.exec(message)?.[0].toLowerCase();
  }

  noteUnknownLevel(level: string): void {
    if (this.#unknownLevels.size < MOST_UNKNOWN_LEVELS && /^[\w.-]{1,20}$/.test(level)) this.#unknownLevels.add(level);
  }

  /** An envelope's time gives the date or the zone that a record's own lacks. */
  #timeOf(own: Stamp | null, outer: Stamp | null | undefined): number {
    const hasOuter = outer?.hasDate === true && !Number.isNaN(outer.time);
    if (!own || (hasOuter && (!own.hasDate || Number.isNaN(own.time)))) return outer?.time ?? NaN;
    if (!own.hasDate) this.counter.tally.undated++;
    if (own.hasZone || !hasOuter) return own.time;
    const shift = ZONES.stepMs * Math.round((outer.time - own.time) / ZONES.stepMs);
    const isOfZone = Math.abs(shift) <= ZONES.furthestMs && Math.abs(outer.time - own.time - shift) <= ZONES.lagMs;
    return isOfZone ? own.time + shift : own.time;
  }

  /** A server logs a request's error, and then its status: one failure, of which the first record tells more. */
  #repeatsRequest(picked: Picked, isResponse: boolean, hasException: boolean): boolean {
    if (picked.id === undefined || picked.idName === "hostname" || this.source.kind) return false;
    const request = `${this.#serviceOf(picked)} ${String(picked.id)}`;
    const unanswered = this.#unanswered;
    if (isResponse && !hasException) return unanswered.delete(request);
    unanswered.add(request);
    if (unanswered.size > MOST_UNANSWERED) unanswered.delete(unanswered.values().next().value ?? "");
    return false;
  }

  #addUneventful(picked: Picked, time: number, hasOutcome: boolean): void {
    const durationMs = picked.duration === undefined ? NaN : durationOf(picked.duration, picked.durationName);
    if (this.#half) this.flush();
    this.count++;
    if (durationMs >= 0) this.measured++;
    if (hasOutcome || !Number.isNaN(durationMs)) this.counter.addSuccess(this.#serviceOf(picked), time, durationMs);
    else this.counter.addNote(time);
  }

  #serviceOf({ service }: Picked): string {
    if (typeof service !== "string" || service === "") return this.source.service;
    return this.source.kind ? service.slice(service.lastIndexOf("/") + 1) : service;
  }

  #timeOfUndated(): number {
    if (!Number.isNaN(this.#lastTime)) return this.#lastTime;
    this.counter.tally.undated++;
    return this.source.modifiedAt;
  }
}

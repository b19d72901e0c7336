import { stripVTControlCharacters } from "node:util";
import type { Counter } from "../tally/counter.js";
import { exceptionIn } from "./exception.js";
import type { Picked } from "./fields.js";
import type { Source } from "./sources.js";
import { durationOf, hasFailed, isErrorLevel, timeOf } from "./values.js";

const MOST_UNANSWERED = 1000;

/** Decides what each record of one file is: a failure, another execution, a measurement or a mere note. */
export class Records {
  count = 0;
  /** Of the last record that had one. */
  #lastTime = NaN;
  /** The requests that have logged an error, and not yet their response. */
  readonly #unanswered = new Set<string>();

  constructor(
    private readonly source: Source,
    private readonly counter: Counter,
  ) {}

  /** Counts a record of which only the usual values are known. False if it needs a closer look. */
  addOrdinary(picked: Picked): boolean {
    const failed = hasFailed(picked.outcome) || (hasFailed(picked.http) ?? hasFailed(picked.outcome));
    const time = timeOf(picked.time);
    if (failed || Number.isNaN(time) || isErrorLevel(picked.level)) return false;
    this.#addUneventful(picked, (this.#lastTime = time), failed === false);
    return true;
  }

  /** Gives the cause if it is no record. `wrappedAt` is the time that a container's runtime gave its line. */
  add(picked: Picked, wrappedAt?: unknown): string | null {
    const thrown = exceptionIn(picked);
    const { level, message, outcome, http, id } = picked;
    const hasContent =
      [level, message, outcome, http, picked.duration, picked.metrics].some((value) => value !== undefined) ||
      thrown !== null;
    const stated = picked.time ?? wrappedAt;
    if (!hasContent || (stated === undefined && level === undefined && !thrown)) return "it is no log record";
    const time = stated === undefined ? this.#timeOfUndated() : timeOf(stated) || timeOf(wrappedAt);
    if (Number.isNaN(time)) return "its time cannot be read";
    if (stated !== undefined) this.#lastTime = time;

    const failed = hasFailed(outcome) || (hasFailed(http) ?? hasFailed(outcome));
    if (!thrown && !failed && !isErrorLevel(level)) {
      this.#addUneventful(picked, time, failed === false);
      if (picked.metrics) this.counter.addMetrics(this.#serviceOf(picked), time, picked.metrics);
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
    this.count++;
    this.counter.addFailure(this.#serviceOf(picked), time, failure, {
      identity,
      side: kind && id !== undefined ? (kind === "errors" ? -2 : -1) : side,
      isRateLimit: status === 429,
    });
    return null;
  }

  /** A server logs a request's error, and then its status: one failure, of which the first record tells more. */
  #repeatsRequest(picked: Picked, isResponse: boolean, hasException: boolean): boolean {
    if (picked.id === undefined || picked.idName === "hostname" || this.source.kind) return false;
    const [request, unanswered] = [`${this.#serviceOf(picked)} ${String(picked.id)}`, this.#unanswered];
    if (isResponse && !hasException) return unanswered.delete(request);
    unanswered.add(request);
    if (unanswered.size > MOST_UNANSWERED) unanswered.delete(unanswered.values().next().value ?? "");
    return false;
  }

  #addUneventful(picked: Picked, time: number, hasOutcome: boolean): void {
    const durationMs = picked.duration === undefined ? NaN : durationOf(picked.duration, picked.durationName);
    this.count++;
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

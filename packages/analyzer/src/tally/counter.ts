import { ownFrames } from "../group/frames.js";
import { mask } from "../group/templates.js";
import type { Thrown } from "../read/exception.js";
import { addValue, bounded, emptySlot, emptyTally, hash, NEVER, ROW, SLOT_MS, widen } from "./tally.js";
import type { Group, Service, Slot, Spread, Tally } from "./tally.js";

export interface CounterOptions {
  from: number;
  to: number;
  /** For a service, the moments after which its successes are wanted. */
  marks: ReadonlyMap<string, readonly number[]>;
  /** Whether one failure may be in two files. */
  mayRepeat: boolean;
  /** This thread's part of the bounds on memory. */
  share?: number;
  /** Told of each failure in the window, with the key of its group. */
  onFailure?: (key: number, time: number, thrown: Thrown) => void;
}

const MOST = { services: 500, metrics: 50, groups: 8000, earlier: 200_000, rows: 400_000 };
const LONGEST = { name: 200, message: 1000, stack: 6000 };
const OTHER_SERVICES = "(other)";

const RATE_LIMIT =
  /rate.?limit|too many requests|throttl|(?:^|\b(?:http|status|code|error|got|returned|responded|answered|with)\W{1,3}|\()429\b(?![.,-]\d)/i;

/** A slice of a large text would keep all of that alive. */
export const detached = (text: string, length = Infinity): string => Buffer.from(text.slice(0, length)).toString();

/** Cuts between words, since half a secret would not be recognised. */
export const shortened = (text: string, length: number): string =>
  text.length <= length ? text : `${text.slice(0, length).replace(/\S*$/, "")}…`;

/** Adds records to a tally. */
export class Counter {
  constructor(
    private readonly options: CounterOptions,
    readonly tally: Tally = emptyTally(),
  ) {}

  get windowEnd(): number {
    return this.options.to;
  }

  addNote(time: number): boolean {
    const isInside = time >= this.options.from && time <= this.options.to;
    const span = isInside ? this.tally.inside : this.tally.outside;
    span.count++;
    widen(span, time);
    return isInside;
  }

  addSuccess(name: string, time: number, durationMs: number): void {
    const service = this.#service(name);
    const slot = this.#slot(service, time);
    if (slot === null) return;
    slot.successes++;
    if (durationMs >= 0) addValue(slot, durationMs);
    if (service.since.size > 0)
      for (const [mark, count] of service.since) if (time > mark) service.since.set(mark, count + 1);
  }

  addMetrics(name: string, time: number, metrics: unknown): void {
    if (time < this.options.from || time > this.options.to) return;
    const service = this.#service(name);
    for (const [metric, value] of Object.entries(metrics as object)) {
      const slots = service.metrics.get(metric) ?? new Map<number, Spread>();
      if (typeof value !== "number" || !(value >= 0) || (slots.size === 0 && service.metrics.size >= MOST.metrics))
        continue;
      const spread = slots.get(Math.floor(time / SLOT_MS)) ?? emptySlot();
      service.metrics.set(metric, slots.set(Math.floor(time / SLOT_MS), spread));
      addValue(spread, value);
    }
  }

  addFailure(
    name: string,
    time: number,
    thrown: Thrown,
    facts: { identity: string; side: number; isRateLimit: boolean },
  ): void {
    const { tally } = this;
    const { from, mayRepeat, share = 1 } = this.options;
    const service = this.#service(name);
    const slot = this.#slot(service, time);
    const message = thrown.message.slice(0, LONGEST.message);
    const template = mask(message);
    const { frames, signature } = ownFrames(thrown.stack);
    const isRateLimit = facts.isRateLimit || RATE_LIMIT.test(message) || RATE_LIMIT.test(thrown.type);
    const key = hash(`${service.name}\0${thrown.type}\0${signature}\0${template}\0${isRateLimit}`);
    if (slot === null) {
      if (time < from && tally.earlier.size < share * MOST.earlier) tally.earlier.add(key);
      return;
    }
    slot.failures++;

    let group = tally.groups.get(key);
    if (group === undefined) {
      if (tally.groups.size >= Math.max(2000, share * MOST.groups)) dropRarest(tally);
      const type = detached(thrown.type, LONGEST.name);
      const sample = sampleOf(thrown);
      group = {
        key,
        service: service.name,
        type,
        template: detached(template, LONGEST.message),
        frames,
        isRateLimit,
        count: 0,
        first: time,
        last: time,
        times: [],
        sample,
      };
      tally.groups.set(key, group);
    } else if (time < group.first) group.sample = sampleOf(thrown);
    group.count++;
    widen(group, time);
    group.times.push(time, 1);
    group.times = bounded(group.times);
    this.options.onFailure?.(key, time, thrown);

    if (!mayRepeat) return;
    if (tally.rows.length >= ROW.length * share * MOST.rows) tally.unchecked++;
    else tally.rows.push(hash(`${service.name}\0${facts.identity}`), facts.side, time, key, hash(service.name));
  }

  /** Null outside the window. */
  #slot(service: Service, time: number): Slot | null {
    if (!this.addNote(time)) return null;
    widen(service, time);
    const number = Math.floor(time / SLOT_MS);
    let slot = service.slots.get(number);
    if (slot === undefined) service.slots.set(number, (slot = emptySlot()));
    return slot;
  }

  #service(given: string): Service {
    const { services } = this.tally;
    const known = services.get(given);
    if (known !== undefined) return known;
    const name = services.size < MOST.services ? detached(given, LONGEST.name) : OTHER_SERVICES;
    const since = new Map(this.options.marks.get(name)?.map((mark) => [mark, 0]));
    const service = services.get(name) ?? { name, first: NEVER, last: 0, slots: new Map(), metrics: new Map(), since };
    services.set(name, service);
    return service;
  }
}

export function sampleOf({ type, message, stack }: Thrown): Thrown {
  // Python tells the most at the end of a trace, and Node at its start. The cut falls between lines.
  const kept =
    stack.length <= LONGEST.stack
      ? stack
      : stack.includes("Traceback (")
        ? `Traceback (most recent call last):\n${stack.slice(-LONGEST.stack).replace(/^.*\n/, "")}`
        : stack.slice(0, LONGEST.stack).replace(/\n.*$/, "");
  const said = shortened(message, LONGEST.message);
  return { type: detached(type, LONGEST.name), message: detached(said, Infinity), stack: detached(kept, Infinity) };
}

/** Brings a tally that others were merged into back within the bounds. The services silent for longest go first. */
export function trim(tally: Tally): void {
  const services = [...tally.services.values()].sort((a, b) => b.last - a.last);
  for (const { name } of services.slice(MOST.services + 1)) tally.services.delete(name);
  for (const service of services)
    for (const metric of [...service.metrics.keys()].slice(MOST.metrics)) service.metrics.delete(metric);
  for (const { key, service, count } of tally.groups.values()) {
    if (tally.services.has(service)) continue;
    tally.groups.delete(key);
    tally.ungrouped += count;
  }
  while (tally.groups.size > MOST.groups) dropRarest(tally);
  if (tally.earlier.size > MOST.earlier) tally.earlier = new Set([...tally.earlier].slice(-MOST.earlier));
}

/** Makes room by forgetting the rarer half. A frequent error is never among them. */
function dropRarest(tally: Tally): void {
  const groups: Group[] = [...tally.groups.values()].sort((a, b) => a.count - b.count);
  for (const { key, count } of groups.slice(0, groups.length >> 1)) {
    tally.groups.delete(key);
    tally.ungrouped += count;
  }
}

import type { StackFrame } from "@dbg/core";
import type { Thrown } from "../read/exception.js";

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

/** How far a record may be dated ahead of the present. */
export const SLACK_MS = 5 * MINUTE_MS;

/** Executions are counted by slots of time this long. */
export const SLOT_MS = 10 * MINUTE_MS;

/** Values by their logarithms, so that a mean is not at the mercy of a few large ones. */
export interface Spread {
  count: number;
  sum: number;
  squares: number;
  most: number;
}

export interface Slot extends Spread {
  successes: number;
  failures: number;
}

export interface Service {
  name: string;
  first: number;
  last: number;
  /** By the number of the slot. The spread is that of the successes' durations. */
  slots: Map<number, Slot>;
  metrics: Map<string, Map<number, Spread>>;
  /** For each moment that was asked about, the successes after it. */
  since: Map<number, number>;
}

/** The failures of one service with the same type, frames and masked message. */
export interface Group {
  key: number;
  service: string;
  type: string;
  template: string;
  /** The application's own, innermost first. */
  frames: StackFrame[];
  isRateLimit: boolean;
  count: number;
  first: number;
  last: number;
  /** Pairs of a time and a count. They are exact until there are many, and then those close together are joined. */
  times: number[];
  /** The first. */
  sample: Thrown;
}

/** All that is kept of the logs. It is bounded, and does not depend on the order of lines. */
export interface Tally {
  services: Map<string, Service>;
  groups: Map<number, Group>;
  /** The keys of groups that occur before the window. */
  earlier: Set<number>;
  /** Failures that another file may repeat, as rows of `ROW`. */
  rows: number[];
  inside: Span;
  outside: Span;
  /** Records that had to be dated by their file. */
  undated: number;
  /** Failures of groups that were too rare to keep, and failures that were too many to check for repeats. */
  ungrouped: number;
  unchecked: number;
}

export interface Span {
  count: number;
  first: number;
  last: number;
}

export const ROW = { identity: 0, side: 1, time: 2, group: 3, service: 4, length: 5 } as const;

/** No time is later, and unlike Infinity it survives JSON. */
export const NEVER = Number.MAX_SAFE_INTEGER;

export const emptyTally = (): Tally => ({
  services: new Map(),
  groups: new Map(),
  earlier: new Set(),
  rows: [],
  inside: { count: 0, first: NEVER, last: 0 },
  outside: { count: 0, first: NEVER, last: 0 },
  undated: 0,
  ungrouped: 0,
  unchecked: 0,
});

export const emptySlot = (): Slot => ({ count: 0, sum: 0, squares: 0, most: -NEVER, successes: 0, failures: 0 });

/** Keeps a value of 0 from counting as infinitely small. */
export const FLOOR = 0.05;

export function addValue(spread: Spread, value: number): void {
  const log = Math.log(value + FLOOR);
  spread.count++;
  spread.sum += log;
  spread.squares += log * log;
  if (log > spread.most) spread.most = log;
}

export function addSpread(spread: Spread, { count, sum, squares, most }: Spread): void {
  spread.count += count;
  spread.sum += sum;
  spread.squares += squares;
  spread.most = Math.max(spread.most, most);
}

export function widen(span: Pick<Span, "first" | "last">, first: number, last = first): void {
  if (first < span.first) span.first = first;
  if (last > span.last) span.last = last;
}

/** 53 bits, from two FNV-like lanes. */
export function hash(text: string): number {
  let low = 0x811c9dc5;
  let high = 0x2545f491;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul((high ^ code) + (high >>> 15), 0x5bd1e995);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

const MOST_PAIRS = 400;

export function* pairsOf(times: readonly number[]): Generator<[time: number, count: number]> {
  for (let at = 0; at < times.length; at += 2) yield [times[at] ?? 0, times[at + 1] ?? 0];
}

export const sorted = (times: readonly number[]): [time: number, count: number][] =>
  [...pairsOf(times)].sort((a, b) => a[0] - b[0]);

/** Of times that span so long, those within one multiple of this are joined. */
export const joinWidth = (spanMs: number): number =>
  MINUTE_MS * 2 ** Math.max(0, Math.ceil(Math.log2(spanMs / MINUTE_MS / (MOST_PAIRS / 2))));

/** Joins pairs that lie close together, once there are too many. Each joined pair has the earlier time. */
export function bounded(times: number[]): number[] {
  if (times.length <= 2 * MOST_PAIRS) return times;
  const pairs = sorted(times);
  const spanMs = (pairs.at(-1)?.[0] ?? 0) - (pairs[0]?.[0] ?? 0);
  const width = joinWidth(spanMs);
  const joined: number[] = [];
  for (const [time, count] of pairs) {
    if (joined.length > 0 && Math.floor(time / width) === Math.floor((joined.at(-2) ?? 0) / width))
      joined[joined.length - 1] = (joined.at(-1) ?? 0) + count;
    else joined.push(time, count);
  }
  return joined;
}

/** The most that fall within any 24 hours. */
export function mostInADay(times: readonly number[]): number {
  const pairs = sorted(times);
  let most = 0;
  let sum = 0;
  let from = 0;
  for (const [time, count] of pairs) {
    for (sum += count; time - (pairs[from]?.[0] ?? time) > DAY_MS; from++) sum -= pairs[from]?.[1] ?? 0;
    most = Math.max(most, sum);
  }
  return most;
}

export const countAfter = (times: readonly number[], moment: number): number =>
  [...pairsOf(times)].reduce((sum, [time, count]) => sum + (time > moment ? count : 0), 0);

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

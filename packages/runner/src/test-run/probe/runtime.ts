import { STEP_LIMIT } from "../protocol.js";
import type { ProbeRuntime } from "../types.js";
import { enter, reach, record } from "./trace.js";
import { see } from "./values.js";

/** After the limit, this many throws each grant a few more steps, so that `finally` blocks and hooks can clean up. */
const GRACE_THROWS = 3;
const GRACE_STEPS = 5000;

export interface RuntimeListener {
  /** Something was counted, for the first time since `drain`. */
  onFirstCount(): void;
  onLimit(error: Error): void;
}

let counts = new Float64Array(1024);
let touched: number[] = [];
let steps = 0;
/** Past this many steps, `step` leaves its fast path. */
let checkpoint = 0;
let limit = Infinity;
let graceLeft = GRACE_THROWS;
let deepest = Infinity;
let variants = new Int32Array(0);
let asked = new Uint8Array(0);
let beforeCount: (() => void) | null = null;
let listener: RuntimeListener | null = null;

/** Frozen, because jest deletes the properties of a test's globals when the test's file is done. */
export const runtime: ProbeRuntime = Object.freeze({
  hit(place: number): void {
    if (beforeCount !== null) beforeCount();
    const count = counts[place];
    if (count) counts[place] = count + 1;
    else firstHit(place);
  },
  step(): void {
    if (beforeCount !== null) beforeCount();
    if (++steps > checkpoint) slowStep();
  },
  pick(site: number): number {
    if (site >= variants.length) return 0;
    asked[site] = 1;
    return variants[site] as number;
  },
  see,
  enter,
  reach,
  record,
});

export function listen(next: RuntimeListener): void {
  listener = next;
}

/** Has `callback` called before each count, while tests interleave and the counts may be any one's. */
export function interleave(callback: (() => void) | null): void {
  beforeCount = callback;
}

/** Adds the hits since the last call to `hits`, and returns the steps. The step limit comes no nearer or farther. */
export function drain(hits: Map<number, number>): number {
  for (const place of touched) {
    hits.set(place, (hits.get(place) ?? 0) + (counts[place] as number));
    counts[place] = 0;
  }
  touched = [];
  const taken = steps;
  limit -= taken;
  steps = checkpoint = 0;
  return taken;
}

/** Counts steps from zero, and throws after `allowed` of them, or soon after calls nest deeper than `depth`. */
export function allowSteps(allowed: number, depth: number = Infinity): void {
  deepest = depth;
  steps = checkpoint = 0;
  limit = allowed;
  graceLeft = GRACE_THROWS;
}

/** Makes room for sites below `count`. Others always keep the user's code. */
export function reserveSites(count: number): void {
  variants = new Int32Array(count);
  asked = new Uint8Array(count);
}

export function setVariant(site: number, variant: number): void {
  variants[site] = variant;
  asked[site] = 0;
}

/** Whether the code came to a site since its variant was last set. */
export function wasAsked(site: number): boolean {
  return asked[site] === 1;
}

function firstHit(place: number): void {
  if (place >= counts.length) {
    const larger = new Float64Array(place * 2);
    larger.set(counts);
    counts = larger;
  }
  counts[place] = 1;
  if (touched.push(place) === 1) listener?.onFirstCount();
}

function slowStep(): void {
  if (steps === 1) listener?.onFirstCount();
  const exceeded = steps > limit || (steps > deepest && isDeeperThan(deepest));
  if (exceeded && graceLeft-- > 0) limit = steps + GRACE_STEPS;
  // A small integer keeps the comparison in `step` off the floating-point path.
  checkpoint = Math.min(limit, steps + Math.min(deepest, 2 ** 29));
  if (!exceeded) return;

  const error = new Error("The code took too many steps, as an endless loop does.");
  error.name = STEP_LIMIT;
  Error.captureStackTrace(error, runtime.step);
  listener?.onLimit(error);
  throw error;
}

/** Whether the call stack holds more than so many frames. */
function isDeeperThan(frames: number): boolean {
  const { stackTraceLimit, prepareStackTrace } = Error;
  const holder: { stack?: unknown } = {};
  try {
    Error.stackTraceLimit = frames + 1;
    Error.prepareStackTrace = (_error, sites): number => sites.length;
    Error.captureStackTrace(holder);
    return Number(holder.stack) > frames;
  } finally {
    Object.assign(Error, { stackTraceLimit, prepareStackTrace });
  }
}

import type { Histogram } from "node:perf_hooks";
import { Records, type Project } from "@dbg/runner";
import { median } from "../statistics.js";

/** Percentiles are within 1% of the true ones. */
export interface Timing {
  count: number;
  errors: number;
  meanMs: number;
  minMs: number;
  p50Ms: number;
  p95Ms: number;
  p99Ms: number;
  maxMs: number;
}

/** What one run of a program measured. This is the stored form too. */
export interface Timings {
  schemaVersion: 1;
  name: string;
  startedAt: string;
  durationMs: number;
  operations: Record<string, Timing>;
  /** How late the event loop's timers came. Null unless it was watched. */
  eventLoopDelay: Timing | null;
  /** The medians that the program expected, in milliseconds, if it gave any. */
  baselines?: Readonly<Record<string, number>>;
}

/** An operation's median beside its baseline. */
export interface Drift {
  operation: string;
  baselineMs: number;
  p50Ms: number;
  ratio: number;
  /** `too_few` when there were under five calls to judge by. */
  verdict: "slower" | "faster" | "same" | "too_few";
}

const LEAST_CALLS = 5;
const NOTABLE_RATIO = 1.5;
const RUNS_IN_BASELINE = 10;

/** From a histogram of nanoseconds, each of which is too long by `lessMs`. */
export function timingOf(histogram: Histogram, errors: number, lessMs = 0): Timing {
  const ms = (nanoseconds: number): number => Number(Math.max(0, nanoseconds / 1e6 - lessMs).toPrecision(4));
  const at = (percentile: number): number => ms(histogram.percentile(percentile));
  const { count, mean, min, max } = histogram;
  return {
    count,
    errors,
    meanMs: ms(mean),
    minMs: ms(min),
    p50Ms: at(50),
    p95Ms: at(95),
    p99Ms: at(99),
    maxMs: ms(max),
  };
}

export function driftOf(operation: string, { count, p50Ms }: Timing, baselineMs: number): Drift {
  const ratio = p50Ms / baselineMs;
  const change = ratio >= NOTABLE_RATIO ? "slower" : ratio <= 1 / NOTABLE_RATIO ? "faster" : "same";
  const verdict = count < LEAST_CALLS ? "too_few" : change;
  return { operation, baselineMs, p50Ms, ratio: Number(ratio.toPrecision(3)), verdict };
}

/** The one that `run` gave, or else the middle of its medians in the last earlier runs that had it. 0 if none had. */
export function baselineOf(operation: string, run: Timings, earlier: readonly Timings[]): number {
  const given = run.baselines?.[operation];
  if (typeof given === "number") return given;
  return median(earlier.flatMap(({ operations }) => operations[operation]?.p50Ms ?? []).slice(-RUNS_IN_BASELINE));
}

/** The saved runs, the oldest first, and the files that could not be read as one. */
export function savedTimings(project: Project, name?: string): { runs: Timings[]; unreadable: string[] } {
  const isWhole = (run: Timings): boolean =>
    run.schemaVersion === 1 && Object.values(run.operations).every(({ p50Ms }) => Number.isFinite(p50Ms));
  const { records, unreadable } = Records.read(project, { kind: "performance", name }, isWhole);
  return { runs: records.map(({ value }) => value), unreadable };
}

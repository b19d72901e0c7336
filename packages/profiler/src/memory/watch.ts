import { setTimeout as sleep } from "node:timers/promises";
import { DbgError } from "@dbg/core";
import { processUsage } from "@dbg/runner";
import { MemorySeries, type MemoryTrend } from "./trend.js";

export interface MemoryOptions {
  pid: number;
  thresholdBytes?: number | undefined;
  /** How long to watch. 0, the default, takes one look, and `Infinity` goes on until the process ends. */
  durationMs?: number | undefined;
  /** 200 by default. */
  intervalMs?: number | undefined;
  /** Ends the watch once the process has been above the threshold for so long without a break. */
  patienceMs?: number | undefined;
  /** Called at each look. */
  onSample?: ((sample: { rssBytes: number; elapsedMs: number; isAbove: boolean }) => void) | undefined;
  /** Ends the watch, which still gives its report. */
  signal?: AbortSignal | undefined;
}

export interface MemoryReport {
  pid: number;
  /** At the last look, and the most at any. */
  rssBytes: number;
  peakRssBytes: number;
  thresholdBytes: number | null;
  /** Whether it was above the threshold at any time of the watch. */
  exceeded: boolean;
  trend: MemoryTrend;
  /** 0 unless the trend is `growth`. */
  growthBytesPerSecond: number;
  samples: number;
  watchedMs: number;
  endedBy: "duration" | "exit" | "threshold" | "interrupt";
}

/** Reads a process's resident memory, once or over time. It sends the process nothing. */
export async function watchMemory(options: MemoryOptions): Promise<MemoryReport> {
  const { pid, thresholdBytes = Infinity, durationMs = 0, intervalMs = 200, patienceMs = Infinity, signal } = options;
  const first = Number.isInteger(pid) && pid > 0 ? processUsage(pid) : null;
  if (!first) {
    throw new DbgError("no_such_process", `There is no running process ${pid}.`, {
      hint: "`ps -A` lists the processes with their ids.",
    });
  }
  const series = new MemorySeries();
  const began = performance.now();
  let last = first;
  let elapsedMs = 0;
  let belowAtMs = 0;
  let endedBy: MemoryReport["endedBy"] | undefined;

  while (!endedBy) {
    const isAbove = last.residentBytes > thresholdBytes;
    series.add(last.residentBytes);
    options.onSample?.({ rssBytes: last.residentBytes, elapsedMs, isAbove });
    if (!isAbove) belowAtMs = elapsedMs;
    if (elapsedMs >= durationMs) endedBy = "duration";
    else if (elapsedMs - belowAtMs >= patienceMs) endedBy = "threshold";
    else {
      await sleep(Math.min(intervalMs, durationMs - elapsedMs), null, { signal }).catch(() => {});
      const next = processUsage(pid);
      if (signal?.aborted) endedBy = "interrupt";
      // A process on its way out has no memory any more, and its id may soon be another's.
      else if (next?.started !== first.started || next.residentBytes === 0) endedBy = "exit";
      else {
        last = next;
        elapsedMs = performance.now() - began;
      }
    }
    // The kernel's own high mark shows a spike between two looks.
    if (last.peakBytes > first.peakBytes) series.peak = Math.max(series.peak, last.peakBytes);
  }

  if (endedBy === "exit") series.forgetEnd();
  const { trend, bytesPerSample } = series.trend();
  return {
    pid,
    rssBytes: last.residentBytes,
    peakRssBytes: series.peak,
    thresholdBytes: options.thresholdBytes ?? null,
    exceeded: series.peak > thresholdBytes,
    trend,
    growthBytesPerSecond: Math.round((1000 * bytesPerSample * series.count) / Math.max(1, elapsedMs)),
    samples: series.count,
    watchedMs: Math.round(elapsedMs),
    endedBy,
  };
}

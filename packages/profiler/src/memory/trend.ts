import { median } from "../statistics.js";

/**
 * - `growth`: even its lows keep rising, as with a leak.
 * - `spike`: it rose and came back.
 * - `step`: it rose, and then stayed there.
 * - `flat`: none of these. `unknown`: too few samples to say.
 */
export type MemoryTrend = "growth" | "spike" | "step" | "flat" | "unknown";

const WINDOWS = 5;
const LEAST_SAMPLES = 2 * WINDOWS;
const MOST_SAMPLES = 2000;
const MB = 2 ** 20;

/** Samples of a process's memory, at even intervals. Past a bound, neighbours are joined, and keep their low. */
export class MemorySeries {
  count = 0;
  peak = 0;
  #lows: number[] = [];
  #samplesEach = 1;

  add(bytes: number): void {
    this.peak = Math.max(this.peak, bytes);
    const index = Math.floor(this.count++ / this.#samplesEach);
    this.#lows[index] = Math.min(this.#lows[index] ?? Infinity, bytes);
    if (this.count < MOST_SAMPLES * this.#samplesEach) return;
    this.#lows = this.#lows.flatMap((low, at, all) => (at % 2 === 0 ? Math.min(low, all[at + 1] ?? low) : []));
    this.#samplesEach *= 2;
  }

  /** A process that is ending gives its memory back, which is no part of its trend. */
  forgetEnd(): void {
    this.#lows.splice(-2);
  }

  /** `bytesPerSample` is how fast the lows rise. They are what is left after each collection of garbage. */
  trend(): { trend: MemoryTrend; bytesPerSample: number } {
    if (this.#lows.length < LEAST_SAMPLES) return { trend: "unknown", bytesPerSample: 0 };
    const size = this.#lows.length / WINDOWS;
    const windows = Array.from({ length: WINDOWS }, (_, at) =>
      this.#lows.slice(Math.round(at * size), Math.round((at + 1) * size)),
    );
    const floors = windows.map((window) => Math.min(...window));
    const rises = floors.slice(1).map((floor, at) => floor - (floors[at] ?? floor));
    const first = floors[0] ?? 0;
    const last = floors.at(-1) ?? 0;
    const end = median(this.#lows.slice(-3));

    const typical = median(rises);
    const keepsRising = rises.filter((rise) => rise > Math.max(0.25 * MB, typical / 4)).length >= WINDOWS - 2;
    const cameBack = this.peak - end > Math.max(10 * MB, 0.2 * end);
    const hasRisen = last - first > Math.max(2 * MB, 0.03 * first);
    if (keepsRising && hasRisen && Math.min(...rises) > -typical) {
      return { trend: "growth", bytesPerSample: typical / (this.count / WINDOWS) };
    }
    return {
      trend: cameBack ? "spike" : end - first > Math.max(10 * MB, 0.2 * first) ? "step" : "flat",
      bytesPerSample: 0,
    };
  }
}

import timers from "node:timers";

/** The real timers, saved before a test can fake them. */
export const { setTimeout, clearTimeout, setImmediate, clearImmediate } = timers;

const { hrtime } = process;

/** Milliseconds since some moment in the past. */
export function now(): number {
  const [seconds, nanoseconds] = hrtime();
  return seconds * 1e3 + nanoseconds / 1e6;
}

import type { Frame } from "../samples/call-tree.js";

/** One run of a command, with all the processes that it started. */
export interface Measurement {
  wallMs: number;
  cpuMs: number;
  /** The peak of the largest process, as in GNU time. 0 if the command was over before it could be looked at. */
  peakRssBytes: number;
  /** The peak of all processes together. Pages that they share count once for each. */
  peakTreeRssBytes: number;
}

export interface Hotspot extends Frame {
  /** CPU time in the function itself, and with what it calls. */
  selfMs: number;
  totalMs: number;
  /** Its hottest lines. Empty where a compiler has joined them. */
  lines: { line: number; selfMs: number }[];
}

/** The stored form too. Its own figures are the medians of `runs`. */
export interface Profile extends Measurement {
  schemaVersion: 1;
  id: string;
  createdAt: string;
  command: string[];
  /** The last run's. */
  exitCode: number;
  /** Whether Node and Python were sampled, which costs a little time and memory. */
  sampled: boolean;
  runs: Measurement[];
  /** The hottest first. */
  hotspots: Hotspot[];
}

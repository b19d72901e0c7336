import type { Profiler } from "node:inspector";

/** Names the folder to which every agent appends its segments, one JSON line each. */
export const FOLDER_VARIABLE = "DBG_PROFILE_FOLDER";

/** Agents write as they go, so a process that is killed loses only its last moment. */
export type Segment = NodeSegment | PythonSegment;

export interface NodeSegment {
  runtime: "node";
  profile: Profiler.Profile;
  /** The CPU time that the thread used meanwhile. V8 samples by the clock, also while a thread waits. */
  cpuMs: number;
  /** The `sourceMappingURL` of each script, by its id, from the first segment in which the script appears. */
  maps: Record<string, string>;
  peakBytes: number;
}

export interface PythonSegment {
  runtime: "python";
  /** Frames are outermost first. `line` is the one that ran in the last. */
  stacks: { ms: number; line: number; frames: [name: string, file: string, firstLine: number][] }[];
  peakBytes: number;
}

/** The function, on the main thread's global object, that writes a segment. */
export const FLUSH_KEY = "dbg.profile.flush";

/** The cells that the main thread shares with its waker. */
export const CELL = { state: 0, flushes: 1, periodMs: 2 } as const;
export const STATE = { idle: 0, waking: 1, ended: 2 } as const;

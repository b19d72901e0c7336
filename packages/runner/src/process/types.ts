/** The user's command, as words. It runs without a shell, unless it is a single word with spaces in it. */
export type Command = readonly string[];

/** Variables laid over the inherited environment. `undefined` removes one. */
export type Env = Readonly<Record<string, string | undefined>>;

export interface RunLimits {
  timeoutMs: number;
  /** Resident memory of the whole process tree. */
  maxMemoryBytes?: number;
  /** Everything that the tree prints, kept or not. */
  maxOutputBytes?: number;
  /** Ends the tree; the run then rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface ProcessResult {
  /** Null when a signal or a limit ended the process. */
  exitCode: number | null;
  /** The limit that ended the run, if one did. */
  limit: "time" | "memory" | "output" | null;
  /** Both streams in the order of arrival, without colour codes. The middle of long output is cut. */
  output: string;
  durationMs: number;
}

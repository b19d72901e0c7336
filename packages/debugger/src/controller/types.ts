import type { Place } from "../protocol.js";

type Env = Readonly<Record<string, string | undefined>>;

/** What to debug. A `command` with spaces in it runs in the shell. */
export type Target = { script: string } | { module: string } | { command: string };

export interface DebugOptions {
  target: Target;
  /** As typed at pdb's prompt: `b area`, `c`, `p width`. */
  commands: readonly string[];
  /** The program's own arguments. */
  args?: readonly string[];
  /** Where the program runs. By default, the current directory. */
  cwd?: string;
  /** The program's whole environment. By default, this process's. */
  env?: Env;
  /** For the whole session. By default, a minute. */
  timeoutMs?: number;
  /** Ends the program; `debug` then gives the transcript so far, with the ending `interrupted`. */
  signal?: AbortSignal;
}

/** Paths are relative to the project, and secrets are hidden. */
export interface Transcript {
  /** One for each command, up to an interrupt. */
  steps: Step[];
  breakpoints: BreakpointReport[];
  traces: Trace[];
  /** What an agent could not do. */
  notes: string[];
  ending: Ending;
  /** The program's own exit status. Null if it did not start, or did not end by itself. */
  exitCode: number | null;
  /** The program's stdout and stderr, in the order of arrival. */
  programOutput: string;
}

/** `ended` is by `q`, or by commands that ran out at a stop. `stuck` is a stop that ceased to answer. */
export type Ending = "not_started" | "exited" | "ended" | "timeout" | "memory" | "stuck" | "interrupted";

export interface Step {
  command: string;
  output: string;
  /** The selected frame after the command. Null unless the program stands at a stop. */
  location: Place | null;
}

export interface BreakpointReport {
  id: number;
  kind: "breakpoint" | "tracepoint";
  target: string;
  status: "hit" | "never_hit" | "never_bound";
  hits: number;
  /** For one that never bound: what to try in its place, best first. */
  candidates: string[];
}

/** The tracepoints of one line: a column for each expression, and a row for each pass. */
export interface Trace {
  target: string;
  expressions: string[];
  rows: string[][];
  /** Whether recording reached its limit, so that later passes may be missing. */
  cut: boolean;
}

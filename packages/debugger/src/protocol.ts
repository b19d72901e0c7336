/**
 * The contract between the controller, in dbg's process, and the agents, inside the user's processes and threads.
 * Agents return data. The controller does all parsing and formatting, so both languages give the same transcript.
 *
 * They talk through plain files in a private folder, which `FOLDER_VARIABLE` names:
 *
 * - `setup.json`, a `Setup`. The controller writes it before the program starts, and replaces it in one step when a
 *   breakpoint is added or removed. An agent reads it at start-up and on `sync`. One that stood by while it changed
 *   should also read it when it loads a project file.
 * - `events.jsonl`, an `AgentEvent` a line. Every agent appends to it: O_APPEND, and one write for each whole line.
 * - `request-<agent>-<n>.json`, a `Request`, which appears in one step. `n` counts from 1 over the agent's whole life.
 * - `pause`, an empty file that appears when time has run out.
 *
 * To stop, an agent appends `stopped`, then blocks its thread and polls for its next request every 2 ms or so. It
 * needs no lock: any number of agents may stand, and the controller lets one hold the script at a time by leaving the
 * others without a request. Threads that can stop independently are separate agents, or take turns as one.
 *
 * While it polls, an agent checks that `controllerPid` lives and that the folder exists. If not, it acts as on `detach`.
 * An agent never prints, never keeps its program alive, and never lets an error of its own reach the program.
 *
 * Every path is absolute and real. Every line counts from 1 and refers to the user's source, through source maps.
 */

export const FOLDER_VARIABLE = "DBG_DEBUG_FOLDER";
export const SETUP_FILE = "setup.json";
export const EVENTS_FILE = "events.jsonl";
export const PAUSE_FILE = "pause";

export function requestFile(agent: string, n: number): string {
  return `request-${agent}-${n}.json`;
}

export interface Setup {
  controllerPid: number;
  /** Project files are those under it, outside `node_modules`, `site-packages` and virtual environments. */
  root: string;
  breakpoints: Breakpoint[];
  /** For Python's agent, which cannot import them. */
  limits: typeof LIMITS;
}

export const LIMITS = {
  /** Characters in one value. A cut says so in the text: `... 990 more items`, `[Circular]`. */
  valueLength: 10_000,
  /** The same for each variable in a list, and for each value of a trace. */
  briefLength: 200,
  /** Items shown of one collection. */
  items: 100,
  depth: 4,
  /** For one expression, condition or rendering. */
  evaluateMs: 3000,
  /** Passes that one agent records of one tracepoint. It may then remove the tracepoint. */
  tracePasses: 1000,
};

export interface Breakpoint {
  /** Never reused. */
  id: number;
  /**
   * A line, in any file, or a function of a project file: `area`, or `Shape.area`, which a plain `area` matches too.
   * A function's breakpoint stops at the first statement of its body. A line without code does not bind.
   */
  target: { file: string; line: number } | { function: string };
  /** It counts only when this is true. If this throws, a breakpoint stops, with `conditionError`, as in pdb. */
  condition?: string;
  /** Makes it a tracepoint: before the line runs, the agent appends `traced` with this value, and does not stop. */
  trace?: string;
}

export interface Place {
  file: string;
  line: number;
  /** The bare name, `area`. `<module>` at the top level, `<anonymous>` without a name. */
  function: string;
}

/** A value as text, already cut and made without running a getter, or what went wrong: `NameError: name 'x' is…`. */
export type Value = { text: string } | { error: string };

export type AgentEvent = Loaded | Bound | Traced | Stopped | Reply | Note;

interface FromAgent {
  /** Unique to the process or thread, and fit for a file's name: `<pid>` or `<pid>.<thread>`. */
  agent: string;
}

/** A project file, or another that a breakpoint names, was loaded. It may be reported more than once. */
export interface Loaded extends FromAgent {
  type: "loaded";
  file: string;
  /** Named as `b` takes them, `Shape.area` for a method. May be left empty while no breakpoint names a function. */
  functions: { name: string; line: number }[];
  /** Where a breakpoint can bind. May be left empty unless a breakpoint names this file. */
  lines: number[];
}

/** Once for each place where a breakpoint binds. One that is never reported is unbound. */
export interface Bound extends FromAgent {
  type: "bound";
  id: number;
  file: string;
  line: number;
}

/** One pass of a tracepoint. */
export interface Traced extends FromAgent {
  type: "traced";
  id: number;
  value: Value;
}

/** The agent now waits for requests. A breakpoint's hits are the stops that name it. */
export interface Stopped extends FromAgent {
  type: "stopped";
  reason: StopReason;
  /** Innermost first, never empty, and without the runtime's or the agent's frames. Requests index into it. */
  frames: Place[];
  /** What the process was started to run, as its arguments have it. May be empty. */
  script: string;
}

export type StopReason =
  /** No ids: a `debugger` statement or `breakpoint()`. */
  | { kind: "breakpoint"; ids: number[]; conditionError?: string }
  /** After `next` or `step`, on another line of a project file. */
  | { kind: "step" }
  /** After `return`, still in the function's frame. As in pdb, also when `next` or `step` leaves a function. */
  | { kind: "return"; value: Value }
  /**
   * An uncaught exception or, with `test`, a failing test. `frames` are those of the throw, and may be copies.
   * `error` is `TypeError: message`. Any request to resume lets the failure take its course.
   */
  | { kind: "exception"; error: string; test?: string }
  /**
   * `PAUSE_FILE` has appeared; look for it every 100 ms or so. Only an agent with a project file on its stack answers,
   * and only once. It may not resume: the controller reads from it, then ends the program. A busy process also gets
   * SIGURG, for an agent that cannot look while native code runs.
   */
  | { kind: "pause" };

/** The answer to request `n`, with the field that the request names. If the agent cannot answer, `value` has why. */
export interface Reply extends FromAgent {
  type: "reply";
  n: number;
  value?: Value;
  variables?: { name: string; text: string }[];
}

/** A sentence for the user, on something that the agent could not do. */
export interface Note extends FromAgent {
  type: "note";
  text: string;
}

export type Request = Question | Resume;

/** Each gets one `Reply`, and the agent goes on waiting. */
export type Question =
  /** Gives `value`: on one line or, with `pretty`, on several if it is wider than 80 columns. */
  | { type: "evaluate"; frame: number; expression: string; pretty: boolean }
  /** Gives `variables`, in the order of declaration. `locals` includes the arguments, and no dunder names. */
  | { type: "arguments" | "locals"; frame: number }
  /** Read the setup again, bind what is new (with `bound` before the reply) and remove what is gone. No field. */
  | { type: "sync" };

/** These get no reply. A breakpoint on the way stops a step, and a step that runs out of project code continues. */
export type Resume =
  | { type: "continue" | "step" }
  /** Relative to `frame`, which is not 0 after `u`. */
  | { type: "next" | "return"; frame: number }
  /** Remove everything, resume and never stop again. */
  | { type: "detach" };

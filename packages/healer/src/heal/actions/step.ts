import type { Operation } from "../gate.js";
import type { Change } from "./change.js";

/** An operation that has been checked and can be carried out. Making one changes nothing, so it also serves as a plan. */
export interface Step extends Operation {
  /** The same for a person's shell, where there is such a line. */
  command: string | null;
  /** Call it only through `perform`. */
  work(): Effect | Promise<Effect>;
}

export interface Effect {
  change?: Change;
  /** What the next try should use: variables for a command, and an address for a function. */
  variables?: Record<string, string>;
  url?: string;
  /** Of a service that it started. */
  pid?: number;
}

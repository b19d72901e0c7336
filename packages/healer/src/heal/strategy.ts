import type { Classification } from "@dbg/core";
import type { Site } from "../site.js";
import type { Change } from "./change.js";
import type { Operation } from "./gate.js";
import type { HealerOptions } from "./types.js";

export interface Failure extends Classification {
  /** The error's message with its causes', or the end of a command's output. It is untrusted. */
  text: string;
  /** The interpreter, if the command starts with one. */
  python?: string | undefined;
}

interface StrategyContext {
  failure: Failure;
  site: Site;
  options: HealerOptions;
  /** The strategies of the steps that have been taken so far. */
  taken: readonly string[];
}

/** Gives ways to make each step that may help, the best first. One throws a `DbgError` if its step is not allowed. */
export type Strategy = (context: StrategyContext) => (() => Step)[];

/** Whether the other side may be at fault. An unknown error is not enough to run a command again for. */
export const isTransient = ({ type, retryable }: Failure): boolean => retryable && type !== "UNKNOWN";

export const firstMatch = (text: string, patterns: readonly RegExp[]): string | undefined =>
  patterns.map((pattern) => pattern.exec(text)?.[1]).find((found) => found !== undefined);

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

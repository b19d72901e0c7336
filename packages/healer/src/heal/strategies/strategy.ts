import type { Classification } from "@dbg/core";
import type { Site } from "../../site.js";
import type { Step } from "../actions/step.js";
import type { HealerOptions } from "../types.js";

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

export interface Strategy {
  name: string;
  /** Ways to make each step that may help, the best first. One throws a `DbgError` if its step is not allowed. */
  propose(context: StrategyContext): (() => Step)[];
}

/** Whether the other side may be at fault. An unknown error is not enough to run a command again for. */
export const isTransient = ({ type, retryable }: Failure): boolean => retryable && type !== "UNKNOWN";

export const firstMatch = (text: string, patterns: readonly RegExp[]): string | undefined =>
  patterns.map((pattern) => pattern.exec(text)?.[1]).find((found) => found !== undefined);

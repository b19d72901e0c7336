import picocolors from "picocolors";
import type { Env } from "../commands/command.js";
import type { Output } from "./output.js";

export type Colour = "bold" | "dim" | "inverse" | "red" | "green" | "yellow" | "cyan";

/** Colour only decorates: a report has the same characters without it. */
export type Paint = Record<Colour, (text: string) => string>;

export const paintFor = (output: Output, env: Env): Paint => picocolors.createColors(wantsColour(output, env));

/** As in Node, FORCE_COLOR wins over NO_COLOR. */
function wantsColour(output: Output, env: Env): boolean {
  if (env.FORCE_COLOR) return !/^(0|false)$/.test(env.FORCE_COLOR);
  return !env.NO_COLOR && output.isTerminal && env.TERM !== "dumb";
}

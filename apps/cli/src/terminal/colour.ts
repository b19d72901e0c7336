import type { Env } from "../commands/command.js";
import type { Output } from "./output.js";

const CODES = {
  bold: [1, 22],
  dim: [2, 22],
  inverse: [7, 27],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  cyan: [36, 39],
} as const;

export type Colour = keyof typeof CODES;

/** Colour only decorates: a report has the same characters without it. */
export type Paint = Record<Colour, (text: string) => string>;

export function paintFor(output: Output, env: Env): Paint {
  const enabled = wantsColour(output, env);
  const entries = Object.entries(CODES).map(([name, [on, off]]) => [
    name,
    (text: string) => (enabled && text ? `\x1b[${on}m${text}\x1b[${off}m` : text),
  ]);
  return Object.fromEntries(entries) as Paint;
}

/** As in Node, FORCE_COLOR wins over NO_COLOR. */
function wantsColour(output: Output, env: Env): boolean {
  if (env.FORCE_COLOR) return !/^(0|false)$/.test(env.FORCE_COLOR);
  return !env.NO_COLOR && output.isTerminal && env.TERM !== "dumb";
}

import type { Breaker } from "@dbg/proposal";
import type { Ending } from "../propose/proposer.js";

export interface Progress {
  iterations: number;
  maxIterations: number;
  /** One for each proposer in use, a model or an agent last. Null for one that can go on. */
  endings: readonly (Ending | null)[];
}

const BREAKERS: Record<Ending, Breaker> = {
  out_of_time: "resource_limits_exceeded",
  exhausted: "user_intervention_required",
  repeating: "repeated_failures",
};

/** Why a loop that has no fix yet ends here, if it does. */
export function trippedBreaker({ iterations, maxIterations, endings }: Progress): Breaker | null {
  if (!endings.includes(null)) return BREAKERS[endings.at(-1) ?? "exhausted"];
  return iterations >= maxIterations ? "max_iterations_reached" : null;
}

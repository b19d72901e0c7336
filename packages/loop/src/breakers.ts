import type { Breaker } from "@dbg/proposal";
import type { Reproduction } from "./detect.js";
import type { Run } from "./run.js";
import type { Screen } from "./screen/screen.js";

/** Why the failure must not be searched at all, if it must not. The reason goes into the run's notes. */
export function refusal(reproduction: Reproduction, run: Run): Breaker | null {
  const { connections } = reproduction.first;
  if (connections.length > 0 && !run.options.allowNetwork) {
    const hosts = connections.slice(0, 3).join(", ");
    run.notes.add(
      `The command connects to ${hosts}. Changed code could do harm there with your credentials, so no patch was tried. To allow it, pass --allow-network.`,
    );
    return "user_intervention_required";
  }
  if (reproduction.kind === "flaky") {
    run.notes.add(
      "A patch could pass by chance, so none is proposed. Make the failure steady (fix its seed, clock or order), then run dbg again.",
    );
    return "user_intervention_required";
  }
  return null;
}

export interface Progress {
  iterations: number;
  maxIterations: number;
  /** Whether the proposers gave anything new when they were last asked. */
  hasNew: boolean;
}

/** Why a search that has no fix yet ends here, if it does. */
export function trippedBreaker({ iterations, maxIterations, hasNew }: Progress, screen: Screen): Breaker | null {
  if (!hasNew && screen.lanes.size === 0) return "user_intervention_required";
  if (screen.isOutOfTime) return "resource_limits_exceeded";
  return iterations >= maxIterations ? "max_iterations_reached" : null;
}

import type { ChainStep, Location } from "@dbg/proposal";
import { chainOf, type Flow } from "@dbg/repair";
import type { Snapshot } from "@dbg/runner";
import { hiddenByName } from "../session/redact.js";

/** How a value came about, from the first suspect that it depends on. Values in secrets' variables are hidden. */
export function chainFor(
  flow: Flow | null,
  suspects: readonly Location[],
  snapshot: Snapshot,
  isMended = false,
): ChainStep[] {
  return flow ? chainOf(flow, suspects, isMended).map((step) => withoutSecret(step, snapshot)) : [];
}

export function withoutSecret<Step extends ChainStep>(step: Step, snapshot: Snapshot): Step {
  const hidden = (value: string): string => hiddenByName(step.expression ?? "", value, snapshot) ?? value;
  return { ...step, value: hidden(step.value), ...(step.passing ? { passing: hidden(step.passing) } : {}) };
}

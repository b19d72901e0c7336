import type { Proposal } from "@dbg/proposal";
import type { Findings } from "../retrieve.js";
import type { Run } from "../run.js";
import type { Solution } from "../solution.js";

/** A patch's edit in the abstract, and the other places that have the same mistake. */
export function generalise(
  _solution: Solution,
  _findings: Findings,
  _run: Run,
): { pattern: unknown; siblings: Proposal["siblings"] } {
  return { pattern: undefined, siblings: undefined };
}

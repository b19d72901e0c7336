import type { Proposal } from "@dbg/proposal";
import type { Reproduction } from "../detect.js";
import type { Findings } from "../retrieve.js";
import type { Run } from "../run.js";
import type { Solution } from "../solution.js";

/** One sentence on what would have prevented the bug. */
export function preventionOf(
  _solution: Solution,
  _reproduction: Reproduction,
  _findings: Findings,
  _run: Run,
): Proposal["prevention"] {
  return undefined;
}

import type { Proposal } from "@dbg/proposal";
import type { Reproduction } from "../detect.js";
import type { Findings } from "../retrieve.js";
import type { Run } from "../run.js";
import type { Solution } from "../solution.js";

/** For a crash that no test shows: a test that fails before the patch and passes after, or why there is none. */
export async function regressionTest(
  _solution: Solution,
  _reproduction: Reproduction,
  _findings: Findings,
  _run: Run,
): Promise<Proposal["test"]> {
  return undefined;
}

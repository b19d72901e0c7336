import type { Proposal } from "@dbg/proposal";
import { detect, type Reproduction } from "../detect.js";
import { notFailing } from "../report/conclude.js";
import type { Run } from "../run.js";

/**
 * Runs the command, and gives the failure to work on. Where there is none in the code, it gives the answer instead: the
 * command passes, does not show the reported error, fails by its environment, or was not named.
 */
export async function triage(run: Run): Promise<Reproduction | Proposal> {
  const reproduction = await detect(run);
  return reproduction.failureCount === 0 ? notFailing(reproduction, run) : reproduction;
}

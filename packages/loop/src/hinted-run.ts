import type { Proposal } from "@dbg/proposal";
import type { Reproduction } from "./detect.js";
import { failureOf, fingerprintOf } from "./report/failure.js";
import type { Run } from "./run.js";

/** The newest proposal for the same failure, which a hint goes on from. Without a hint, a run starts afresh. */
export function hintedRun(reproduction: Reproduction, { options, command }: Run): Proposal | undefined {
  if (!options.hint) return undefined;
  const fingerprint = fingerprintOf(command, failureOf(reproduction));
  return options.history?.find((proposal) => proposal.fingerprint === fingerprint);
}

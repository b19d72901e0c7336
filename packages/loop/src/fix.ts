import type { Proposal } from "@dbg/proposal";
import { checkAuthors } from "./authors/authors.js";
import { Reproduction } from "./detect.js";
import type { FixOptions } from "./options.js";
import { refine } from "./refine.js";
import { conclude } from "./report/conclude.js";
import { describeFailure } from "./report/failure.js";
import { retrieve } from "./retrieve.js";
import { Run } from "./run.js";
import { triage } from "./triage/triage.js";

/** Takes a failing command to a verified patch, or else to a diagnosis. It changes and stores nothing. */
export async function fix(options: FixOptions): Promise<Proposal> {
  checkAuthors(options);
  return Run.over(options, fixIn);
}

export async function fixIn(run: Run): Promise<Proposal> {
  const reproduction = await triage(run);
  if (!(reproduction instanceof Reproduction)) return reproduction;
  run.emit({ type: "found", message: describeFailure(reproduction) });

  const findings = await retrieve(reproduction, run);
  return conclude(reproduction, findings, await refine(reproduction, findings, run), run);
}

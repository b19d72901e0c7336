import type { Proposal } from "@dbg/proposal";
import { Reproduction } from "./detect.js";
import { experimentsFor } from "./hypothesise/hypothesise.js";
import type { LocateOptions } from "./options.js";
import { refusal } from "./refusal.js";
import { conclude } from "./report/conclude.js";
import { describeFailure } from "./report/failure.js";
import { retrieve } from "./retrieve.js";
import { Run } from "./run.js";
import { Screen } from "./screen/screen.js";
import { triage } from "./triage/triage.js";

/** Ranks the lines that may cause a command's failure, and tests hypotheses about them. It proposes nothing. */
export function locate(options: LocateOptions): Promise<Proposal> {
  return Run.over(options, async (run) => {
    const reproduction = await triage(run);
    if (!(reproduction instanceof Reproduction)) return reproduction;
    run.emit({ type: "found", message: describeFailure(reproduction) });

    const findings = await retrieve(reproduction, run);
    const screen = new Screen(findings, reproduction, run);
    const stoppedBy = refusal(reproduction, run);
    if (!stoppedBy) await screen.round(experimentsFor(findings));
    const outcome = {
      results: screen.results,
      iterations: 0,
      solution: null,
      alternatives: [],
      attempts: [],
      isFixed: false,
      stoppedBy,
      wasRefused: stoppedBy !== null,
    };
    return conclude(reproduction, findings, outcome, run);
  });
}

import type { Proposal } from "@dbg/proposal";
import { forcedConditions } from "@dbg/repair";
import { refusal } from "./breakers.js";
import { detect } from "./detect.js";
import type { LocateOptions } from "./options.js";
import { conclude, notFailing } from "./report/conclude.js";
import { describeFailure } from "./report/failure.js";
import { retrieve } from "./retrieve.js";
import { Run } from "./run.js";
import { Screen } from "./screen/screen.js";

/** Ranks the lines that may cause a command's failure, and tests the branches among them. It proposes nothing. */
export function locate(options: LocateOptions): Promise<Proposal> {
  return Run.over(options, async (run) => {
    const reproduction = await detect(run);
    if (reproduction.failureCount === 0) return notFailing(reproduction, run);
    run.emit({ type: "found", message: describeFailure(reproduction) });

    const findings = await retrieve(reproduction, run);
    const screen = new Screen(findings, reproduction, run);
    const stoppedBy = refusal(reproduction, run);
    if (!stoppedBy) await screen.round(forcedConditions(findings.suspects));
    const search = { results: screen.results, iterations: 0, best: null, alternatives: [], isFixed: false, stoppedBy };
    return conclude(reproduction, findings, search, run);
  });
}

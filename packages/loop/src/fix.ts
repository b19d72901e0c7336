import type { Breaker, Proposal } from "@dbg/proposal";
import { forcedConditions, proposersFor, type Candidate } from "@dbg/repair";
import { refusal, trippedBreaker } from "./breakers.js";
import { synthesisedConditions } from "./conditions.js";
import { promiseOf } from "./confidence.js";
import { detect, type Reproduction } from "./detect.js";
import { secondEdits } from "./follow-up.js";
import { DEFAULTS, type FixOptions } from "./options.js";
import { conclude, notFailing, type Search } from "./report/conclude.js";
import { describeFailure } from "./report/failure.js";
import { retrieve, type Findings } from "./retrieve.js";
import { Run } from "./run.js";
import { Screen } from "./screen/screen.js";
import { Validator, type Best } from "./validate.js";

/** Iterations that go on after a patch has passed that is not trusted, to find one that is. */
const FURTHER_ITERATIONS = 3;

/** Beside a patch that is trusted, a candidate is still tried if it promises this share as much. */
const RIVAL_PROMISE = 0.6;

/** Takes a failing command to a verified patch, or else to a diagnosis. It changes and stores nothing. */
export function fix(options: FixOptions): Promise<Proposal> {
  return Run.over(options, async (run) => {
    const reproduction = await detect(run);
    if (reproduction.failureCount === 0) return notFailing(reproduction, run);
    run.emit({ type: "found", message: describeFailure(reproduction) });

    const findings = await retrieve(reproduction, run);
    return conclude(reproduction, findings, await search(reproduction, findings, options, run), run);
  });
}

async function search(reproduction: Reproduction, findings: Findings, options: FixOptions, run: Run): Promise<Search> {
  const { maxIterations = DEFAULTS.maxIterations, confidenceThreshold = DEFAULTS.confidenceThreshold } = options;
  const screen = new Screen(findings, reproduction, run);
  const proposers = [
    ...proposersFor(findings),
    secondEdits(screen, findings),
    synthesisedConditions(screen, findings, run),
  ];
  const validator = new Validator(screen, findings, reproduction, run);
  const isSure = (patch: Best): boolean => patch.confidence.value >= confidenceThreshold;
  screen.lanes.add(forcedConditions(findings.suspects));

  let best: Best | null = null;
  let [iterations, further] = [0, 0];
  let stoppedBy: Breaker | null = refusal(reproduction, run);
  while (!stoppedBy) {
    const candidates: Candidate[] = [];
    if (screen.wantsMore && !screen.isOutOfTime) for (const propose of proposers) candidates.push(...(await propose()));
    stoppedBy = trippedBreaker({ iterations, maxIterations, hasNew: candidates.length > 0 }, screen);
    if (stoppedBy) break;

    iterations++;
    run.emit({ type: "stage", stage: "search", message: "Trying edits" });
    await screen.round(candidates);
    best = (await validator.best()) ?? best;
    stoppedBy = refusal(reproduction, run);

    if (!best) continue;
    if (isSure(best) && !stoppedBy) {
      await screen.seekRivals(RIVAL_PROMISE * promiseOf(best.screened));
      best = (await validator.best()) ?? best;
    }
    if (isSure(best) || further++ >= FURTHER_ITERATIONS) break;
  }

  if (reproduction.kind !== "flaky") best ??= await validator.bestPartial();
  if (reproduction.kind === "flaky") best = null;
  const isWhole = best?.verdict.mends === "all";
  const alternatives = best && isWhole ? await validator.alternativesTo(best) : [];
  best &&= validator.rated(best);
  const isFixed = best !== null && isWhole && isSure(best);
  if (isWhole) stoppedBy = isFixed ? null : "confidence_below_threshold";
  return { results: validator.results, iterations, best, alternatives, isFixed, stoppedBy };
}

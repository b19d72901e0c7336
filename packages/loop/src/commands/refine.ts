import type { Attempt as AttemptRecord, Breaker } from "@dbg/proposal";
import { hypothesise } from "../explain/hypothesise.js";
import type { Failure } from "../failure/failure.js";
import { reexamine } from "../failure/reproduce.js";
import type { Evidence } from "../localise/localise.js";
import { DEFAULTS, thresholdOf } from "../options.js";
import { failureText } from "../propose/brief.js";
import {
  approachAt,
  isTrusted,
  solutionsOf,
  type Attempt,
  type Draft,
  type Ending,
  type NoDraft,
  type Proposer,
} from "../propose/proposer.js";
import type { Outcome } from "../report/conclude.js";
import type { Screen } from "../screen/screen.js";
import type { Job } from "../session/job.js";
import { failed, idsOf } from "../session/observe.js";
import { judge } from "../validate/judge.js";
import { allPass } from "../validate/validate.js";

/**
 * Asks each proposer once an iteration and judges what it offers, until a patch is trusted or a breaker trips. It gives
 * a `Failure` where the one in the evidence turns out to be wrong.
 */
export async function refine(
  proposers: readonly Proposer[],
  { evidence, job, results }: Pick<Screen, "evidence" | "job" | "results">,
  { mayRestart = true } = {},
): Promise<Outcome | Failure> {
  const { maxIterations = DEFAULTS.maxIterations } = job.options;
  const threshold = thresholdOf(job.options);
  const attempts: Attempt[] = [];
  const isSettled = (): boolean => isTrusted(solutionsOf(attempts)[0], threshold);
  let { failure } = evidence;
  let iterations = 0;
  let stoppedBy: Breaker | null = null;

  while (!isSettled()) {
    stoppedBy = trippedBreaker({ iterations, maxIterations, endings: proposers.map(({ ending }) => ending) });
    if (stoppedBy) break;
    const iteration = ++iterations;
    for (const proposer of proposers) {
      if (proposer.ending || isSettled()) continue;
      const hypotheses = await hypothesise({ results, mayRun: proposer.readsHypotheses ?? false }, evidence, job);
      const approach = approachAt(solutionsOf(attempts)[0]?.confidence.value ?? hypotheses[0]?.confidence ?? 0);
      const turn = { ...approach, iteration, isLast: iteration === maxIterations, hypotheses };
      let beganMs = job.budget.elapsedMs;

      for await (const offer of proposer.propose(turn, attempts)) {
        const attempt =
          offer === "maybe_flaky" ? undefined : await attemptOf(offer, attempts, { ...evidence, failure }, job);
        const timing = { iteration, tier: turn.tier, durationMs: Math.round(job.budget.elapsedMs - beganMs) };
        if (attempt) attempts.push({ ...attempt, record: { ...attempt.record, ...timing } });
        beganMs = job.budget.elapsedMs;
        if (attempt?.draft?.candidate && attempt.verdict?.outcome === "partial")
          failure = { ...failure, priorityTests: idsOf(failed(attempt.verdict.seen ?? { tests: [] })).slice(0, 3) };
        if (!mayRestart || (attempt && !isSurprise(attempt))) continue;
        const next = await reexamine(failure, attempt?.verdict?.broke ?? [], job);
        if (next.baseline === failure.baseline && next.policy === failure.policy) failure = next;
        // A patch that has passed is not given up, unless it may have done so by luck.
        else if (next.kind === "flaky" || solutionsOf(attempts)[0]?.outcome !== "passed") return next;
      }
    }
  }

  const [best] = solutionsOf(attempts);
  if (best?.outcome === "unknown") stoppedBy = "resource_limits_exceeded";
  if (best?.outcome === "passed" && best.confidence.value < threshold) stoppedBy = "confidence_below_threshold";
  return { results, attempts, iterations, stoppedBy, usage: proposers.find(({ usage }) => usage)?.usage };
}

type Untimed = Omit<Attempt, "record"> & { record: Omit<AttemptRecord, "iteration" | "tier" | "durationMs"> };

/** A patch that has been judged before gets no second verdict. */
async function attemptOf(
  offer: Draft | NoDraft,
  earlier: readonly Attempt[],
  evidence: Evidence,
  job: Job,
): Promise<Untimed> {
  if (!("patch" in offer)) return { record: { ...offer, strategy: null, diff: null } };
  const { proposer, strategy = null, claim } = offer.remedy;
  const { diff } = offer.remedy.patch;
  const isWritten = !offer.candidate;
  const same = isWritten ? earlier.find(({ record }) => record.diff === diff) : undefined;
  if (same) return { record: { ...same.record, proposer, detail: "it is the same patch as before", diff: null } };

  const isLead = !isWritten && offer.confidence.value < thresholdOf(job.options);
  const verdict = await judge({ ...offer, isWritten, isLead }, evidence.failure, evidence, job);
  const { checks, seen } = verdict;
  const isOfSome = verdict.outcome === "passed" && !allPass(checks);
  const outcome = verdict.outcome === "unknown" ? "failed" : isOfSome ? "partial" : verdict.outcome;
  const said = checks
    .filter(({ passed }) => !passed || outcome !== "failed")
    .map((check) => check.detail)
    .join("; ");
  const detail =
    seen && !seen.passed ? `${said}\n${failureText(seen)}` : isWritten || outcome !== "passed" ? said : claim;
  if (isWritten) job.emit({ type: "found", message: `The ${proposer}'s attempt: ${outcome}` });
  return { draft: offer, verdict, record: { proposer, strategy, outcome, detail, diff } };
}

/** Whether a patch broke tests that no quick check had run, or failed those that it had passed there. */
const isSurprise = ({ draft, verdict }: Untimed): boolean =>
  verdict?.outcome === "failed" &&
  (verdict.broke.length > 0 ||
    (draft?.candidate !== undefined &&
      verdict.seen?.passed === false &&
      verdict.checks.at(-1)?.name !== "other_tests"));

export interface Progress {
  iterations: number;
  maxIterations: number;
  /** One for each proposer in use, a model or an agent last. Null for one that can go on. */
  endings: readonly (Ending | null)[];
}

const BREAKERS: Record<Ending, Breaker> = {
  out_of_time: "resource_limits_exceeded",
  exhausted: "user_intervention_required",
  repeating: "repeated_failures",
};

/** Why a loop that has no fix yet ends here, if it does. */
export function trippedBreaker({ iterations, maxIterations, endings }: Progress): Breaker | null {
  if (!endings.includes(null)) return BREAKERS[endings.at(-1) ?? "exhausted"];
  return iterations >= maxIterations ? "max_iterations_reached" : null;
}

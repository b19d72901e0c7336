import { decisionOf, recordingOf, skippedStatements, synthesise, type Candidate, type Decision } from "@dbg/repair";
import { uniqBy } from "es-toolkit";
import { hasSeparateTests } from "../failure/failure.js";
import { merit } from "../screen/confidence.js";
import type { Screen } from "../screen/screen.js";
import { outcomesOf } from "../screen/trials.js";

const DECISIONS_AT_ONCE = 4;
const MOST_DECISIONS = 8;

/** For each decision. The rest wait for the next round. */
const CANDIDATES_AT_ONCE = 4;

/** Once a patch of this merit passes, a synthesised condition would hardly be preferred to it. */
const PLAUSIBLE = 0.22;

/**
 * A proposer that learns from the experiments. Where forcing a branch or skipping a statement mends a test, it records
 * the values there, in one run, and proposes the conditions that give the outcomes with which the tests pass.
 */
export function synthesisedConditions(screen: Screen): () => Promise<Candidate[]> {
  const { evidence } = screen;
  const experiments = skippedStatements(evidence.suspects, evidence.reach);
  const recorded = new Set<Decision["node"]>();
  const waiting: Candidate[][] = [];
  return async () => {
    if (!hasSeparateTests(evidence.failure) || screen.passing.some((patch) => merit(patch) >= PLAUSIBLE)) return [];
    const decisions = decisionsThatMend(screen)
      .filter(({ node }) => !recorded.has(node))
      .slice(0, Math.min(DECISIONS_AT_ONCE, MOST_DECISIONS - recorded.size));
    for (const { node } of decisions) recorded.add(node);
    waiting.push(...(await conditionsFor(decisions, screen)));
    return [...experiments.splice(0), ...waiting.flatMap((candidates) => takeNew(candidates, screen))];
  };
}

/** The one whose experiment mended the most, on the most suspect line, is first. */
function decisionsThatMend({ results }: Screen): Decision[] {
  const decisions = results
    .filter(({ mends }) => mends > 0)
    .sort((a, b) => b.mends * b.candidate.suspicion - a.mends * a.candidate.suspicion)
    .flatMap(({ candidate }) => decisionOf(candidate) ?? []);
  return uniqBy(decisions, ({ node }) => node);
}

async function conditionsFor(decisions: Decision[], { evidence, job, runMs, spareMs }: Screen): Promise<Candidate[][]> {
  if (decisions.length === 0) return [];
  const plan = recordingOf(decisions, evidence.reach);
  if (plan.trials.length === 0) return [];
  const until = job.budget.elapsedMs + Math.min(4 * runMs + 3000, spareMs / 2);
  const how = { until, baseline: plan.tests, bail: false };
  const outcomes = await outcomesOf(plan.trials, how, plan.build, evidence, job);
  return plan.read(outcomes).map(synthesise);
}

/** Takes the next few that have not been tried. A family's guess of the same text, which still waits, gives way. */
function takeNew(candidates: Candidate[], { results, queue }: Screen): Candidate[] {
  const untried = candidates.splice(0).filter((own) => !results.some(({ candidate }) => isSame(own, candidate)));
  const taken = untried.splice(0, CANDIDATES_AT_ONCE);
  candidates.push(...untried);
  if (taken.length > 0)
    queue.remove([...queue.together, ...queue.alone].filter((other) => taken.some((own) => isSame(own, other))));
  return taken;
}

const isSame = ({ source, edits: [edit] }: Candidate, other: Candidate): boolean =>
  other.source === source &&
  other.edits.every(({ start, end, text }) => start === edit.start && end === edit.end && text === edit.text);

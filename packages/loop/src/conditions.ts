import { decisionOf, recordingOf, skippedStatements, synthesise, type Candidate, type Decision } from "@dbg/repair";
import { runTrials } from "@dbg/runner";
import { merit } from "./confidence.js";
import type { Findings } from "./retrieve.js";
import type { Run } from "./run.js";
import type { Screen } from "./screen/screen.js";
import { passes } from "./screen/screened.js";

const DECISIONS_AT_ONCE = 4;
const MOST_DECISIONS = 8;

/** For each decision. The rest wait for the next round. */
const CANDIDATES_AT_ONCE = 4;

/** Once a patch of this merit passes, a synthesised condition would hardly be preferred to it. */
const PLAUSIBLE = 0.45;

/**
 * A proposer that learns from the experiments. Where forcing a branch or skipping a statement mends a test, it records
 * the values there, in one run, and proposes the conditions that give the outcomes with which the tests pass.
 */
export function synthesisedConditions(screen: Screen, findings: Findings, run: Run): () => Promise<Candidate[]> {
  const experiments = skippedStatements(findings.suspects, findings.reach);
  const recorded = new Set<Decision["node"]>();
  const waiting: Candidate[][] = [];
  return async () => {
    if (run.needsWholeRuns || screen.patches.some((patch) => passes(patch) && merit(patch) >= PLAUSIBLE)) return [];
    const decisions = decisionsThatMend(screen)
      .filter(({ node }) => !recorded.has(node))
      .slice(0, Math.min(DECISIONS_AT_ONCE, MOST_DECISIONS - recorded.size));
    for (const { node } of decisions) recorded.add(node);
    waiting.push(...(await conditionsFor(decisions, screen, findings, run)));
    return [...experiments.splice(0), ...waiting.flatMap((candidates) => takeNew(candidates, screen))];
  };
}

/** The one whose experiment mended the most, on the most suspect line, is first. */
function decisionsThatMend({ results }: Screen): Decision[] {
  const decisions = results
    .filter(({ mends }) => mends > 0)
    .sort((a, b) => b.mends * b.candidate.suspicion - a.mends * a.candidate.suspicion)
    .flatMap(({ candidate }) => decisionOf(candidate) ?? []);
  return decisions.filter(({ node }, index) => decisions.findIndex((other) => other.node === node) === index);
}

async function conditionsFor(
  decisions: readonly Decision[],
  screen: Screen,
  { reach, entry }: Findings,
  run: Run,
): Promise<Candidate[][]> {
  if (decisions.length === 0) return [];
  const plan = recordingOf(decisions, reach);
  if (plan.trials.length === 0) return [];
  const limits = run.limits(Math.min(4 * screen.commandMs + 3000, screen.spareMs / 2));
  const { outcomes } = await run.withSandbox(plan.build, (sandbox) =>
    runTrials(sandbox, entry, plan.trials, { ...limits, baseline: plan.tests, bail: false }),
  );
  return plan.read(outcomes).map(synthesise);
}

/** Takes the next few that have not been tried. A family's guess of the same text, which still waits, gives way. */
function takeNew(candidates: Candidate[], { results, lanes }: Screen): Candidate[] {
  const untried = candidates.splice(0).filter((own) => !results.some(({ candidate }) => isSame(own, candidate)));
  const taken = untried.splice(0, CANDIDATES_AT_ONCE);
  candidates.push(...untried);
  if (taken.length > 0)
    lanes.settle([...lanes.together, ...lanes.alone].filter((other) => taken.some((own) => isSame(own, other))));
  return taken;
}

const isSame = ({ source, edits: [edit] }: Candidate, other: Candidate): boolean =>
  other.source === source &&
  other.edits.every(({ start, end, text }) => start === edit.start && end === edit.end && text === edit.text);

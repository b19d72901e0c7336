import {
  canWeave,
  forcedConditions,
  forcedValue,
  resultsOn,
  type Candidate,
  type Experiment,
  type SuspectLine,
} from "@dbg/repair";
import type { Evidence } from "../localise/localise.js";
import type { Job } from "../session/job.js";
import { Screen } from "./screen.js";

const SUSPECTS_FORCED = 3;

/** What a checker finds, or how long a command takes, is not put to the test by whether tests pass. */
export const isOfBehaviour = ({ diagnostics = [], isOverLimit }: Evidence): boolean =>
  diagnostics.length === 0 && !isOverLimit;

/** The experiments that share a run with the first candidates. */
export const experimentsFor = (evidence: Evidence): Candidate[] =>
  isOfBehaviour(evidence) ? [...forcedConditions(evidence.suspects), ...expectedValues(evidence)] : [];

/** Has the first suspects return the value that the failing tests expect, if they all expect the same. */
function expectedValues({ suspects, reach }: Evidence): Experiment[] {
  const [expected, ...others] = new Set(reach.failing.map(({ error }) => error?.expected));
  if (others.length > 0 || reach.failing.some(({ spawned }) => spawned)) return [];
  const isShared = (experiment: Experiment): boolean =>
    canWeave(experiment) && experiment.edits.every(({ anchor }) => anchor && reach.of(anchor.node).failing.length > 0);
  return suspects
    .slice(0, SUSPECTS_FORCED)
    .flatMap((suspect) => asExpected(suspect, resultsOn(suspect).slice(0, 1), expected))
    .filter(isShared);
}

export const asExpected = (
  suspect: SuspectLine,
  nodes: SuspectLine["nodes"],
  expected: string | undefined,
): Experiment[] =>
  nodes.flatMap((node) =>
    expected === undefined || node.text === expected
      ? []
      : (forcedValue(suspect, node, expected, "the value that is expected") ?? []),
  );

/** Tries those experiments and no patch. */
export async function screenExperiments(evidence: Evidence, job: Job): Promise<Screen> {
  const screen = new Screen(evidence, job);
  if (!evidence.failure.obstacle && evidence.failure.kind !== "flaky") await screen.round(experimentsFor(evidence));
  return screen;
}

import { forcedConditions, type Candidate } from "@dbg/repair";
import type { Evidence } from "../localise/localise.js";
import type { Job } from "../session/job.js";
import { firstCandidates, Screen } from "./screen.js";

/** What a checker finds, or how long a command takes, is not put to the test by whether tests pass. */
export const isOfBehaviour = ({ diagnostics = [], isOverLimit }: Evidence): boolean =>
  diagnostics.length === 0 && !isOverLimit;

/** The experiments that share a run with the first candidates. */
export const experimentsFor = (evidence: Evidence): Candidate[] =>
  isOfBehaviour(evidence) ? forcedConditions(evidence.suspects) : [];

/** Tries those experiments, and one round of the likeliest edits for what they say of their lines. None is offered. */
export async function screenExperiments(evidence: Evidence, job: Job): Promise<Screen> {
  const screen = new Screen(evidence, job);
  if (evidence.failure.obstacle || evidence.failure.kind === "flaky") return screen;
  const edits = isOfBehaviour(evidence) ? firstCandidates(evidence) : [];
  await screen.round([...experimentsFor(evidence), ...edits.filter((edit) => screen.queue.canShare(edit))]);
  return screen;
}

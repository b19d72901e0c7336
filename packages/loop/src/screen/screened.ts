import type { Candidate, SideEffects } from "@dbg/repair";
import type { TrialOutcome } from "@dbg/runner";

/** What the quick checks saw of a candidate. They only filter: no patch is claimed on their word. */
export interface Screened extends SideEffects, Pick<TrialOutcome, "fails"> {
  readonly candidate: Candidate;
  /** The share of the failure that goes away, from 0 to 1. */
  readonly mends: number;
  /** The ids of the failing tests that pass, where it shared a run. */
  readonly mended?: readonly string[];
  /** How much further its failing tests got, though they still fail. */
  readonly headway?: number;
  /** Whether the step limit cut one of its failing tests. */
  readonly outOfSteps?: boolean;
  /** From 0 to 1: how oddly it behaves beside other patches that pass. It is set once they have been compared. */
  anomaly?: number;
  /** Whether a test that passed now fails. Known only for a candidate that mends something. */
  readonly breaks: boolean;
}

export const noEffect = (candidate: Candidate): Screened => ({
  candidate,
  mends: 0,
  breaks: false,
  drift: 0,
  silenced: 0,
  witnesses: 0,
});

export const passes = ({ mends, breaks }: Screened): boolean => mends === 1 && !breaks;

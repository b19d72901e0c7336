import type { Patch } from "./patch/types.js";

export type ProposalStatus = "open" | "accepted" | "rejected" | "rolled_back";

export type FixStatus = "fixed" | "partial" | "unfixed" | "not_failing" | "not_reproduced";

export type Breaker =
  | "max_iterations_reached"
  | "repeated_failures"
  | "confidence_below_threshold"
  | "user_intervention_required"
  | "resource_limits_exceeded";

export interface Location {
  file: string;
  line: number;
}

export interface Symptom {
  /** The error's class, such as `TypeError`; or `ExitStatus`, `Timeout`, `MemoryLimit` or `OutputLimit`. */
  type: string;
  message: string;
  /** The project's own frames, innermost first. */
  frames: Location[];
}

export interface FailingTest {
  name: string;
  file: string | null;
  symptom: Symptom;
}

export interface Failure {
  /** `hangs`: it was still running at its time limit. `flaky`: unchanged runs did not all fail alike. */
  kind: "fails" | "hangs" | "flaky";
  exitCode: number | null;
  /** Empty when only the exit status and the output are known. */
  runners: string[];
  symptom: Symptom;
  failingTests: FailingTest[];
  passingTests: number;
  /** How often the unchanged command was run, and how often it failed. */
  runs: number;
  failures: number;
  durationMs: number;
  /** The end of what it printed. */
  output: string;
}

export interface CodeLine {
  line: number;
  text: string;
}

export interface Suspect extends Location {
  /** From 0 to 1. It orders the suspects of one run, and is no probability. */
  score: number;
  /** Why it ranks where it does, a short phrase each. */
  reasons: string[];
  /** The line with its neighbours. */
  code: CodeLine[];
  /** Only the first few suspects have it. */
  observed?: Observed;
}

/** The values on a line in a failing test, beside those in a passing one. Each is the last that was seen there. */
export interface Observed {
  /** Null when the line ran outside any test. */
  failingTest: string | null;
  /** Null when no passing test runs the line. */
  passingTest: string | null;
  /** A value is null where that test did not work it out. */
  values: { expression: string; failing: string | null; passing: string | null }[];
}

export interface Hypothesis {
  claim: string;
  prediction: string;
  verdict: "confirmed" | "refuted" | "untested";
}

export interface Check {
  name: string;
  passed: boolean;
  /** What was seen, as a sentence: "2 failing tests now pass". */
  detail: string;
}

/** The text that a patch blames, for a report to underline. */
export interface Cause extends Location {
  /** Counted from 1, in UTF-16 units, a byte-order mark aside. */
  column: number;
  /** Never past the end of the line. */
  length: number;
  /** The line with its neighbours. */
  code: CodeLine[];
}

/** A patch and the proof that it was given. */
export interface Remedy {
  /** The mistake in a sentence: "`<=` should be `<` in total()". */
  claim: string;
  cause: Cause;
  patch: Patch;
  /** Who proposed it: `search` or `rollback`. */
  proposer: string;
  /** The kind of edit, such as `boundary`. */
  family: string;
  checks: Check[];
}

export interface Confidence {
  /** From 0 to 1. */
  value: number;
  /** What it follows from, as a phrase: "the only one of 23 candidates to pass". */
  basis: string;
  method: string;
  /** The numbers that the method worked from, by name. */
  signals?: Record<string, number>;
}

/** How many candidates of one kind were run. */
export interface Tried {
  family: string;
  candidates: number;
}

/** What dbg found out about one failure, and what it proposes to do. Plain data: it survives JSON. */
export interface Proposal {
  /** The version of this record's format. */
  schemaVersion: 1;
  id: string;
  /** The project's root, as an absolute path. */
  project: string;
  origin: { kind: "command"; command: string[]; cwd: string };
  /** The same for every run on the same failure. */
  fingerprint: string;
  createdAt: string;
  /** What a person has decided. */
  status: ProposalStatus;
  /** What the run achieved. */
  outcome: FixStatus;
  /** The answer in a sentence: the cause, or why there is no patch. */
  title: string;
  /** Null when the command does not fail. */
  failure: Failure | null;
  /** Best first. */
  suspects: Suspect[];
  hypotheses: Hypothesis[];
  remedy: Remedy | null;
  /** Other patches that pass too, best first. Their own checks say how far each was verified. */
  alternatives: Remedy[];
  /** Null without a remedy. */
  confidence: Confidence | null;
  tried: Tried[];
  iterations: number;
  stoppedBy: Breaker | null;
  /** What else the reader should know: a fallback that was taken, files left out, a flag that would help. */
  notes: string[];
  durationMs: number;
}

import { canWeave, partsOf, priorOf, type Candidate, type Reached } from "@dbg/repair";
import type { TestResult } from "@dbg/runner";
import { uniq } from "es-toolkit";
import { hasSeparateTests } from "../failure/failure.js";
import type { Evidence } from "../localise/localise.js";

/** The candidates that wait to be tried, the most promising first: those that can share a run, and the rest. */
export class CandidateQueue {
  together: Candidate[] = [];
  alone: Candidate[] = [];
  private readonly unrepeatable = new Set<string>();

  /** With `onlyIn`, a candidate that changes any other file is dropped. */
  constructor(
    private readonly evidence: Evidence,
    private readonly onlyIn?: ReadonlySet<string>,
  ) {}

  get size(): number {
    return this.together.length + this.alone.length;
  }

  add(candidates: readonly Candidate[]): void {
    const held = candidates.filter((one) => partsOf(one).every(({ source }) => this.onlyIn?.has(source.path) ?? true));
    for (const candidate of held) (this.canShare(candidate) ? this.together : this.alone).push(candidate);
    for (const list of [this.together, this.alone]) list.sort((a, b) => priorOf(b) - priorOf(a));
  }

  /** Takes out candidates that have been tried, and moves those that turn out to need a run of their own. */
  remove(tried: readonly Candidate[], alone: readonly Candidate[] = [], unrepeatable: Iterable<string> = []): void {
    for (const id of unrepeatable) this.unrepeatable.add(id);
    const gone = new Set([...tried, ...alone]);
    const waiting = this.together.filter((candidate) => !gone.has(candidate));
    this.alone = [...this.alone.filter((candidate) => !gone.has(candidate)), ...alone];
    this.together = [];
    this.add(waiting);
  }

  /** Drops those that promise less than this. */
  keepFrom(prior: number): void {
    this.together = this.together.filter((candidate) => priorOf(candidate) >= prior);
    this.alone = this.alone.filter((candidate) => priorOf(candidate) >= prior);
  }

  /** Code that runs only while its module loads, or only in a process that a test spawns, cannot be switched. */
  canShare(candidate: Candidate): boolean {
    const { failing } = reachOf(candidate, this.evidence);
    const canRepeat = failing.some((test) => isWorthRepeating(test) && !this.unrepeatable.has(test.id));
    return hasSeparateTests(this.evidence.failure) && canRepeat && canWeave(candidate);
  }
}

/** Repeating a test takes three more runs of it, which costs more than a start of the runner if it is slow and does end. */
export const isWorthRepeating = ({ spawned, durationMs, error }: TestResult): boolean =>
  !spawned && (durationMs < 1000 || /^StepLimit|\btime(d )?out\b/i.test(`${error?.type} ${error?.message}`));

/** The tests that run any of a candidate's edits. */
export function reachOf(candidate: Candidate, { reach }: Evidence): Pick<Reached, "failing" | "passing"> {
  const all = partsOf(candidate)
    .flatMap(({ edits }) => edits)
    .flatMap(({ anchor }) => (anchor ? [reach.of(anchor.node)] : []));
  if (all[0] && all.length === 1) return all[0];
  return { failing: uniq(all.flatMap((one) => one.failing)), passing: uniq(all.flatMap((one) => one.passing)) };
}

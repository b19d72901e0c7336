import type { Proposal } from "@dbg/proposal";
import type { Finding, Observations } from "../detect/detector.js";
import type { Explanation } from "../explain.js";
import type { Past, Subject } from "./subject.js";

/** All that one proposal is written from. */
export interface ProposalInput {
  id: string;
  /** The findings that are about the same thing, the gravest first. */
  findings: readonly [Finding, ...Finding[]];
  subject: Subject;
  explanation: Explanation;
  /** What the loop made of it, if a command showed its very error. */
  reproduced: (Pick<Proposal, "origin" | "outcome" | "remedy" | "suspects"> & { patchConfidence: number }) | null;
  observed: Observations;
  past: readonly Past[];
}

/** A commit this shortly before the first occurrence may well have brought it. */
const SHORTLY_MS = 7 * 24 * 60 * 60_000;

export function likelyCommit({ findings, explanation }: ProposalInput): Explanation["commits"][number] | undefined {
  const [fault] = findings[0].faults;
  const near = explanation.commits.filter(({ time }) => fault && !fault.isOlder && fault.first - time < SHORTLY_MS);
  return near.find(({ changedLine }) => changedLine) ?? near[0];
}

/** The lines that a patch adds or removes, whichever are more. 0 without one. */
export function patchSize({ reproduced }: ProposalInput): number {
  const lines =
    reproduced?.remedy?.patch.files
      .filter(({ change }) => change !== "create")
      .flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk.lines)) ?? [];
  return Math.max(...["+", "-"].map((mark) => lines.filter((line) => line.startsWith(mark)).length));
}

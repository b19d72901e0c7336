import type { Proposal } from "@dbg/proposal";
import type { Finding, Scene } from "../detect/detector.js";
import type { Explanation } from "../explain.js";
import type { Past } from "./past.js";
import type { Subject } from "./subject.js";

/** All that one proposal is written from. */
export interface Topic {
  id: string;
  /** The findings that are about the same thing, the gravest first. */
  findings: readonly [Finding, ...Finding[]];
  subject: Subject;
  explanation: Explanation;
  /** What the loop made of it, if a command showed its very error. */
  reproduced: (Pick<Proposal, "origin" | "outcome" | "remedy" | "suspects"> & { patchConfidence: number }) | null;
  scene: Scene;
  past: readonly Past[];
}

/** A commit this shortly before the first occurrence may well have brought it. */
const SHORTLY_MS = 7 * 24 * 60 * 60_000;

export function likelyCommit({ findings, explanation }: Topic): Explanation["commits"][number] | undefined {
  const [fault] = findings[0].faults;
  const near = explanation.commits.filter(({ time }) => fault && !fault.isOlder && fault.first - time < SHORTLY_MS);
  return near.find(({ changedLine }) => changedLine) ?? near[0];
}

/** The lines that a patch adds or removes, whichever are more. 0 without one. */
export function patchSize({ reproduced }: Topic): number {
  const lines =
    reproduced?.remedy?.patch.files
      .filter(({ change }) => change !== "create")
      .flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk.lines)) ?? [];
  return Math.max(...["+", "-"].map((mark) => lines.filter((line) => line.startsWith(mark)).length));
}

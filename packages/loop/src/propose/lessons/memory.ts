import { digestOfChange, type Lesson } from "@dbg/proposal";
import { cached, candidatesFrom, linesEdited, resultOf, type Candidate, type Pattern } from "@dbg/repair";
import { uniqBy } from "es-toolkit";
import type { Evidence } from "../../localise/localise.js";
import { patternIn } from "./format.js";

/** What is left of a candidate's likelihood if a person rejected that very patch, or the same edit elsewhere. */
const REJECTED = 0.05;
const REJECTED_ELSEWHERE = 0.7;

/** A pattern, with the newest lesson that speaks for it. */
export interface Remembered {
  pattern: Pattern;
  lesson: Lesson;
}

/** What the decisions so far add up to. */
export class Memory {
  /** The edits that were accepted more often than rejected, or as often and last. A workaround mends no mistake. */
  readonly accepted: Remembered[];
  private readonly disliked: Pattern[];
  private readonly rejected: ReadonlySet<string>;
  private readonly dislikedResults = new WeakMap<Evidence, Set<string>>();

  constructor(lessons: readonly Lesson[]) {
    const oldestFirst = lessons.toSorted((a, b) => a.decidedAt.localeCompare(b.decidedAt));
    const verdicts = new Map(oldestFirst.map(({ digest, verdict }) => [digest, verdict]));
    this.rejected = new Set([...verdicts.keys()].filter((digest) => verdicts.get(digest) === "rejected"));

    const all = oldestFirst.flatMap((lesson) => {
      const pattern = patternIn(lesson);
      return pattern ? [{ pattern, lesson }] : [];
    });
    const balances = new Map<string, number>();
    for (const [index, { pattern, lesson }] of all.entries()) {
      // The later weighs a little more, to break a tie.
      const weight = (lesson.verdict === "accepted" ? 1 : -1) * (1 + index / all.length ** 2);
      balances.set(editOf(pattern), (balances.get(editOf(pattern)) ?? 0) + weight);
    }
    const isLiked = ({ pattern }: Remembered): boolean => (balances.get(editOf(pattern)) ?? 0) > 0;
    const mends = all.filter(({ lesson }) => lesson.verdict === "accepted" && lesson.strategy !== "workaround");
    this.accepted = distinct(mends.filter(isLiked), JSON.stringify).reverse();
    const others = all.filter((one) => !isLiked(one));
    this.disliked = distinct(others, editOf).map(({ pattern }) => pattern);
  }

  /** The accepted edits on suspect lines, each result once and the likeliest first, with the lesson behind each. */
  candidates(evidence: Evidence): Map<Candidate, Lesson> {
    const all = this.accepted.flatMap(({ pattern, lesson }) =>
      candidatesFrom(pattern, lesson.family, evidence).map((candidate) => [candidate, lesson] as const),
    );
    const wanted = all.filter(([candidate]) => !this.wasRejected(candidate));
    wanted.sort(([a], [b]) => b.likelihood * b.suspicion - a.likelihood * a.suspicion);
    return new Map(uniqBy(wanted, ([candidate]) => resultOf(candidate)));
  }

  /** Whether a person turned this very patch down. */
  wasRejected(candidate: Candidate): boolean {
    return this.rejected.size > 0 && this.rejected.has(digestOf(candidate));
  }

  /** The candidates, with those that a person would not have made less likely. */
  discounted(candidates: Candidate[], evidence: Evidence): Candidate[] {
    if (this.rejected.size + this.disliked.length === 0) return candidates;
    const digestsOf = (pattern: Pattern): string[] => candidatesFrom(pattern, "", evidence).map(digestOf);
    const disliked = cached(this.dislikedResults, evidence, () => new Set(this.disliked.flatMap(digestsOf)));
    return candidates.map((candidate) => {
      const digest = digestOf(candidate);
      const share = this.rejected.has(digest) ? REJECTED : disliked.has(digest) ? REJECTED_ELSEWHERE : 1;
      return share === 1 ? candidate : { ...candidate, likelihood: share * candidate.likelihood };
    });
  }
}

const editOf = ({ language, before, after }: Pattern): string => JSON.stringify([language, before, after]);

/** Of those with one key, the last. */
const distinct = (all: Remembered[], keyOf: (pattern: Pattern) => string): Remembered[] => [
  ...new Map(all.map((one) => [keyOf(one.pattern), one])).values(),
];

/** It reads only the lines that are edited: there are thousands of candidates, and files are long. */
function digestOf(candidate: Candidate): string {
  const { before, after } = linesEdited(candidate);
  return digestOfChange(candidate.source.path, before.split("\n"), after.split("\n"));
}

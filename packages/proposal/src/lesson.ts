import { createHash } from "node:crypto";
import type { Decision } from "./store.js";
import type { Patch } from "./patch/types.js";
import type { Attempt, CauseClass, Proposal, Strategy } from "./record.js";

/** What a decision on a patch teaches. It holds no path, message or output of the project. Plain data. */
export interface Lesson {
  /** That of the proposal. */
  id: string;
  verdict: "accepted" | "rejected";
  /** ISO 8601, in UTC. */
  decidedAt: string;
  /** The edit in the abstract, with the code that it needed around it. Its form is `@dbg/repair`'s; null if it has none. */
  pattern: unknown;
  /** Tells the very same patch again: see `digestOfChange`. */
  digest: string;
  family: string;
  strategy: Strategy | null;
  /** The failure, and how many calls or imports the patched file lay from a suspect. */
  context: { errorType: string | null; causeClass: CauseClass | null; depth: number | null };
  attempts: Pick<Attempt, "proposer" | "strategy" | "outcome" | "durationMs">[];
}

/** Null for a rollback, which withdraws the acceptance, and for a proposal without a patch. */
export function lessonOf(proposal: Proposal, { action, alternative, at }: Decision): Lesson | null {
  const remedy = alternative === null ? proposal.remedy : proposal.alternatives[alternative - 1];
  if (action === "rolled_back" || !remedy) return null;
  const { id, failure, causeClass = null, related = [], attempts = [] } = proposal;
  const depths = related.filter(({ file }) => file === remedy.cause.file).map(({ depth }) => depth);
  return {
    id,
    verdict: action,
    decidedAt: at,
    pattern: remedy.pattern ?? null,
    digest: digestOfPatch(remedy.patch),
    family: remedy.family ?? "other",
    strategy: remedy.strategy ?? null,
    context: {
      errorType: /^[\w.$]{1,80}$/.exec(failure?.symptom.type ?? "")?.[0] ?? null,
      causeClass,
      depth: depths.length > 0 ? Math.min(...depths) : null,
    },
    attempts: attempts.map(({ proposer, strategy, outcome, durationMs }) => ({
      proposer,
      strategy,
      outcome,
      durationMs: Math.round(durationMs),
    })),
  };
}

/**
 * The same for all changes that take the same lines out of a file and put the same in, however many unchanged lines
 * come with them.
 */
export function digestOfChange(file: string, before: readonly string[], after: readonly string[]): string {
  const gains = new Map<string, number>();
  const count = (line: string, gain: number): unknown => gains.set(line, (gains.get(line) ?? 0) + gain);
  for (const line of before) count(line.replace("\uFEFF", "").trimEnd(), -1);
  for (const line of after) count(line.replace("\uFEFF", "").trimEnd(), 1);
  const changed = [...gains].filter(([line, gain]) => line !== "" && gain !== 0).map(String);
  // A change that only moves lines is told by where each of them lands.
  const moved = before.flatMap((line, at) =>
    line.trim() === after[at]?.trim() ? [] : [line.trim(), after[at]?.trim()],
  );
  const hash = createHash("sha256").update(JSON.stringify([file, changed.length > 0 ? changed.sort() : moved]));
  return hash.digest("hex").slice(0, 16);
}

export function digestOfPatch({ files }: Patch): string {
  const lines = files.flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk.lines));
  const without = (mark: string): string[] =>
    lines.filter((line) => !line.startsWith(mark)).map((line) => line.slice(1));
  return digestOfChange(files.map(({ file }) => file).join("\n"), without("+"), without("-"));
}

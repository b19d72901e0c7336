import type { RecentChange } from "@dbg/runner";
import { compact, maxBy, sumBy } from "es-toolkit";
import { testSpansIn } from "../audit/inline-tests.js";
import { tokensOf } from "../audit/tokens.js";
import { partsOf, patchedText, rewrite, withEditsOf, type Candidate, type Edit } from "../candidate.js";
import type { SuspectLine } from "../locate/rank.js";
import type { SourceFile } from "../project/source-file.js";
import type { Evidence, Proposer } from "./proposer.js";

const MOST_HUNKS = 40;
const MOST_DROPPED_LINES = 3;
const UNCOMMITTED = "the uncommitted change";

/** How near a change must be to a suspect line to be worth taking back. */
const NEARBY_LINES = 3;

/** Proposes to take back one recent hunk, or all that one change did to a file, or to several. */
export function rollback(evidence: Evidence): Proposer {
  const { changes, suspects, codebase } = evidence;
  const hunks = changes.flatMap((change) => {
    const near = suspects.find((found) => found.source.path === change.file && isNear(found, change));
    const suspect = maxBy(compact([near, suspectAtLoad(change, evidence)]), ({ score }) => score);
    if (!suspect || (codebase.whyProtected(change.file) ?? "not source code") !== "not source code") return [];
    const { source } = suspect;
    const start = source.lineStart(change.line);
    const end = source.lineStart(change.line + change.count);
    const touchesCheck =
      testSpansIn(source.path, source.text).some((span) => span.start < end && start < span.end) ||
      source.nodes.some((node) => isIn(source.lineAt(node.start), change) && !codebase.mayEdit(source, node));
    return touchesCheck ? [] : [{ change, source, suspicion: suspect.score }];
  });
  const chosen = hunks.sort((a, b) => b.suspicion - a.suspicion).slice(0, MOST_HUNKS);
  const waiting = chosen.flatMap((hunk) => {
    const together = chosen.filter(({ source, change }) => source === hunk.source && change.age === hunk.change.age);
    const others = together[0] === hunk ? together.slice(1).map(({ change }) => change) : [];
    const revert = (more: RecentChange[]): Candidate => candidateFor(hunk.source, hunk.change, more, hunk.suspicion);
    return others.length > 0 ? [revert([]), revert(others)] : [revert([])];
  });
  for (const age of new Set(chosen.map(({ change }) => change.age))) {
    const own = chosen.filter(({ change }) => change.age === age);
    if (new Set(own.map(({ source }) => source)).size > 1) waiting.push(...acrossFiles(own));
  }
  // Nobody would take it for a fix that the code which they have just written is deleted.
  const dropsNewWork = (candidate: Candidate): boolean =>
    candidate.claim.startsWith(UNCOMMITTED) &&
    sumBy(partsOf(candidate), (part) => part.source.text.split("\n").length - patchedText(part).split("\n").length) >
      MOST_DROPPED_LINES;
  return () => waiting.splice(0).filter((candidate) => !dropsNewWork(candidate));
}

/** Code that runs as its module loads, such as a constant, is in no test's coverage. The latest changes to it are suspect all the same. */
function suspectAtLoad(
  change: RecentChange,
  { reach, suspects }: Evidence,
): Pick<SuspectLine, "source" | "score"> | null {
  const source = change.age <= 1 ? reach.sources.find(({ path }) => path === change.file) : undefined;
  if (!source) return null;
  const start = source.lineStart(change.line);
  const end = source.lineStart(change.line + Math.max(1, change.count));
  const touched = source.nodes.filter((node) => node.start < end && start < node.end);
  const runsAtLoad = touched.some((node) => reach.of(node).outside) && !touched.some(({ kind }) => kind === "function");
  return runsAtLoad ? { source, score: (suspects[0]?.score ?? 1) / (1 + change.age) } : null;
}

function acrossFiles(hunks: readonly { source: SourceFile; change: RecentChange; suspicion: number }[]): Candidate[] {
  const [first, ...others] = hunks.map(({ source, change, suspicion }) => candidateFor(source, change, [], suspicion));
  if (!first) return [];
  const all = others.reduce((sum, other) => withEditsOf(sum, other) ?? sum, first);
  const files = [...new Set(hunks.map(({ source }) => source.path))].join(", ");
  const likelihood = likelihoodOf(hunks.map(({ change }) => change));
  return [{ ...all, claim: first.claim.replace(/line \d+ of \S+$/, files), likelihood }];
}

/** Code that once worked is the best guess there is, but taking back much also takes back what was meant. */
const likelihoodOf = (changes: readonly RecentChange[]): number =>
  0.6 / changes.reduce((sum, { count, before }) => sum + Math.max(count, before.length), 0) ** 0.7;

/** Only the hunks that took a name out of the code. To take back any other would merely drop the work that it added. */
export function restoringRollback(evidence: Evidence): Proposer {
  const namesIn = (text: string, file: string): string[] =>
    tokensOf(text, file).filter((word) => /^[A-Za-z_$]/.test(word));
  const changes = evidence.changes.filter(({ file, line, count, before }) => {
    const source = evidence.codebase.open(file);
    const now = source && namesIn(source.linesText(line, count), file);
    return now && namesIn(before.join("\n"), file).some((name) => !now.includes(name));
  });
  return rollback({ ...evidence, changes });
}

const isIn = (line: number, change: RecentChange): boolean => line >= change.line && line < change.line + change.count;

const isNear = ({ line }: SuspectLine, change: RecentChange): boolean =>
  line >= change.line - NEARBY_LINES && line < change.line + change.count + NEARBY_LINES;

function candidateFor(source: SourceFile, first: RecentChange, more: RecentChange[], suspicion: number): Candidate {
  const origin = first.commit ? `commit ${first.commit.hash.slice(0, 7)} ("${first.commit.subject}")` : UNCOMMITTED;
  return {
    source,
    edits: [editFor(source, first), ...more.map((change) => editFor(source, change))],
    proposer: "rollback",
    family: "reverted-hunk",
    claim: `${origin} broke ${more.length > 0 ? source.path : `line ${first.line} of ${source.path}`}`,
    likelihood: likelihoodOf([first, ...more]),
    line: Math.min(first.line, source.lineCount),
    suspicion,
  };
}

function editFor(source: SourceFile, { line, count, before }: RecentChange): Edit {
  const start = source.lineStart(line);
  const end = source.lineStart(line + count);
  const lacksNewline = end === source.text.length && !source.text.endsWith("\n");
  const text = before.map((old) => old.replace(/^\uFEFF/, "") + source.newline).join("");
  const withoutNewline = (count === 0 ? source.newline : "") + text.slice(0, -source.newline.length);
  return rewrite({ start, end }, lacksNewline ? withoutNewline : text);
}

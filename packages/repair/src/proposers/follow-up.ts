import { priorOf, withEditsOf, type Candidate } from "../candidate.js";
import { groupBy } from "../collections.js";
import { editableNodes, lineOf } from "../locate/covered-lines.js";
import type { SuspectLine } from "../locate/rank.js";
import { contains } from "../syntax/node.js";
import { functionAround } from "../syntax/queries.js";
import type { Evidence } from "./proposer.js";
import { editsFor } from "./search.js";

const MOST_SUSPECTS = 12;
const MOST_NEIGHBOURS = 40;
const MOST_PAIRS = 800;

/** What is left of a guess's likelihood if another, unlike mistake must have been made too. */
const SECOND_MISTAKE = 0.7;

/** Pairs an edit that got the tests further with each likely second edit, to its file or to another suspect. */
export function followUps(first: Candidate, evidence: Evidence): Candidate[] {
  const others = evidence.suspects.filter(({ source }) => source !== first.source).slice(0, MOST_SUSPECTS);
  // The same mistake once more is no second coincidence.
  const change = changeOf(first);
  return editsFor([...linesBeside(first, evidence), ...others], evidence)
    .map((second) => ({ ...second, likelihood: changeOf(second) === change ? 1 : SECOND_MISTAKE * second.likelihood }))
    .sort((a, b) => priorOf(b) - priorOf(a))
    .slice(0, MOST_PAIRS)
    .flatMap((second) => bothOf(first, second) ?? []);
}

/** A candidate that mends the mistakes of two. Null if their edits overlap. */
export function bothOf(first: Candidate, second: Candidate): Candidate | null {
  const both = withEditsOf(first, second);
  const place = second.source === first.source ? `on line ${second.line}` : `at ${second.source.path}:${second.line}`;
  const claim = `${first.claim}, and ${second.claim.replace(/^in \S+, /, "")} ${place}`;
  return (
    both && { ...both, family: "two-edits", claim, likelihood: 0.9 * Math.min(first.likelihood, second.likelihood) }
  );
}

const changeOf = ({ source, edits }: Candidate): string =>
  JSON.stringify(edits.map(({ start, end, text }) => [source.text.slice(start, end), text.trim()]));

/** The file's suspects, and the rest of the edit's function: the test may not have got that far before. */
function linesBeside(
  { source, edits: [{ anchor }], suspicion }: Candidate,
  { suspects, codebase }: Evidence,
): SuspectLine[] {
  const known = suspects.filter((suspect) => suspect.source === source).slice(0, MOST_SUSPECTS);
  const home = anchor && functionAround(anchor.node);
  const nodes = home ? editableNodes(source, codebase).filter((node) => contains(home, node)) : [];
  const neighbours = [...groupBy(nodes, (node) => lineOf(node, source))]
    .filter(([line]) => !known.some((suspect) => suspect.line === line))
    .map(([line, own]) => ({ source, line, nodes: own, score: suspicion, reasons: [] }));
  return [...known, ...neighbours.slice(0, MOST_NEIGHBOURS)];
}

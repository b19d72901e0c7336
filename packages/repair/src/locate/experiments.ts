import type { Candidate } from "../candidate.js";
import { quote, within } from "../families/guesses.js";
import type { SourceFile } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import type { SuspectLine } from "./rank.js";
import type { Reach } from "./reach.js";

const MOST_CONDITIONS = 20;
const MOST_STATEMENTS = 20;

/** The proposer's name on a candidate that only tests a hypothesis, and is never a patch. */
export const EXPERIMENT = "experiment";

/** Forces each suspect branch one way and the other. If the failure then goes, the branch was taken wrongly. */
export function forcedConditions(suspects: readonly SuspectLine[]): Candidate[] {
  const conditions = suspects.flatMap((suspect) =>
    suspect.nodes
      .filter(({ slot, parent }) => slot === "condition" && parent?.kind !== "loop")
      .map((node) => ({ suspect, node })),
  );
  return conditions.slice(0, MOST_CONDITIONS).flatMap(({ suspect: { source, line, score }, node }) =>
    source.language.tables.booleans.map((value) => ({
      source,
      edits: [within(node, node, value)] as const,
      proposer: EXPERIMENT,
      family: "forced-condition",
      claim: `${quote(node.text)} at ${source.path}:${line} should be ${value} where the failure occurs`,
      likelihood: 1,
      line,
      suspicion: score,
    })),
  );
}

/** Skips each suspect statement that a failing test runs. If the failure then goes, the statement may lack a guard. */
export function skippedStatements(suspects: readonly SuspectLine[], reach: Reach): Candidate[] {
  const statements = suspects.flatMap((suspect) =>
    suspect.nodes
      .filter((node) => canBeGuarded(node, suspect.source) && reach.of(node).failing.some(({ spawned }) => !spawned))
      .map((node) => ({ suspect, node })),
  );
  return statements.slice(0, MOST_STATEMENTS).map(({ suspect: { source, line, score }, node }) => ({
    source,
    edits: [within(node, node, source.language.phrases.emptyStatement)],
    proposer: EXPERIMENT,
    family: "skipped-statement",
    claim: `${quote(node.text)} at ${source.path}:${line} should not run where the failure occurs`,
    likelihood: 0.7,
    line,
    suspicion: score,
  }));
}

function canBeGuarded(node: Node, { language }: SourceFile): boolean {
  const isAction = node.kind === "expression-statement" || node.kind === "jump";
  // Where a statement stands alone in a branch, that branch's condition is the one to change.
  const { parent } = node;
  const branch = parent?.kind === "block" && parent.children.length === 1 ? parent : node;
  const isWholeBranch = branch.slot === "then" && !branch.parent?.child("else");
  const hasRoom = node.slot === "statement" && (language.phrases.hasBraces || node.linePrefix.trim() === "");
  return isAction && hasRoom && !isWholeBranch && !node.text.includes("\n") && language.probes.canSwitch(node);
}

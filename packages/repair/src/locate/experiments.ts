import type { Candidate } from "../candidate.js";
import { quote, within } from "../families/guesses.js";
import type { SuspectLine } from "./rank.js";

const MOST_CONDITIONS = 20;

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

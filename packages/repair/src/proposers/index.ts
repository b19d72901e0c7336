import { plainText } from "../languages/index.js";
import { fromChecker } from "./checker/checker.js";
import { droppedStatements } from "./dropped.js";
import { fromError } from "./from-error.js";
import type { Evidence, Proposer } from "./proposer.js";
import { restoringRollback, rollback } from "./rollback.js";
import { search } from "./search.js";
import { syntax } from "./syntax.js";

/** The proposers for a failure, cheapest first. */
export function proposersFor(evidence: Evidence): Proposer[] {
  // A small edit makes a passing command cheaper only by dropping work.
  if (evidence.isOverLimit) return [restoringRollback(evidence)];
  if (evidence.suspects[0]?.source.language === plainText) return [rollback(evidence)];
  const starts = evidence.diagnostics?.length
    ? [syntax, fromChecker, rollback]
    : [syntax, fromError, rollback, droppedStatements, search];
  return starts.map((start) => start(evidence));
}

import { fromError } from "./from-error.js";
import type { Evidence, Proposer } from "./proposer.js";
import { rollback } from "./rollback.js";
import { search } from "./search.js";
import { syntax } from "./syntax.js";

/** The proposers for a failure, cheapest first. */
export const proposersFor = (evidence: Evidence): Proposer[] =>
  [syntax, fromError, rollback, search].map((start) => start(evidence));

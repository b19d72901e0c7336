import type { Evidence, Proposer } from "./proposer.js";
import { rollback } from "./rollback.js";
import { search } from "./search.js";

/** The proposers for a failure, cheapest first. */
export const proposersFor = (evidence: Evidence): Proposer[] => [rollback, search].map((start) => start(evidence));

import type { Candidate } from "../candidate.js";
import { declarations } from "./error-leads/declarations.js";
import { imports } from "./error-leads/imports.js";
import { names } from "./error-leads/names.js";
import type { Evidence, Proposer } from "./proposer.js";

const MOST_SUSPECTS = 10;

/** Proposes what the error itself points to: a name that was meant, an import, or a change to a declaration. */
export function fromError(evidence: Evidence): Proposer {
  const messages = new Set(evidence.errors.map(({ message }) => message.slice(0, 500)));
  const suspects = evidence.suspects.slice(0, MOST_SUSPECTS);
  const found = new Map<string, Candidate>();
  for (const message of messages) {
    for (const read of [names, imports, declarations]) {
      for (const { suspect, source = suspect.source, edits, ...guess } of read(message, suspects, evidence.codebase)) {
        const key = JSON.stringify([source.path, edits.map(({ start, end, text }) => [start, end, text])]);
        const line = source === suspect.source ? suspect.line : source.lineAt(edits[0].start);
        if (!found.has(key))
          found.set(key, { ...guess, source, edits, proposer: "error", line, suspicion: suspect.score });
      }
    }
  }
  const waiting = [...found.values()];
  return () => waiting.splice(0);
}

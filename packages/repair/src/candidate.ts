import type { SourceFile } from "./project/source-file.js";
import type { Site } from "./languages/language.js";
import { splice, type Splice } from "./syntax/splice.js";

/** A change to a file's text. */
export interface Edit extends Splice {
  /** The smallest node that is rewritten, or the statement that a new one goes beside. Null for a change of lines. */
  readonly anchor: Site | null;
}

/** A guess at a fix. */
export interface Candidate {
  readonly source: SourceFile;
  /** They do not overlap. The first is the one that the claim is about. */
  readonly edits: readonly [Edit, ...Edit[]];
  readonly proposer: string;
  readonly family: string;
  /** The mistake that it would mend, in a sentence. */
  readonly claim: string;
  /** How usual that mistake is, from 0 to 1. */
  readonly likelihood: number;
  /** The line that it changes, and how suspect that was when it was proposed. */
  readonly line: number;
  readonly suspicion: number;
}

export const patchedText = ({ source, edits }: Candidate): string => splice(source.text, edits);

/** How promising a candidate is before it has run. */
export const priorOf = ({ likelihood, suspicion }: Candidate): number => (likelihood * suspicion) ** 2;

/** Whether the patched file compiles as well as it did. */
export function compiles(candidate: Candidate): boolean {
  const { language, path, text } = candidate.source;
  const errors = language.syntaxErrors(path, patchedText(candidate)).length;
  return errors === 0 || (candidate.source.tree !== null && errors <= language.syntaxErrors(path, text).length);
}

export function overlap(edits: readonly Edit[]): boolean {
  const sorted = edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
  return sorted.some((edit, index) => index > 0 && edit.start < (sorted[index - 1]?.end ?? 0));
}

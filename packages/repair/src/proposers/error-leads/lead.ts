import type { Candidate } from "../../candidate.js";
import type { SuspectLine } from "../../locate/rank.js";
import type { Codebase } from "../../project/codebase.js";
import type { SourceFile } from "../../project/source-file.js";

/** An edit that an error points to. It is to the suspect's file, unless it names another. */
export interface Lead extends Pick<Candidate, "edits" | "family" | "claim" | "likelihood"> {
  readonly suspect: SuspectLine;
  readonly source?: SourceFile;
}

export type ErrorReader = (message: string, suspects: readonly SuspectLine[], codebase: Codebase) => Iterable<Lead>;

/** The first group that a pattern with several alternatives captures. */
export const captured = (pattern: RegExp, message: string): string | undefined =>
  pattern.exec(message)?.slice(1).find(Boolean);

export const UNDEFINED_NAME =
  /(?:^'?|: |[Nn]ame ')([\w$]+)'? is not defined|(?:Cannot find|[Uu]ndefined) (?:name|variable) '([\w$]+)'/;

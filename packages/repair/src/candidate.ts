import type { SourceFile } from "./project/source-file.js";
import type { Site } from "./languages/language.js";
import { splice, type Splice } from "./syntax/splice.js";

/** A change to a file's text. */
export interface Edit extends Splice {
  /** The smallest node that is rewritten, or the statement that a new one goes beside. Null for a change of lines. */
  readonly anchor: Site | null;
}

/** What a candidate does to one file. */
export interface FileEdits {
  readonly source: SourceFile;
  /** They do not overlap. */
  readonly edits: readonly [Edit, ...Edit[]];
}

/** A guess at a fix. Its own file and its first edit are those that the claim is about. */
export interface Candidate extends FileEdits {
  /** What it does to other files. */
  readonly elsewhere?: readonly FileEdits[];
  readonly proposer: string;
  readonly family: string;
  /** The mistake that it would mend, in a sentence. */
  readonly claim: string;
  /** How usual that mistake is, from 0 to 1: the fourth root of its chance, if this is the faulty line. */
  readonly likelihood: number;
  /** From 0 to 1: how far it is a flip or a deletion in code that has shipped. Those mostly pass by switching something off. */
  readonly bluntness?: number;
  /** The line that it changes, and how suspect that was when it was proposed. */
  readonly line: number;
  readonly suspicion: number;
}

export const patchedText = ({ source, edits }: FileEdits): string => splice(source.text, edits);

export const partsOf = (candidate: Candidate): FileEdits[] => [candidate, ...(candidate.elsewhere ?? [])];

/** The files that a candidate changes, as it leaves them. */
export const patchOf = (candidate: Candidate): Map<string, Buffer> =>
  new Map(partsOf(candidate).map((part) => [part.source.path, part.source.encode(patchedText(part))]));

/** The same for all candidates that leave the files alike. */
export const resultOf = (candidate: Candidate): string =>
  partsOf(candidate)
    .map((part) => `${part.source.path}\0${patchedText(part)}`)
    .sort()
    .join("\0");

/** One candidate with another's edits too. Null if they overlap. */
export function withEditsOf(first: Candidate, second: Candidate): Candidate | null {
  const bySource = new Map<SourceFile, FileEdits["edits"]>();
  for (const { source, edits } of [...partsOf(first), ...partsOf(second)]) {
    const earlier = bySource.get(source);
    if (earlier && overlap([...earlier, ...edits])) return null;
    bySource.set(source, earlier ? [...earlier, ...edits] : edits);
  }
  const [own, ...elsewhere] = Array.from(bySource, ([source, edits]) => ({ source, edits }));
  return { ...first, ...own, elsewhere };
}

/** The chance that a candidate is the fix, before it has run. */
export const priorOf = ({ likelihood, suspicion }: Candidate): number => (likelihood * suspicion) ** 4;

/** Whether the patched files compile as well as they did. */
export function compiles(candidate: Candidate): boolean {
  return partsOf(candidate).every((part) => {
    const { language, path, text } = part.source;
    const errors = language.syntaxErrors(path, patchedText(part)).length;
    return errors === 0 || (part.source.tree !== null && errors <= language.syntaxErrors(path, text).length);
  });
}

export function overlap(edits: readonly Edit[]): boolean {
  const sorted = edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
  return sorted.some((edit, index) => index > 0 && edit.start < (sorted[index - 1]?.end ?? 0));
}

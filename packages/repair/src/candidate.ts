import { trimShared } from "./collections.js";
import type { Site } from "./languages/language.js";
import type { SourceFile } from "./project/source-file.js";
import type { Span } from "./syntax/node.js";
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

/** The proposer's name on a candidate that only tests a hypothesis, and is never a patch. */
export const EXPERIMENT = "experiment";

/** An edit that belongs to no node, and so needs a build of its own. */
export const rewrite = ({ start, end }: Span, text: string): Edit => ({ start, end, text, anchor: null });

export const insert = (at: number, text: string): Edit => rewrite({ start: at, end: at }, text);

/** An edit of only the tokens in which some text and its replacement differ. */
export function narrowed(start: number, old: string, text: string, token: RegExp): Edit {
  const { head, removed, added } = trimShared(old.match(token) ?? [], text.match(token) ?? []);
  const from = start + head.join("").length;
  return rewrite({ start: from, end: from + removed.join("").length }, added.join(""));
}

export const patchedText = ({ source, edits }: FileEdits): string => splice(source.text, edits);

export const partsOf = (candidate: Candidate): FileEdits[] => [candidate, ...(candidate.elsewhere ?? [])];

/** The files that a candidate changes, as it leaves them. */
export const patchOf = (candidate: Candidate): Map<string, Buffer> =>
  new Map(partsOf(candidate).map((part) => [part.source.path, part.source.encode(patchedText(part))]));

/** The whole lines that some edits touch, as they are and as the edits leave them. */
export function linesEdited({ source, edits }: FileEdits): { start: number; before: string; after: string } {
  const start = source.lineStart(source.lineAt(Math.min(...edits.map((edit) => edit.start))));
  const end = source.lineStart(source.lineAt(Math.max(...edits.map((edit) => edit.end))) + 1);
  const before = source.text.slice(start, end);
  return { start, before, after: splice(before, edits, start) };
}

/** Edits that are run only to observe the program, and so claim nothing. */
export function instrumentation(source: SourceFile, edits: FileEdits["edits"], family: string): Candidate {
  return { source, edits, proposer: EXPERIMENT, family, claim: "", likelihood: 0, line: 0, suspicion: 0 };
}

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

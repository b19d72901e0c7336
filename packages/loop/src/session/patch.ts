import { createPatch, type Patch as Diff } from "@dbg/proposal";
import type { FileChange, Snapshot } from "@dbg/runner";
import type { Patch } from "./types.js";

type Hunk = Diff["files"][number]["hunks"][number];

export const fileChangesOf = (patch: Patch, snapshot: Snapshot): FileChange[] =>
  Array.from(patch, ([file, after]) => ({ file, before: snapshot.read(file), after }));

/** A patch as a proposal keeps it. */
export const diffOf = (patch: Patch, snapshot: Snapshot): Diff =>
  createPatch(fileChangesOf(patch, snapshot), snapshot.project);

export const beforeOf = (changes: readonly FileChange[]): Patch =>
  new Map(changes.map((one) => [one.file, one.before]));

export const afterOf = (changes: readonly FileChange[]): Patch => new Map(changes.map((one) => [one.file, one.after]));

/** Neighbouring lines that a patch replaces, with their first line in the old file and in the new. */
interface ChangedLines {
  file: string;
  line: number;
  newLine: number;
  removed: string[];
  added: string[];
}

export const changedLinesIn = ({ files }: Diff): ChangedLines[] =>
  files.flatMap(({ file, hunks }) => hunks.flatMap(changedLinesOf).map((lines) => ({ file, ...lines })));

function changedLinesOf({ oldStart, newStart, lines }: Hunk): Omit<ChangedLines, "file">[] {
  const stretches: Omit<ChangedLines, "file">[] = [];
  let line = oldStart;
  let newLine = newStart;
  for (const [index, text] of lines.entries()) {
    if (/^[-+]/.test(text)) {
      if (index === 0 || lines[index - 1]?.startsWith(" ")) stretches.push({ line, newLine, removed: [], added: [] });
      stretches.at(-1)?.[text.startsWith("-") ? "removed" : "added"].push(text.slice(1));
    }
    if (/^[- ]/.test(text)) line++;
    if (/^[+ ]/.test(text)) newLine++;
  }
  return stretches;
}
